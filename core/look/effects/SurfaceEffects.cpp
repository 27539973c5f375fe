#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeSurfaceEffects(Look& /*look*/) {
    return {{
        .label = "Normal maps",
        .help = "A material's normal map perturbs its shading normals.",
        .toggleKey = "normalMaps.enabled",
        .params = {
            {.key = "normalMaps.enabled", .defaultValue = true, .label = "Normal maps", .help = "Enables normal maps."},
            {.key = "normalMaps.strength", .defaultValue = 1.0, .label = "Strength",
             .help = "Scales the tilt of the normals.", .unit = "×", .range = {0, 4}, .slider = ParamRange{0, 2}},
        },
        .perCategory = true,
    }, {
        .label = "Height maps",
        .help = "Bumps shadow themselves under the sun. The map is a bump texture, or the alpha of a normal map.",
        .toggleKey = "heightMaps.enabled",
        .summary = "{heightMaps.depth}",
        .params = {
            {.key = "heightMaps.enabled", .defaultValue = false, .label = "Height maps",
             .help = "Enables height maps."},
            {.key = "heightMaps.depth", .defaultValue = 0.06, .label = "Depth",
             .help = "From white to black, in world units.", .unit = "m", .range = {0, 1000},
             .slider = ParamRange{0, 0.3}},
        },
        .perCategory = true,
    }, {
        .label = "Brushwork",
        .help = "Surfaces are repainted in dabs that lie on them, before they are lit.",
        .toggleKey = "painterly.enabled",
        .summary = "{painterly.size}",
        .params = {
            {.key = "painterly.enabled", .defaultValue = false, .label = "Brushwork", .help = "Enables brushwork."},
            {.key = "painterly.size", .defaultValue = 5.0, .label = "Brush size",
             .help = "The width of a dab, in rendered pixels.", .unit = "px", .range = {2, 16}},
            {.key = "painterly.smear", .defaultValue = 0.35, .label = "Smear",
             .help = "At 1, a whole dab has the colour under its middle."},
            {.key = "painterly.variation", .defaultValue = 0.5, .label = "Variation",
             .help = "How much dabs and their bristles differ in tone and warmth."},
        },
        .perCategory = true,
        .getFootprint = [](const Look&) {
            return EffectFootprint{.readsNeighbors = true, .isLongRange = true, .variesGround = true};
        },
    }};
}

} // namespace cel
