#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeColorEffects(Look& look) {
    return {{
        .label = "Colour grade",
        .help = "Exposure, then contrast, then saturation, before the palette.",
        .toggleKey = "grade.enabled",
        .params = {
            {.key = "grade.enabled", .defaultValue = false, .label = "Colour grade", .help = "Colours are graded."},
            {.key = "grade.exposure", .defaultValue = 0.0, .label = "Exposure",
             .help = "Each stop doubles the light.", .unit = "EV", .range = {-8, 8}, .slider = ParamRange{-2, 2}},
            {.key = "grade.contrast", .defaultValue = 1.1, .label = "Contrast",
             .help = "Multiplies the distance from middle grey, in sRGB.", .unit = "×", .range = {0, 8},
             .slider = ParamRange{0, 2}},
            {.key = "grade.saturation", .defaultValue = 1.2, .label = "Saturation",
             .help = "Multiplies the distance from the grey of the same luma.", .unit = "×", .range = {0, 8},
             .slider = ParamRange{0, 2}},
        },
        .perCategory = true,
    }, {
        .label = "Dither",
        .help = "With a palette on, two of its colours are mixed in an ordered pattern.",
        .toggleKey = "dither.pattern",
        .summary = "{dither.pattern}",
        .params = {
            {.key = "dither.pattern", .field = &look.dither.pattern, .label = "Pattern",
             .help = "The order in which pixels change.",
             .options = {{"none", "None"}, {"bayer2", "Bayer 2×2"}, {"bayer4", "Bayer 4×4"}, {"bayer8", "Bayer 8×8"},
                         {"dots", "Halftone dots"}, {"hatch", "Hatching"}}},
            {.key = "dither.strength", .defaultValue = 0.6, .label = "Strength",
             .help = "At 1 the whole way between two colours is dithered; at less, only a band in the middle."},
            {.key = "dither.anchor", .defaultValue = ChoiceIndex{}, .label = "Fixed to",
             .help = "A pattern that is fixed to its object does not swim across a walking character.",
             .options = {{"world", "World"}, {"object", "Object"}}},
        },
        .perCategory = true,
    }, {
        .label = "Palette",
        .help = "Every pixel becomes one of the palette's colours, whatever else is on.",
        .toggleKey = "palette.mode",
        .summary = "{palette.colors}",
        .params = {
            {.key = "palette.colors", .field = &look.palette.colors, .label = "Colours", .help = "1 to 256 colours.",
             .range = {1, 256}},
            {.key = "palette.mode", .field = &look.palette.mode, .label = "Mode",
             .help = "With nearest, a colour that is in the palette never changes. Gray takes entry "
                     "floor((r+g+b)·N/768) of the N colours sorted by r+g+b. With ramp, light, occlusion and darkened "
                     "lines step along each material's ramp. With material, a surface takes the ramp with the nearest "
                     "base colour, which is a ramp's second lightest, and steps from there by the light's brightness.",
             .options = {{"off", "Off"}, {"nearest", "Nearest colour"}, {"gray", "By brightness"},
                         {"ramp", "Along ramps"}, {"material", "By material"}}},
            {.key = "palette.matched", .field = &look.palette.matched, .label = "Swap by index",
             .help = "Where this list is not empty, the image is rendered with these colours, and entry i is then "
                     "shown as entry i mod N of the palette. Each pixel keeps its index, whatever the palette becomes.",
             .range = {0, 256}, .condition = "palette.mode=nearest|gray|ramp|material"},
            {.key = "palette.shades", .field = &look.palette.shadeCount, .label = "Shades",
             .help = "Uses only this many colours: the greyest of each equal share of the sorted palette. 0 uses all.",
             .range = {0, 256}, .slider = ParamRange{0, 16}, .zeroLabel = "All", .condition = "palette.mode=gray"},
            {.key = "palette.rampSteps", .field = &look.palette.rampSteps, .label = "Shade steps",
             .help = "How many colours down its ramp a surface is in full shade.",
             .range = {1, 4}, .condition = "palette.mode=ramp|material"},
            {.key = "palette.ramps", .field = &look.palette.ramps, .label = "Ramps",
             .help = "Lists of palette indices by name, from dark to light. With none, they are derived from the "
                     "palette. A material with no ramp of its own takes the nearest.",
             .condition = "palette.mode=ramp|material"},
            {.key = "palette.fromScene", .field = &look.palette.fromScene, .label = "From the scene",
             .help = "Each new model adds ramps for its flat colours. The first model replaces the default palette. "
                     "In gray mode, a pixel takes the entry of nearest r+g+b. Choosing a palette turns this off.",
             .condition = "palette.mode=gray|material", .advanced = true},
            {.key = "palette.highlightLevel", .defaultValue = 0.92, .label = "Highlight level",
             .help = "The light level from which a surface is one step lighter than its base colour.",
             .condition = "palette.mode=material", .advanced = true},
            {.key = "palette.highPriority", .field = &look.palette.highPriority, .label = "High priority",
             .help = "In a bake, surfaces of these colours win the pixels that they share with others.",
             .range = {0, 256}, .condition = "palette.mode=nearest|gray|ramp|material", .advanced = true},
            {.key = "palette.lowPriority", .field = &look.palette.lowPriority, .label = "Low priority",
             .help = "In a bake, surfaces of these colours lose the pixels that they share with others.",
             .range = {0, 256}, .condition = "palette.mode=nearest|gray|ramp|material", .advanced = true},
            {.key = "palette.metric", .field = &look.palette.metric, .label = "Distance",
             .help = "The colour distance metric. Oklab is perceptual; RGB is the squared distance in 8-bit sRGB; hue "
                     "is Oklab with the lightness times 0.4, which keeps greys neutral. A tie goes to the earlier "
                     "colour.",
             .options = {{"oklab", "Oklab"}, {"rgb", "RGB"}, {"hue", "Hue first"}}, .advanced = true},
        },
    }};
}

} // namespace cel
