#pragma once

#include "core/base/Error.h"
#include "core/color/Rgb.h"

#include <QStringList>

namespace cel {

/// Returns the colours of the palette file at `path`, in file order. The format is detected from the content;
/// docs/formats.md lists the formats. Adds to `warnings` if entries are transparent, since a Palette has no alpha.
Palette loadPalette(const QString& path, Warnings* warnings = nullptr);

/// Like loadPalette(), for `bytes` that were read from `path`.
Palette decodePalette(const QByteArray& bytes, const QString& path, Warnings* warnings = nullptr);

/// Encodes `palette` losslessly in the format that the extension of `path` names. Throws for an unknown extension.
QByteArray encodePalette(const Palette& palette, const QString& path);

/// Return the extensions of the readable and the writable formats, in lower case and without the dot.
QStringList listPaletteExtensions();
QStringList listWritablePaletteExtensions();

/// A PNG with a text chunk of this key has one palette entry in each pixel, including duplicate colours.
inline constexpr QLatin1StringView paletteStripKey("Celsmith palette");

} // namespace cel
