#pragma once

#include "core/base/Json.h"

#include <QImage>

namespace cel::test {

/// Returns the directory of the golden images: the studio's renderings, which a game's runtime must match. The files
/// are generated once and deleted when the process exits, unless they are in the directory that CELSMITH_GOLDEN_DIR
/// names.
///
/// The index file "golden-images.json" lists them, with relative paths. Each entry has a `name` and an `expected`
/// image.
/// - `looks`: every built-in look in every state, then uncommon settings. Each entry has a `look` file, the weights of
/// the `states` to apply, and the reference `frame`.
/// - `skins`: the JSON of a lookup `sheet`, and a `skin`. The expected image covers the entire sheet.
/// - `rooms`: a `room` file, rendered with its actors at their initial positions.
QString getGoldenDirectory();

/// Returns the list `category` ("looks", "skins" or "rooms") of the golden image index.
Json loadGoldenImages(const char* category);

/// Fails the test unless at least `minPercent` percent of the pixels of `image` match those of the index entry
/// `golden`. Each channel may differ by `tolerance` levels. Returns the percentage of matching pixels.
double verifyGoldenImage(const Json& golden, const QImage& image, double minPercent, int tolerance = 0);

} // namespace cel::test
