#pragma once

#include <QImage>

#include <vector>

namespace cel {

/// The difference of two RGBA8888 images of equal size. Fully transparent pixels are equal regardless of their colour.
struct ImageDiff {
    /// A rectangle and the number of differing pixels in it.
    struct DiffArea {
        QRect bounds;
        qint64 pixelCount = 0;
    };

    /// Pixels match if no channel differs by more than `tolerance` levels. Throws if the image sizes differ.
    ImageDiff(const QImage& first, const QImage& second, int tolerance = 0);

    [[nodiscard]] double getMatchPercentage() const {
        return 100.0 * double(pixelCount - differingCount) / double(pixelCount);
    }

    qint64 pixelCount;
    qint64 differingCount = 0;
    int maxDifference = 0; ///< In 8-bit levels of one channel.
    /// The bounds of all differing pixels.
    QRect bounds;
    std::vector<DiffArea> worstAreas; ///< The five tiles with most differing pixels, each trimmed to those pixels.
    QString hint;                     ///< A common mistake that explains most differences, or empty.
    QImage diffImage;                 ///< The first image dimmed, with the differing pixels in red.
};

} // namespace cel
