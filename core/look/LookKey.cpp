#include "core/look/LookKey.h"

#include "core/base/NameGeneration.h"

namespace cel {
namespace {

const Param& requirePartParam(const QString& key) {
    QStringList knownKeys;
    for (const Param& param : getPartEffect().params) {
        if (key == QLatin1StringView(param.key))
            return param;
        knownKeys << QString::fromUtf8(param.key);
    }
    throw Error(u"objects and materials have no key \"%1\""_s.arg(key), suggestName(key, knownKeys));
}

} // namespace

QString getCategoryName(ObjectCategory category) {
    return category == ObjectCategory::Character ? u"character"_s : u"background"_s;
}

bool isPartOwner(const QString& owner) {
    return owner.startsWith(u"objects.") || owner.startsWith(u"materials.");
}

LookKey::LookKey(const QString& key) {
    const QString firstSection = key.section(u'.', 0, 0);
    if (isPartOwner(key.section(u'.', 0, -2))) { // A name may contain dots, but a part parameter's key does not.
        owner = key.section(u'.', 0, -2);
        param = &requirePartParam(key.section(u'.', -1));
    } else if (firstSection == getCategoryName(ObjectCategory::Character) ||
               firstSection == getCategoryName(ObjectCategory::Background)) {
        owner = firstSection;
        param = &requireParam(key.section(u'.', 1));
        if (!param->perCategory)
            throw Error(u"\"%1\" applies to the whole image"_s.arg(param->key), u"Set it without \"%1.\""_s.arg(owner));
    } else {
        param = &requireParam(key);
    }
}

QString LookKey::toString() const {
    return owner.isEmpty() ? QString::fromUtf8(param->key) : owner + u'.' + QString::fromUtf8(param->key);
}

Json LookKey::read(const Look& look) const {
    const auto entry = look.overrides.find(toString());
    return entry == look.overrides.end() ? readParam(look, *param) : entry->second;
}

void LookKey::write(Look& look, const Json& value) const {
    if (owner.isEmpty())
        return writeParam(look, *param, value);
    Look tempLook;
    withErrorLocation(owner, [&] { writeParam(tempLook, *param, value); });
    look.overrides[toString()] = readParam(tempLook, *param);
}

void LookKey::assign(Look& look, const Json& value) const {
    write(look, value);
    if (*param->overriddenBy != '\0')
        if (const LookKey overriding(owner, requireParam(param->overriddenBy)); overriding.read(look) == true)
            overriding.write(look, false);
}

void LookKey::reset(Look& look) const {
    if (owner.isEmpty())
        writeParam(look, *param, valueToJson(*param, param->field));
    else
        look.overrides.erase(toString());
}

bool LookKey::isActive(const Look& look) const {
    const QStringList condition = QString::fromUtf8(param->condition).split(u'=');
    if (condition.size() < 2)
        return true;
    const Json value = LookKey(owner, requireParam(condition[0])).read(look);
    return condition[1].split(u'|').contains(value.is_string() ? asText(value) : QString::fromStdString(value.dump()));
}

bool LookKey::isDefault(const Look& look) const {
    return owner.isEmpty() ? read(look) == valueToJson(*param, param->field) : !look.overrides.contains(toString());
}

void applyOverrides(Look& target, const Look& source, const QString& owner) {
    const QString prefix = owner + u'.';
    for (auto entry = source.overrides.lower_bound(prefix);
         entry != source.overrides.end() && entry->first.startsWith(prefix); ++entry)
        if (const LookKey key(entry->first); key.owner == owner)
            writeParam(target, *key.param, entry->second);
}

Look resolveCategoryLook(const Look& look, ObjectCategory category) {
    Look resolved = look;
    applyOverrides(resolved, look, getCategoryName(category));
    return resolved;
}

std::array<Look, 2> resolveCategoryLooks(const Look& look) {
    return {resolveCategoryLook(look, ObjectCategory::Background),
            resolveCategoryLook(look, ObjectCategory::Character)};
}

void mapImagePaths(Look& look, const std::function<QString(const QString&)>& mapPath) {
    const auto mapValue = [&](const Json& path) { return asText(path).isEmpty() ? path : Json(mapPath(asText(path))); };
    for (const Param* param : getLookParams()) {
        if (!std::holds_alternative<ImageLink*>(param->field))
            continue;
        writeParam(look, *param, mapValue(readParam(look, *param)));
        for (LookState& state : look.states)
            if (state.targetValues.contains(param->key))
                state.targetValues[param->key] = mapValue(state.targetValues[param->key]);
    }
}

QStringList listImagePaths(Look look) {
    QStringList paths;
    mapImagePaths(look, [&](const QString& path) { return paths.emplace_back(path); });
    return paths;
}

} // namespace cel
