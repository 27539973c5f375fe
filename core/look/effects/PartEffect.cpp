#include "core/look/effects/EffectTables.h"

namespace cel {

EffectDescriptor describePartEffect(Look& look) {
    return {
        .label = "Objects and materials",
        .help = "These keys are under objects.NAME or materials.NAME. An object's name is that of a model in the "
                "scene or of a node in it. A node overrides its ancestors, and a material overrides both.",
        .params = {
            {.key = "kind", .field = &look.part.category, .label = "Category",
             .help = "With auto, a model that has a skin or clips is a character.",
             .options = {{"auto", "Automatic"}, {"character", "Character"}, {"background", "Background"}}},
            {.key = "shade", .field = &look.part.shade, .label = "Shade colour",
             .help = "Replaces the ambient colour.", .options = {{"ambient", "The ambient colour"}}},
            {.key = "ramp", .field = &look.part.ramp, .label = "Ramp",
             .help = "The name of one of the palette's ramps. Without one, each colour takes the nearest."},
            {.key = "dither", .field = &look.part.dither, .label = "Dither", .help = "Multiplies dither.strength.",
             .unit = "×", .range = {0, 4}, .slider = ParamRange{0, 2}},
            {.key = "lines", .field = &look.part.lines, .label = "Lines",
             .help = "Whether it gets lines. With auto, all but flames and other strongly emissive materials do, and "
                     "with lines only, those too.",
             .options = {{"auto", "Automatic"}, {"on", "On"}, {"off", "Off"}}},
            {.key = "group", .field = &look.part.group, .label = "Line group",
             .help = "Object lines run between groups. Without a name, each model in the scene is one."},
            {.key = "roughness", .field = &look.part.roughness, .label = "Roughness",
             .help = "Multiplies the material's roughness. 0 makes a mirror."},
            {.key = "metal", .field = &look.part.metal, .label = "Metal",
             .help = "Raises the material's metal mask to at least this."},
            {.key = "priority", .field = &look.part.priority, .label = "Priority",
             .help = "In a bake, a high priority keeps a small detail, and a low one removes it.",
             .options = {{"normal", "Normal"}, {"high", "High"}, {"low", "Low"}}},
        },
    };
}

} // namespace cel
