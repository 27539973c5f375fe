#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeWorldEffects(Look& look) {
    return {{
        .label = "Backdrop",
        .help = "What is behind and under the scene.",
        .params = {
            {.key = "backdrop.sky", .defaultValue = Rgb::fromPacked(0x3d2857), .label = "Sky",
             .help = "The background colour."},
            {.key = "backdrop.ground", .defaultValue = Rgb::fromPacked(0x267880), .label = "Ground",
             .help = "The colour of the ground plane, in a scene that has one."},
            {.key = "backdrop.groundRoughness", .defaultValue = 0.3, .label = "Ground roughness",
             .help = "0 makes the ground plane a mirror, once reflections are on.", .advanced = true},
            {.key = "backdrop.environment", .field = &look.backdrop.environment, .label = "Environment",
             .help = "An equirectangular image, with -Z in its middle. Metal shows it, and so does a reflection whose "
                     "ray hits nothing. Without one, there is a soft studio around the sun."},
        },
    }, {
        .label = "Movement",
        .help = "Seen from above, the ground is foreshortened. An export has the factor that compensates for it as "
                "derived.depthSpeed, for all movement toward and away from the camera.",
        .summary = "{movement.depthSpeed}",
        .params = {
            {.key = "movement.depthSpeed", .field = &look.movement.depthSpeed, .label = "Depth speed",
             .help = "Equal is 1/sin(pitch), which looks as fast as sideways movement. Cot is cot(pitch). Both are "
                     "clamped to 4.",
             .options = {{"equal", "Equal on screen"}, {"cot", "Cotangent"}, {"none", "Uncorrected"}}},
            {.key = "movement.speed", .field = &look.movement.speed, .label = "Walking speed",
             .help = "Sideways, in the studio's play mode, in the character's heights per second.",
             .range = {0.05, 20}, .slider = ParamRange{0.25, 4}},
        },
    }};
}

} // namespace cel
