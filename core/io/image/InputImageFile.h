#pragma once

#include "core/image/InputImage.h"

namespace cel {

/// Loads the image at `path`, and the grey depth image at `depthPath` unless that is empty. Black is depth 0, and white
/// is `depthRange`.
InputImage loadInputImage(const QString& path, const QString& depthPath, double depthRange);

} // namespace cel
