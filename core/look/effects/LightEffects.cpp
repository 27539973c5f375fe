#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeLightEffects(Look& look) {
    return {{
        .label = "Light",
        .help = "A surface's colour is multiplied by the ambient colour in full shade, by the sun's in full light, "
                "and by a mix of the two between.",
        .summary = "sun {light.elevation} up",
        .params = {
            {.key = "light.azimuth", .field = &look.light.azimuth, .label = "Sun direction",
             .help = "The sun's azimuth, measured like the camera's yaw: 0 toward +Z, 90 toward +X.",
             .unit = "°", .range = {-360, 360}, .slider = ParamRange{-180, 180}},
            {.key = "light.elevation", .field = &look.light.elevation, .label = "Sun elevation",
             .help = "The sun's angle above the horizon.",
             .unit = "°", .range = {0, 90}},
            {.key = "light.sun", .field = &look.light.sun, .label = "Sun colour",
             .help = "The colour of full light. White shows materials as they are painted.", .perCategory = true},
            {.key = "light.ambient", .field = &look.light.ambient, .label = "Ambient",
             .help = "The colour of the light where the sun does not reach.", .perCategory = true},
        },
    }, {
        .label = "Point lights",
        .help = "The scene's lights, and those in its models, add coloured light, without shadows.",
        .toggleKey = "lights.enabled",
        .params = {
            {.key = "lights.enabled", .field = &look.pointLights.enabled, .label = "Point lights",
             .help = "Enables point lights.", .perCategory = true},
            {.key = "lights.strength", .defaultValue = 0.7, .label = "Strength",
             .help = "The intensity at the centre of a light's range.", .range = {0, 2}, .perCategory = true},
            {.key = "lights.reach", .field = &look.pointLights.rangeScale, .label = "Range scale",
             .help = "Multiplies the range of every light.", .unit = "×", .range = {0.01, 100},
             .slider = ParamRange{0.25, 3}},
        },
    }, {
        .label = "Emission",
        .help = "Emissive materials add their own light, in sun and in shade.",
        .toggleKey = "emission.enabled",
        .params = {
            {.key = "emission.enabled", .defaultValue = true, .label = "Emission", .help = "Emissive materials glow."},
            {.key = "emission.strength", .defaultValue = 1.0, .label = "Strength",
             .help = "Multiplies their light.", .unit = "×", .range = {0, 16}, .slider = ParamRange{0, 3}},
        },
    }};
}

} // namespace cel
