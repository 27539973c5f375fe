#pragma once

#include "core/io/sheet/FrameSequenceFile.h"
#include "core/sprite/FrameSequence.h"

#include <functional>

namespace cel {

/// Bakes the frames of all `sources`, in order, into lookup frames with their durations and tags. `cellSize` is passed
/// to loadFrameSequence(). Unmapped pixels cause one Error with their count and the first few positions; duplicate map
/// colours that no frame uses cause warnings. `reportProgress` receives a fraction from 0 to 1.
FrameSequence bakeSourceFiles(const QStringList& sources, QSize cellSize, const QString& mapPath,
                              const std::function<void(double)>& reportProgress);

} // namespace cel
