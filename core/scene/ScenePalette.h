#pragma once

#include "core/look/Look.h"
#include "core/scene/Scene.h"

namespace cel {

/// If `look` has `palette.fromScene` and still has the default palette, replaces that with a ramp for each flat colour
/// of `scene`, and for each common hue that the scene lacks. Does nothing if `scene` has no model.
void deriveScenePalette(Look& look, const Scene& scene);

/// As deriveScenePalette(), after the scene has changed from `before` to `after`. New models append ramps, and existing
/// entries never change. Only an unedited palette whose models were all replaced is derived anew.
void updateScenePalette(Look& look, const Scene& before, const Scene& after);

/// Returns the flat colours of the models of `scene`, the largest of each model first.
Palette listFlatColors(const Scene& scene);

/// Returns the base colours of the ramps in PaletteMode::Material, or no colours in another mode.
Palette listBaseColors(const PaletteParams& palette);

} // namespace cel
