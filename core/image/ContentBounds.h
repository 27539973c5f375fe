#pragma once

#include <QImage>

namespace cel {

/// Returns the bounds of the pixels of the RGBA8888 `image` that are not 0, 0, 0, 0, or an empty rectangle if none are.
QRect computeContentBounds(const QImage& image);

} // namespace cel
