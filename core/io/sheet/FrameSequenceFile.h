#pragma once

#include "core/image/ColorProfile.h"
#include "core/sprite/FrameSequence.h"

namespace cel {

/// Loads an image, a GIF, a sheet (by its image or its JSON) or an Aseprite file; see docs/sprites.md. The result has
/// at least one frame. A non-empty `cellSize` splits a single-frame image or sprite into cells, and causes a sheet's
/// JSON to be ignored.
FrameSequence loadFrameSequence(const QString& path, QSize cellSize = {}, ImageContent content = ImageContent::Data);

/// Loads an entire image, or the first frame of an Aseprite file or a GIF.
QImage loadStillImage(const QString& path, ImageContent content = ImageContent::Data);

} // namespace cel
