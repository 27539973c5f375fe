#pragma once

#include "core/image/ColorProfile.h"
#include "core/sprite/FrameSequence.h"

namespace cel {

/// Parses the Aseprite file in `bytes` and returns its tags and its frames, composited as Aseprite displays them.
FrameSequence flattenAseprite(const QByteArray& bytes, ImageContent content = ImageContent::Data);

} // namespace cel
