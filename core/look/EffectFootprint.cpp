#include "core/look/EffectFootprint.h"

#include "core/look/Look.h"

namespace cel {
namespace {

bool isEffectEnabled(const Look& look, const EffectDescriptor& effect) {
    if (!*effect.toggleKey)
        return true;
    const ParamPointer toggle = getParamPointer(look, requireParam(QString::fromUtf8(effect.toggleKey)));
    return std::holds_alternative<bool*>(toggle) ? *std::get<bool*>(toggle) : std::get<ChoiceIndex*>(toggle)->index > 0;
}

} // namespace

EffectFootprint computeFootprint(std::span<const Look> categoryLooks) {
    EffectFootprint combined;
    for (const EffectDescriptor& effect : getLookEffects()) {
        int effectRadius = 0;
        for (const Look& look : categoryLooks) {
            if (!effect.getFootprint || !isEffectEnabled(look, effect))
                continue;
            const EffectFootprint footprint = effect.getFootprint(look);
            effectRadius = std::max(effectRadius, footprint.radius);
            combined.lineRadius = std::max(combined.lineRadius, footprint.lineRadius);
            combined.readsNeighbors |= footprint.readsNeighbors;
            combined.isLongRange |= footprint.isLongRange;
            combined.variesGround |= footprint.variesGround;
            combined.variesBackdrop |= footprint.variesBackdrop;
        }
        combined.radius += effectRadius;
    }
    return combined;
}

} // namespace cel
