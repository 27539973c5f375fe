#include "core/look/effects/EffectTables.h"

namespace cel {
namespace {

/// Returns the number of pixels by which screen-space lines extend outside a silhouette.
int getOuterLineWidth(const Look& look) {
    // A colour edge is drawn on the left or upper of two pixels, which may be the outer one.
    return look.outline.side.is(LineSide::Outside) || look.outline.color ? look.outline.width : 0;
}

} // namespace

std::vector<EffectDescriptor> describeLineEffects(Look& look) {
    const ChoiceOption darkest{"darkest", "Darkest in palette"};
    const ChoiceOption lightest{"lightest", "Lightest in palette"};
    return {{
        .label = "Depth lines",
        .help = "Lines where one object is in front of another.",
        .toggleKey = "outline.depth.enabled",
        .params = {
            {.key = "outline.depth.enabled", .field = &look.outline.depth, .label = "Depth lines",
             .help = "Inks the nearer pixel where depth steps. A slope is not a step."},
            {.key = "outline.depth.automatic", .defaultValue = false, .label = "Automatic",
             .help = "Measures steps in pixels, so that lines need no threshold at any scale. It also closes the "
                     "outline where a shape stands on the floor, and outlines blended materials."},
            {.key = "outline.depth.threshold", .field = &look.outline.depthThreshold, .label = "Depth step",
             .help = "The smallest step that gets a line, in world units, whatever the zoom or the resolution.",
             .unit = "m", .range = {0, 1e6}, .slider = ParamRange{0.01, 1},
             .overriddenBy = "outline.depth.automatic"},
        },
        .perCategory = true,
    }, {
        .label = "Object lines",
        .help = "Lines around each model or line group, also where it touches another.",
        .toggleKey = "outline.object.enabled",
        .params = {
            {.key = "outline.object.enabled", .field = &look.outline.object, .label = "Object lines",
             .help = "Inks the side that is in front; where two touch, a character's."},
        },
        .perCategory = true,
        .getFootprint = [](const Look&) { return EffectFootprint{.readsNeighbors = true}; },
    }, {
        .label = "Crease lines",
        .help = "Lines inside a shape, from its normals.",
        .toggleKey = "outline.crease.enabled",
        .summary = "{outline.crease.angle}",
        .params = {
            {.key = "outline.crease.enabled", .field = &look.outline.crease, .label = "Crease lines",
             .help = "Inks a pixel where the surface folds toward its right or lower neighbour."},
            {.key = "outline.crease.angle", .defaultValue = 45.0, .label = "Crease angle",
             .help = "The minimum angle between normals for a line.", .unit = "°", .range = {1, 180},
             .slider = ParamRange{10, 120}},
            {.key = "outline.crease.convex", .field = &look.outline.convex, .label = "Convex edges",
             .help = "How convex edges are drawn.",
             .options = {{"ink", "Ink"}, {"lighten", "A lighter shade"}, {"none", "None"}}},
        },
        .perCategory = true,
    }, {
        .label = "Colour lines",
        .help = "Messy lines wherever the colour changes, after the palette.",
        .toggleKey = "outline.color.enabled",
        .summary = "{outline.color.threshold}",
        .params = {
            {.key = "outline.color.enabled", .field = &look.outline.color, .label = "Colour lines",
             .help = "Inks a pixel whose colour is far from its right or lower neighbour's.",
             .mayCauseDiscomfort = true},
            {.key = "outline.color.threshold", .defaultValue = 0.25, .label = "Distance",
             .help = "The RGB distance threshold, with channels from 0 to 1.",
             .range = {0, 2}, .slider = ParamRange{0, 1}},
        },
        .perCategory = true,
        .getFootprint = [](const Look&) { return EffectFootprint{.readsNeighbors = true, .variesBackdrop = true}; },
    }, {
        .label = "Geometry lines",
        .help = "Lines along a mesh's own edges: its silhouette, its boundaries and its creases.",
        .toggleKey = "outline.geometry.enabled",
        .summary = "{outline.geometry.width}",
        .params = {
            {.key = "outline.geometry.enabled", .field = &look.outline.geometry, .label = "Geometry lines",
             .help = "They are found in each pose, and do not break at hard edges or texture seams."},
            {.key = "outline.geometry.width", .field = &look.outline.geometryWidth, .label = "Width",
             .help = "In rendered pixels.", .unit = "px", .range = {1, 7}},
            {.key = "outline.geometry.angle", .field = &look.outline.geometryAngle, .label = "Crease angle",
             .help = "The minimum angle between faces for an inner line. At 180 there are none.", .unit = "°",
             .range = {1, 180}},
        },
        .perCategory = true,
        .getFootprint = [](const Look& resolved) {
            return EffectFootprint{.lineRadius = int(std::ceil(resolved.outline.geometryWidth / 2 + 0.5))};
        },
    }, {
        .label = "Ink",
        .help = "How all lines are drawn.",
        .summary = "{outline.ink}",
        .params = {
            {.key = "outline.ink", .field = &look.outline.ink, .label = "Ink",
             .help = "The colour of lines. With a palette on, it is quantized to the nearest entry.",
             .options = {darkest, lightest, {"darken", "A darker shade"}}, .perCategory = true},
            {.key = "outline.darkness", .field = &look.outline.darkness, .label = "Darkness",
             .help = "How much darker than its surface a line is.", .condition = "outline.ink=darken",
             .perCategory = true},
            {.key = "outline.width", .field = &look.outline.width, .label = "Width",
             .help = "The width of all but geometry lines, in rendered pixels.", .unit = "px", .range = {1, 4},
             .perCategory = true},
            {.key = "outline.side", .field = &look.outline.side, .label = "Side",
             .help = "Whether depth and object lines lie on a shape or around it. Outside keeps thin parts whole.",
             .options = {{"inside", "Inside"}, {"outside", "Outside"}}, .perCategory = true},
            {.key = "outline.cleanCorners", .defaultValue = false, .label = "Clean corners",
             .help = "Removes the doubled pixel from each corner of a one-pixel line."},
        },
        .getFootprint = [](const Look& resolved) { return EffectFootprint{.lineRadius = getOuterLineWidth(resolved)}; },
    }, {
        .label = "Lines only",
        .help = "Every pixel that is not a line becomes one colour.",
        .toggleKey = "outline.only",
        .params = {
            {.key = "outline.only", .field = &look.outline.linesOnly, .label = "Lines only",
             .help = "Surfaces and sky are filled."},
            {.key = "outline.fill", .defaultValue = ColorSource{.rule = int(InkRule::Lightest)}, .label = "Fill",
             .help = "The fill colour, quantized like the ink.",
             .options = {darkest, lightest}},
        },
        .perCategory = true,
    }, {
        .label = "Edge highlights",
        .help = "The depth outline again, displaced by whole pixels to each side, like a misprinted comic.",
        .toggleKey = "highlights.enabled",
        .summary = "{highlights.offset}",
        .params = {
            {.key = "highlights.enabled", .field = &look.highlights.enabled, .label = "Edge highlights",
             .help = "Steps larger than outline.depth.threshold get them, with or without depth lines.",
             .perCategory = true, .mayCauseDiscomfort = true},
            {.key = "highlights.offset", .defaultValue = 1, .label = "Offset",
             .help = "How far each copy is displaced.", .unit = "px", .range = {1, 16}, .slider = ParamRange{1, 8}},
            {.key = "highlights.width", .defaultValue = 1, .label = "Width",
             .help = "Each copy grows outward to this width.", .unit = "px", .range = {1, 4}},
            {.key = "highlights.left", .defaultValue = Rgb::fromPacked(0xff0000), .label = "Left colour",
             .help = "The colour of the left copy."},
            {.key = "highlights.right", .defaultValue = Rgb::fromPacked(0x0000ff), .label = "Right colour",
             .help = "The colour of the right copy, which is on top where they overlap."},
            {.key = "highlights.overLines", .defaultValue = true, .label = "Over lines",
             .help = "Whether they cover the lines themselves.", .advanced = true},
        },
        .getFootprint = [](const Look& resolved) {
            const int offset = getParamValue<int>(resolved, "highlights.offset");
            const int width = getParamValue<int>(resolved, "highlights.width");
            return EffectFootprint{.lineRadius = getOuterLineWidth(resolved) + offset + width};
        },
    }};
}

} // namespace cel
