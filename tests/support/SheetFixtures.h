#pragma once

#include "core/io/sheet/SheetWriter.h"

namespace cel::test {

/// Creates an animation in which each frame is a box with a different position and size; some boxes touch the cell's
/// edges. Each pixel's colour depends on its position, `seed`, the frame and the layer. Frame durations cycle through
/// 83, 84 and 85 ms.
SheetAnimation makeBoxAnimation(const QString& name, int frameCount, QSize cellSize, int seed,
                                const QStringList& extraLayers = {});

/// Returns the files that SheetWriter produces for `animations`.
std::vector<OutputFile> makeSheetFiles(const QString& pngPath, const std::vector<SheetAnimation>& animations,
                                       const SheetLayout& layout, glm::dvec2 anchor = {0.5, 1});

} // namespace cel::test
