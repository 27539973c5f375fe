#include "core/image/ImageDiff.h"

#include "core/base/Error.h"
#include "core/color/Rgb.h"
#include "core/image/PixelRows.h"

#include <glm/gtx/component_wise.hpp>

#include <algorithm>

namespace cel {
namespace {

int computePixelDifference(glm::u8vec4 a, glm::u8vec4 b) {
    return a.a == 0 && b.a == 0 ? 0 : glm::compMax(glm::abs(glm::ivec4(a) - glm::ivec4(b)));
}

/// Tries a correction for each common cause on a sample of rows. Returns a description of the one that leaves under a
/// quarter of the differences, or an empty string.
QString diagnoseDifference(const QImage& first, const QImage& second, int tolerance) {
    const int width = first.width();
    const int height = first.height();
    const auto getSecondPixel = [&](int x, int y) {
        return getRow(second, std::clamp(y, 0, height - 1))[std::clamp(x, 0, width - 1)];
    };
    const auto countMismatches = [&](int maxError, const auto& getPixel) {
        qint64 count = 0;
        for (int y = 0; y < height; y += 1 + height / 200)
            for (int x = 0; x < width; ++x)
                count += qint64(computePixelDifference(getRow(first, y)[x], getPixel(x, y)) > maxError);
        return count;
    };
    QString hint;
    qint64 mismatchThreshold = countMismatches(tolerance, getSecondPixel) / 4;
    const auto tryCorrection = [&](const QString& diagnosis, int maxError, const auto& getPixel) {
        if (const qint64 count = countMismatches(maxError, getPixel); count < mismatchThreshold) {
            mismatchThreshold = count / 2; // Earlier causes are more likely, so a later one must halve the count.
            hint = diagnosis;
        }
    };
    tryCorrection(u"most differences are of one or two levels, which suggests rounding"_s, 2, getSecondPixel);
    tryCorrection(u"the second image is upside down"_s, tolerance,
                  [&](int x, int y) { return getSecondPixel(x, height - 1 - y); });
    for (int i = 0; i < 9; ++i)
        tryCorrection(u"the second image is offset by %1 right and %2 down"_s.arg(i % 3 - 1).arg(i / 3 - 1), tolerance,
                      [&](int x, int y) { return getSecondPixel(x + i % 3 - 1, y + i / 3 - 1); });
    const auto tryTransferFunction = [&](const QString& diagnosis, glm::dvec3 (*transfer)(glm::dvec3)) {
        std::array<uint8_t, 256> table{};
        for (size_t level = 0; level < table.size(); ++level)
            table[level] = Rgb::fromNormalized(transfer(glm::dvec3(double(level) / 255))).r;
        tryCorrection(diagnosis, 7, [&](int x, int y) {
            const glm::u8vec4 color = getSecondPixel(x, y);
            return glm::u8vec4(table[color.r], table[color.g], table[color.b], color.a);
        });
    };
    tryTransferFunction(u"the second image is in linear light"_s, linearToSrgb);
    tryTransferFunction(u"the second image is encoded as sRGB twice"_s, srgbToLinear);
    return hint;
}

} // namespace

ImageDiff::ImageDiff(const QImage& first, const QImage& second, int tolerance)
    : pixelCount(qint64(first.width()) * first.height()), diffImage(first.size(), QImage::Format_RGBA8888) {
    if (first.size() != second.size())
        throw Error(u"image size is %1, expected %2"_s.arg(formatSize(second.size()), formatSize(first.size())),
                    u"Render both images at the same size and pixel scale"_s);
    const int tileSize = std::max(16, std::max(first.width(), first.height()) / 16);
    const int columnCount = first.width() / tileSize + 1;
    worstAreas.resize(size_t(columnCount) * (first.height() / tileSize + 1));
    for (int y = 0; y < first.height(); ++y) {
        const auto a = getRow(first, y);
        const auto b = getRow(second, y);
        const auto out = getWritableRow(diffImage, y);
        for (int x = 0; x < first.width(); ++x) {
            const int difference = a[x] == b[x] ? 0 : computePixelDifference(a[x], b[x]);
            maxDifference = std::max(maxDifference, difference);
            if (difference > tolerance) {
                out[x] = glm::u8vec4(255, 32, 32, 255);
                DiffArea& tile = worstAreas[y / tileSize * columnCount + x / tileSize];
                tile = {tile.bounds | QRect(x, y, 1, 1), tile.pixelCount + 1};
            } else {
                out[x] = glm::u8vec4(glm::u8vec3(24 + qGray(a[x].r, a[x].g, a[x].b) * a[x].a / 640), 255);
            }
        }
    }
    std::erase_if(worstAreas, [](const DiffArea& tile) { return tile.pixelCount == 0; });
    for (const DiffArea& tile : worstAreas) {
        differingCount += tile.pixelCount;
        bounds |= tile.bounds;
    }
    std::ranges::stable_sort(worstAreas, std::greater(), &DiffArea::pixelCount);
    worstAreas.resize(std::min<size_t>(worstAreas.size(), 5));
    if (differingCount > 0)
        hint = diagnoseDifference(first, second, tolerance);
}

} // namespace cel
