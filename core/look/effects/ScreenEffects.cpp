#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeScreenEffects(Look& look) {
    return {{
        .label = "Pixelation",
        .help = "Coarser cells over all or part of the image, on top of its own pixel size.",
        .toggleKey = "pixelate.mode",
        .summary = "{pixelate.mode}, {pixelate.cell}",
        .params = {
            {.key = "pixelate.mode", .field = &look.pixelate.mode, .label = "Mode",
             .help = "With grid, the cell size follows the strength. With blend, cells are fixed, and each pixel takes "
                     "the one at floor(mix(own centre, cell centre, strength)).",
             .options = {{"off", "Off"}, {"grid", "Scaled grid"}, {"blend", "Blend on a fixed grid"}},
             .mayCauseDiscomfort = true},
            {.key = "pixelate.cell", .defaultValue = 8, .label = "Cell size",
             .help = "In rendered pixels, from the top left.", .unit = "px", .range = {1, 1024},
             .slider = ParamRange{1, 48}},
            {.key = "pixelate.strength", .field = &look.pixelate.strength, .label = "Strength",
             .help = "The mask scales it."},
            {.key = "pixelate.mask", .field = &look.pixelate.mask, .label = "Mask", .help = "Where it applies.",
             .options = {{"full", "Whole image"}, {"edges", "Toward the edges"}, {"painted", "From an image"}}},
            {.key = "pixelate.clear", .defaultValue = 0.45, .label = "Inner radius",
             .help = "The radius that is not pixelated. 1 reaches the middle of each side.",
             .range = {0, 1.5}, .condition = "pixelate.mask=edges"},
            {.key = "pixelate.falloff", .defaultValue = 0.5, .label = "Falloff",
             .help = "How much farther out it reaches full strength.", .range = {0.01, 1.5},
             .condition = "pixelate.mask=edges"},
            {.key = "pixelate.spare", .field = &look.pixelate.excludedRects, .label = "Excluded areas",
             .help = "Rectangles that stay sharp, such as those under a HUD.", .condition = "pixelate.mask=edges"},
            {.key = "pixelate.image", .field = &look.pixelate.image, .label = "Mask image",
             .help = "Stretched over the image. Opaque white is full strength.", .condition = "pixelate.mask=painted"},
        },
        .getFootprint = [](const Look& resolved) {
            return EffectFootprint{.radius = getParamValue<int>(resolved, "pixelate.cell"), .isLongRange = true};
        },
    }};
}

} // namespace cel
