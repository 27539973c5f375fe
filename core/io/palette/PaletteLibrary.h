#pragma once

#include "core/color/Rgb.h"

namespace cel {

/// A built-in palette.
struct LibraryPalette {
    QString name;
    QString author;
    Palette colors;
};

/// Returns the built-in palettes, in ascending order of colour count.
const std::vector<LibraryPalette>& getPaletteLibrary();

} // namespace cel
