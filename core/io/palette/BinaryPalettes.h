#pragma once

#include "core/color/Rgb.h"

#include <QByteArray>

namespace cel {

/// Appends `color` to `palette`. Throws if it already has limits::paletteColors entries.
void appendPaletteColor(Palette& palette, Rgb color);

/// Each function decodes one format, and throws if `bytes` are truncated. `hasAlpha` reports transparent entries.
Palette readRiffPalette(const QByteArray& bytes);
Palette readAdobeTable(const QByteArray& bytes, bool& hasAlpha);
/// Reads RGB, grey, CMYK and Lab swatches, with groups flattened. CMYK is converted without a colour profile.
Palette readAdobeSwatches(const QByteArray& bytes);
/// Reads the palette of the first frame of an Aseprite file.
Palette readAsepritePalette(const QByteArray& bytes, bool& hasAlpha);

/// Encodes `palette` as an .act file.
QByteArray writeAdobeTable(const Palette& palette);
/// Encodes `palette` as an .ase swatch file.
QByteArray writeAdobeSwatches(const Palette& palette);

} // namespace cel
