#include "core/look/Look.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/look/effects/EffectTables.h"

#include <ranges>

namespace cel {
namespace {

/// Returns the look that the parameter tables point into.
Look& getDefaultLook() {
    static Look look;
    return look;
}

ParamPointer toParamPointer(const StoredValue& value) {
    return std::visit([]<class T>(const T& stored) -> ParamPointer { return const_cast<T*>(&stored); }, value);
}

} // namespace

const Palette& getDefaultPalette() {
    static const Palette palette = [] {
        Palette colors;
        for (const QString& line : decodeText(readFile(u":/palettes/hearth.hex"_s, limits::textBytes)).split(u'\n'))
            if (const std::optional<Rgb> color = Rgb::fromHex(line.trimmed()))
                colors.push_back(*color);
        return colors;
    }();
    return palette;
}

const std::vector<EffectDescriptor>& getLookEffects() {
    static const std::vector<EffectDescriptor> allEffects = [] {
        std::vector<EffectDescriptor> list;
        for (const auto describeEffects :
             {describeCameraEffects, describeLightEffects, describeSurfaceEffects, describeShadingEffects,
              describeColorEffects, describeLineEffects, describeScreenEffects, describeWorldEffects})
            list.append_range(describeEffects(getDefaultLook()));
        for (EffectDescriptor& effect : list) {
            for (Param& param : effect.params) {
                param.perCategory = param.perCategory || effect.perCategory;
                if (param.defaultValue)
                    param.field = toParamPointer(*param.defaultValue);
            }
        }
        return list;
    }();
    return allEffects;
}

const EffectDescriptor& getPartEffect() {
    static const EffectDescriptor effect = describePartEffect(getDefaultLook());
    return effect;
}

const std::vector<const Param*>& getLookParams() {
    static const auto allParams = [] {
        std::vector<const Param*> list;
        for (const EffectDescriptor& effect : getLookEffects())
            for (const Param& param : effect.params)
                list.push_back(&param);
        return list;
    }();
    return allParams;
}

const Param* findParam(const QString& key) {
    static const auto byKey = [] {
        QHash<QString, const Param*> table;
        for (const Param* param : getLookParams())
            table.insert(QString::fromUtf8(param->key), param);
        return table;
    }();
    return byKey.value(key);
}

const Param& requireParam(const QString& key) {
    if (const Param* param = findParam(key))
        return *param;
    const auto keys = getLookParams() | std::views::transform(&Param::key) | std::ranges::to<QStringList>();
    throw Error(u"a look has no key \"%1\""_s.arg(key), suggestName(key, keys));
}

ParamPointer getParamPointer(const Look& look, const Param& param) {
    if (param.defaultValue) {
        const auto entry = look.storedValues.constFind(param.key);
        return entry == look.storedValues.cend() ? param.field : toParamPointer(*entry);
    }
    // A field has the same byte offset in every Look. Only writeParam() writes through the result.
    auto* base = reinterpret_cast<std::byte*>(const_cast<Look*>(&look));
    const auto relocateField = [base]<class T>(T* field) -> ParamPointer {
        const auto offset = reinterpret_cast<std::byte*>(field) - reinterpret_cast<std::byte*>(&getDefaultLook());
        return reinterpret_cast<T*>(base + offset);
    };
    return std::visit(relocateField, param.field);
}

Json readParam(const Look& look, const Param& param) {
    return valueToJson(param, getParamPointer(look, param));
}

void writeParam(Look& look, const Param& param, const Json& value) {
    std::optional<StoredValue> stored = param.defaultValue;
    const ParamPointer target = stored ? toParamPointer(*stored) : getParamPointer(look, param);
    withErrorLocation(QString::fromUtf8(param.key), [&] { valueFromJson(param, target, value); });
    if (stored && stored == param.defaultValue) // Equal looks must have equal maps.
        look.storedValues.remove(param.key);
    else if (stored)
        look.storedValues.insert(param.key, *stored);
}

double computeDepthSpeedFactor(const Look& look, double pitch) {
    constexpr double maxFactor = 4; // The factor tends to infinity as `pitch` approaches 0.
    const double angle = glm::radians(std::abs(pitch));
    if (look.movement.depthSpeed.is(DepthSpeed::None))
        return 1;
    const double numerator = look.movement.depthSpeed.is(DepthSpeed::Cotangent) ? std::cos(angle) : 1;
    return std::min(numerator / std::sin(angle), maxFactor);
}

} // namespace cel
