#pragma once

#include <QRect>

namespace cel {

/// The transform of an image inside a larger target image. It scales about `pivot`, with nearest-neighbour sampling.
struct ImageTransform {
    QPoint position; ///< The pivot's position in the target, at a pixel corner.
    /// In the image, at a pixel corner.
    QPoint pivot;
    double scale = 1;
    bool mirrored = false;

    /// Returns `scale` in ten-thousandths, and at least 1.
    [[nodiscard]] int getFixedPointScale() const { return std::max(1, int(std::lround(scale * 10000))); }
    /// Returns the image's texel at the target's `pixel`. It matches getBillboardTexel() in lib/room.glsl.
    [[nodiscard]] QPoint getTexelAt(QPoint pixel) const;
    /// Maps `imagePoint`, whose integer coordinates are pixel corners, to the target.
    [[nodiscard]] QPointF mapToTarget(QPointF imagePoint) const;
    /// Returns the bounds in the target of an image of `size`.
    [[nodiscard]] QRect computeBounds(QSize size) const;
    bool operator==(const ImageTransform&) const = default;
};

} // namespace cel
