#include "core/look/effects/EffectTables.h"

namespace cel {

std::vector<EffectDescriptor> describeCameraEffects(Look& look) {
    const auto makePreset = [](double pitch, double yaw) {
        return Json{{"camera.projection", "orthographic"}, {"camera.pitch", pitch}, {"camera.yaw", yaw}};
    };
    return {{
        .label = "Camera",
        .help = "The game camera's projection and orientation.",
        .summary = "{camera.projection}, {camera.pitch}",
        .params = {
            {.key = "camera.projection", .field = &look.camera.projection, .label = "Projection",
             .help = "Orthographic keeps objects the same size at any distance, as in a 2D game.",
             .options = {{"orthographic", "Orthographic"}, {"perspective", "Perspective"}}},
            {.key = "camera.pitch", .field = &look.camera.pitch, .label = "Pitch",
             .help = "How far the camera looks down: 0 from the side, 90 from straight above.",
             .unit = "°", .range = {-90, 90}, .slider = ParamRange{0, 90}},
            {.key = "camera.yaw", .field = &look.camera.yaw, .label = "Yaw",
             .help = "At 0 the camera looks along -Z. Positive values move it toward +X.",
             .unit = "°", .range = {-360, 360}, .slider = ParamRange{-180, 180}},
            {.key = "camera.pixelsPerUnit", .field = &look.camera.pixelsPerUnit, .label = "Pixels per unit",
             .help = "Rendered pixels per world unit. 0 fits the scene, at a scale that stays constant while a clip "
                     "plays.",
             .unit = "px", .range = {0, 1e9}, .slider = ParamRange{0, 128}, .zeroLabel = "Fit"},
            {.key = "camera.fieldOfView", .field = &look.camera.fieldOfView, .label = "Field of view",
             .help = "The vertical field of view.",
             .unit = "°", .range = {5, 120}, .condition = "camera.projection=perspective"},
            {.key = "camera.views", .field = &look.camera.views, .label = "Saved views",
             .help = "Named camera angles to transition between."},
            {.key = "camera.glide", .field = &look.camera.glideSeconds, .label = "Transition time",
             .help = "How long the camera takes from one view to another, eased by a smoothstep.",
             .unit = "s", .range = {0, 60}, .slider = ParamRange{0, 3}, .advanced = true},
        },
        // At a pitch of 30 and a yaw of 45 degrees, a floor line has a slope of exactly 2:1 on screen.
        .presets = {{"Top-down", makePreset(60, 0)}, {"Isometric 2:1", makePreset(30, 45)}, {"Side", makePreset(0, 0)}},
    }, {
        .label = "Pixels",
        .help = "The scene is rendered at a low resolution, and upscaled by an integer factor.",
        .summary = "{pixel.scale}",
        .params = {
            {.key = "pixel.scale", .field = &look.pixel.scale, .label = "Pixel size",
             .help = "How many screen pixels wide each rendered pixel is.",
             .unit = "×", .range = {1, 64}, .slider = ParamRange{1, 12}},
            {.key = "pixel.antialias", .field = &look.pixel.antialias, .label = "Anti-aliasing",
             .help = "Anti-aliases edges and lines. It is disabled while a palette is on.",
             .condition = "pixel.scale=1"},
            {.key = "pixel.snap", .field = &look.pixel.snap, .label = "Snap motion",
             .help = "Snaps moving objects to whole pixels, to prevent pixel crawl.",
             .condition = "camera.projection=orthographic", .advanced = true},
            {.key = "pixel.snapCopies", .defaultValue = false, .label = "Snap copies",
             .help = "Moves the free-standing copies of a model or a mesh to whole pixels, so that all look the same.",
             .condition = "camera.projection=orthographic", .advanced = true},
        },
        .getFootprint = [](const Look& resolved) {
            // Anti-aliasing has no effect with a palette, or on a uniform backdrop.
            const bool isApplied = resolved.pixel.antialias && resolved.palette.mode.is(PaletteMode::Off);
            return EffectFootprint{.radius = int(resolved.pixel.antialias), .readsNeighbors = isApplied,
                                   .variesBackdrop = false};
        },
    }};
}

} // namespace cel
