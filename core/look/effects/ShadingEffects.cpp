#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeShadingEffects(Look& look) {
    return {{
        .label = "Shadows",
        .help = "Sharp shadows from the sun.",
        .toggleKey = "shadow.enabled",
        .params = {
            {.key = "shadow.enabled", .field = &look.shadow.enabled, .label = "Shadows",
             .help = "The sun casts shadows."},
            {.key = "shadow.strength", .defaultValue = 1.0, .label = "Strength",
             .help = "How much of the sunlight a shadow blocks."},
        },
        .perCategory = true,
    }, {
        .label = "Ambient occlusion",
        .help = "Darkens corners and contact areas, in screen space.",
        .toggleKey = "ao.enabled",
        .summary = "{ao.radius}",
        .params = {
            {.key = "ao.enabled", .field = &look.ao.enabled, .label = "Ambient occlusion",
             .help = "Enables ambient occlusion.", .perCategory = true},
            {.key = "ao.radius", .defaultValue = 0.45, .label = "Radius",
             .help = "The sampling radius, in world units, clamped to between 3 and 64 rendered pixels.",
             .unit = "m", .range = {0.001, 1e6}, .slider = ParamRange{0.05, 2}},
            {.key = "ao.strength", .defaultValue = 1.0, .label = "Strength", .help = "How dark a corner gets.",
             .range = {0, 3}, .perCategory = true},
            {.key = "ao.color", .defaultValue = Rgb::fromPacked(0x6f6387), .label = "Colour",
             .help = "What the ambient light is multiplied by in the deepest corner.", .advanced = true},
        },
        .getFootprint = [](const Look&) { return EffectFootprint{.readsNeighbors = true, .isLongRange = true}; },
    }, {
        .label = "Cel bands",
        .help = "Light is quantized into a few flat bands instead of a gradient.",
        .toggleKey = "cel.enabled",
        .summary = "{cel.bands}",
        .params = {
            {.key = "cel.enabled", .field = &look.cel.enabled, .label = "Cel bands", .help = "Light is banded."},
            {.key = "cel.bands", .field = &look.cel.bands, .label = "Bands",
             .help = "Each band starts at a light level from 0 to 1. Its colour says how much sun it gets, channel "
                     "by channel: black is the ambient colour, white the sun's."},
            {.key = "cel.clusters", .defaultValue = false, .label = "Clusters",
             .help = "Averages normals and shadows over neighbouring pixels, so that bands have no stray pixels, and "
                     "lightens the shadows on characters, so that a face under a hat stays lit."},
            {.key = "cel.edge", .defaultValue = ChoiceIndex{}, .label = "Edges",
             .help = "Whether bands meet in a hard step or a smoothstep.",
             .options = {{"hard", "Hard"}, {"smooth", "Smooth"}}},
            {.key = "cel.softness", .defaultValue = 0.05, .label = "Softness",
             .help = "How far a smooth edge reaches to each side, in light levels.",
             .range = {0.001, 0.5}, .condition = "cel.edge=smooth"},
        },
        .perCategory = true,
    }, {
        .label = "Rim light",
        .help = "A bright band where a surface turns away from the viewer, on the side away from the sun.",
        .toggleKey = "rim.enabled",
        .params = {
            {.key = "rim.enabled", .defaultValue = false, .label = "Rim light", .help = "Enables the rim light."},
            {.key = "rim.width", .defaultValue = 0.4, .label = "Width",
             .help = "It covers what faces the viewer less than this, as a cosine."},
            {.key = "rim.strength", .defaultValue = 0.5, .label = "Strength", .help = "How much light it adds."},
            {.key = "rim.color", .defaultValue = Rgb::fromPacked(0xfff4d6), .label = "Colour",
             .help = "The colour of that light."},
        },
        .perCategory = true,
    }, {
        .label = "Toon highlight",
        .help = "A flat specular highlight from the sun.",
        .toggleKey = "shine.enabled",
        .summary = "{shine.size}",
        .params = {
            {.key = "shine.enabled", .defaultValue = false, .label = "Toon highlight",
             .help = "Enables the highlight."},
            {.key = "shine.size", .defaultValue = 12.0, .label = "Size",
             .help = "How far a surface may turn from mirroring the sun.", .unit = "°", .range = {0, 60}},
            {.key = "shine.strength", .defaultValue = 0.5, .label = "Strength",
             .help = "The opacity of the highlight."},
            {.key = "shine.color", .defaultValue = Rgb::fromPacked(0xffffff), .label = "Colour",
             .help = "The colour of the highlight."},
        },
        .perCategory = true,
    }, {
        .label = "Metal",
        .help = "Where a material's metal mask is set, it shows the environment in its own colour.",
        .toggleKey = "metal.enabled",
        .params = {
            {.key = "metal.enabled", .defaultValue = false, .label = "Metal", .help = "Enables metallic shading."},
            {.key = "metal.strength", .defaultValue = 1.0, .label = "Strength", .help = "Multiplies the mask."},
        },
        .perCategory = true,
    }, {
        .label = "Reflections",
        .help = "Screen-space reflections on glossy surfaces, with the environment as the fallback.",
        .toggleKey = "reflections.enabled",
        .params = {
            {.key = "reflections.enabled", .defaultValue = false, .label = "Reflections",
             .help = "Enables reflections.", .perCategory = true},
            {.key = "reflections.strength", .defaultValue = 0.4, .label = "Strength",
             .help = "How much of a perfectly smooth surface is its reflection.", .perCategory = true},
            {.key = "reflections.blur", .defaultValue = 4.0, .label = "Blur",
             .help = "Streaks a reflection this far along the surface's normal, which hides screen-space artefacts.",
             .unit = "px", .range = {0, 32}},
            {.key = "reflections.distance", .defaultValue = 4.0, .label = "Distance",
             .help = "The maximum ray length, in world units, but at least 32 rendered pixels. It fades in its second "
                     "half.",
             .unit = "m", .range = {0.001, 1e6}, .slider = ParamRange{0.5, 12}},
            {.key = "reflections.roughness", .defaultValue = 0.45, .label = "Max roughness",
             .help = "Materials rougher than this do not reflect.", .advanced = true},
        },
        .getFootprint = [](const Look&) { return EffectFootprint{.isLongRange = true}; },
    }};
}

} // namespace cel
