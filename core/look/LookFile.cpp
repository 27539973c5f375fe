#include "core/look/LookFile.h"

#include "core/base/Files.h"
#include "core/base/JsonFile.h"
#include "core/base/NameGeneration.h"
#include "core/look/LookKey.h"

namespace cel {
namespace {

Json& getJsonSlot(Json& root, const LookKey& key) {
    QStringList path = QString::fromUtf8(key.param->key).split(u'.');
    if (isPartOwner(key.owner))
        path = QStringList{key.owner.section(u'.', 0, 0), key.owner.section(u'.', 1)} + path;
    else if (!key.owner.isEmpty())
        path.prepend(key.owner);
    Json* node = &root;
    for (const QString& name : path)
        node = &(*node)[name.toStdString()];
    return *node;
}

const QStringList& getOverrideGroups() {
    static const QStringList groups{getCategoryName(ObjectCategory::Character),
                                    getCategoryName(ObjectCategory::Background), u"objects"_s, u"materials"_s};
    return groups;
}

bool isGroupKey(const QString& key) {
    const QByteArray prefix = key.toUtf8() + '.';
    const auto isInGroup = [&](const Param* param) { return QByteArray(param->key).startsWith(prefix); };
    return getOverrideGroups().contains(key) || std::ranges::any_of(getLookParams(), isInGroup);
}

/// Calls `read` with each look key and value that `value`, at the dotted `path`, contains.
void readLookValues(const QString& path, const Json& value, Warnings& warnings,
                    const std::function<void(const LookKey&, const Json&)>& read) {
    const auto readChildren = [&] {
        for (const auto& member : value.items())
            readLookValues(path + u'.' + QString::fromStdString(member.key()), member.value(), warnings, read);
    };
    if (isGroupKey(path)) {
        withErrorLocation(path, [&] { asObject(value); });
        return readChildren();
    }
    // An object's name may end like a key, as "Chest.metal" does. Its value is a JSON object, unlike a parameter's.
    const Result<LookKey> key = tryInvoke([&] { return LookKey(path); });
    if (key && !(isPartOwner(key->owner) && value.is_object()))
        return read(*key, value);
    if (value.is_object() && (isPartOwner(path) || !value.empty()))
        return readChildren();
    Diagnostic warning = key.error();
    warning.cause += u", so it was ignored"_s;
    warnings.push_back(warning);
}

/// Converts an object of dotted or nested keys to validated values by dotted key.
Json readOverrides(const Json& json, Warnings& warnings) {
    Json validated = Json::object();
    Look tempLook;
    const auto addValue = [&](const LookKey& key, const Json& value) {
        key.write(tempLook, value);
        validated[key.toString().toStdString()] = key.read(tempLook);
    };
    for (const auto& member : asObject(json).items())
        readLookValues(QString::fromStdString(member.key()), member.value(), warnings, addValue);
    return validated;
}

LookState readState(const QString& name, const Json& json, Warnings& warnings) {
    LookState state{.name = name};
    warnAboutUnknownMembers(json, u"set from attack hold release driven mayBother"_s.split(u' '), u"states."_s + name,
                            warnings);
    readMember(json, "set", [&](const Json& value) { state.targetValues = readOverrides(value, warnings); });
    readMember(json, "from", [&](const Json& value) { state.startValues = readOverrides(value, warnings); });
    readMember(json, "attack", [&](const Json& value) { state.attack = asNumber(value, 0, maxStatePhaseSeconds); });
    readMember(json, "hold", [&](const Json& value) { state.hold = asNumber(value, 0, maxStatePhaseSeconds); });
    readMember(json, "release", [&](const Json& value) { state.release = asNumber(value, 0, maxStatePhaseSeconds); });
    readMember(json, "driven", [&](const Json& value) { state.isGameDriven = asBool(value); });
    readMember(json, "mayBother", [&](const Json& value) { state.mayCauseDiscomfort = asBool(value); });
    return state;
}

} // namespace

Json lookToJson(Look look, const QDir& directory) {
    mapImagePaths(look, [&](const QString& path) { return toStoredPath(directory, path); });
    Json json{{"format", QString(lookFormat)}, {"version", lookVersion}, {"name", look.name}};
    for (const Param* param : getLookParams())
        getJsonSlot(json, LookKey({}, *param)) = readParam(look, *param);
    for (const QString& group : getOverrideGroups())
        json[group.toStdString()] = Json::object();
    for (const auto& [key, value] : look.overrides)
        getJsonSlot(json, LookKey(key)) = value;
    Json& states = json["states"] = Json::object();
    for (const LookState& state : look.states)
        states[state.name.toStdString()] = {{"set", state.targetValues},
                                            {"from", state.startValues},
                                            {"attack", state.attack},
                                            {"hold", state.hold},
                                            {"release", state.release},
                                            {"driven", state.isGameDriven},
                                            {"mayBother", state.mayCauseDiscomfort}};
    return json;
}

Look lookFromJson(const Json& json, Warnings& warnings, const QDir& directory) {
    checkFormat(json, lookFormat, lookVersion);
    Look look;
    readMember(json, "name", [&](const Json& name) { look.name = asText(name); });
    readMember(json, "states", [&](const Json& states) {
        look.states.clear();
        readMembers(states, [&](const QString& name, const Json& state) {
            look.states.push_back(readState(name, state, warnings));
        });
    });
    static const QStringList reservedKeys = u"$schema format version name states derived"_s.split(u' ');
    for (const auto& member : json.items())
        if (const QString path = QString::fromStdString(member.key()); !reservedKeys.contains(path))
            readLookValues(path, member.value(), warnings,
                           [&](const LookKey& key, const Json& value) { key.write(look, value); });
    mapImagePaths(look, [&](const QString& path) { return resolveStoredPath(directory, path); });
    return look;
}

Look loadLook(const QString& path, Warnings& warnings) {
    Warnings fileWarnings;
    Look look = withErrorFile(path, [&] { return lookFromJson(loadJson(path), fileWarnings, QFileInfo(path).dir()); });
    if (look.name.isEmpty())
        look.name = QFileInfo(path).baseName();
    appendWarnings(warnings, fileWarnings, path);
    return look;
}

QStringList listBuiltInLookNames() {
    return QDir(u":/looks"_s).entryList(QDir::Files, QDir::Name).replaceInStrings(lookSuffix.toString(), QString());
}

Look loadBuiltInLook(const QString& name) {
    if (!listBuiltInLookNames().contains(name))
        throw Error(u"there is no built-in look and no file named \"%1\""_s.arg(name),
                    suggestName(name, listBuiltInLookNames()));
    Warnings ignoredWarnings;
    return loadLook(u":/looks/"_s + name + lookSuffix, ignoredWarnings);
}

} // namespace cel
