#pragma once

#include "core/sprite/FrameSequence.h"

namespace cel {

/// Throws unless `count` frames of `size` are within the limits. Call this before allocating the frames.
void checkFrameLimits(qint64 count, QSize size);

/// Clamps each tag to the existing frames, with a warning for each change. Throws if the tags span more than
/// limits::taggedFrames frames in total.
void clampTags(FrameSequence& frameSequence);

/// Adds a warning if the pixel aspect `ratio` (width to height) is specified and not square.
void checkPixelRatio(QSize ratio, Warnings& warnings);

} // namespace cel
