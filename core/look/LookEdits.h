#pragma once

#include "core/look/Look.h"

namespace cel {

/// Sets the palette to `colors` and clears `palette.matched`. Ramps hold indices, so they are kept only at equal size.
void replacePalette(Look& look, Palette colors);
/// Sets the palette to `colors`, and enables quantization if it is off. If `palette.matched` is set, each pixel keeps
/// its index; otherwise the ramps are treated as in replacePalette().
void activatePalette(Look& look, const Palette& colors);
/// Sets the palette to `colors` from its edited file. Ramps are kept, and remapped to colours that have moved.
void applyEditedPalette(Look& look, Palette colors);
/// Replaces the palette by its entries with the indices in `order`. Ramps and matched colours are remapped.
void reorderPalette(PaletteParams& palette, const std::vector<int>& order);
/// Inserts `colors` before the entry `insertIndex`. Throws if the size would exceed limits::paletteColors.
void insertColors(PaletteParams& palette, int insertIndex, const Palette& colors);
/// Adds a ramp of `entries`, sorted from dark to light. Automatically detected ramps become explicit ones.
void addRamp(PaletteParams& palette, std::vector<int> entries);

/// Returns `newLook` with the camera, sun direction, states, mask paint, and object and material overrides of
/// `current`.
Look substituteLook(Look newLook, const Look& current);

/// Copies the overrides of the object `from`, in `look` and its states, to the object `to`, unless `to` is empty.
/// Removes those of `from` unless `keepSource` is set.
void copyObjectOverrides(Look& look, const QString& from, const QString& to, bool keepSource);

} // namespace cel
