#pragma once

#include "core/look/Look.h"

namespace cel {

/// The parameter tables of each stage of rendering, in the order in which the effects apply. Each Param::field points
/// into `look`. To add an effect, add a descriptor to the table of its stage.
std::vector<EffectDescriptor> describeCameraEffects(Look& look);
std::vector<EffectDescriptor> describeLightEffects(Look& look);
std::vector<EffectDescriptor> describeSurfaceEffects(Look& look);
std::vector<EffectDescriptor> describeShadingEffects(Look& look);
std::vector<EffectDescriptor> describeColorEffects(Look& look);
std::vector<EffectDescriptor> describeLineEffects(Look& look);
std::vector<EffectDescriptor> describeScreenEffects(Look& look);
std::vector<EffectDescriptor> describeWorldEffects(Look& look);

/// Returns the table of the parameters under `objects` and `materials`. Each points to a field of `look.part`.
EffectDescriptor describePartEffect(Look& look);

} // namespace cel
