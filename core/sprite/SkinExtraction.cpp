#include "core/sprite/SkinExtraction.h"

#include "core/base/Limits.h"
#include "core/image/PixelRange.h"
#include "core/sprite/MapGeneration.h"

#include <bit>
#include <map>

namespace cel {
namespace {

constexpr int searchRadius = 4; ///< Maximum displacement in pixels of a pose, and of a pixel within it.

struct Pixel {
    QPoint position;
    Rgba color;
};

std::vector<Pixel> listPaintedPixels(const Raster& raster) {
    std::vector<Pixel> pixels;
    for (const QPoint position : PixelRange(raster.computeWrittenBounds()))
        if (const Rgba color = raster.getPixel(position); color.a > 0)
            pixels.push_back({position, color});
    return pixels;
}

/// Returns all offsets within a square of `radius`, sorted by distance.
std::vector<QPoint> makeSearchOffsets(int radius) {
    std::vector<QPoint> offsets;
    for (const QPoint offset : PixelRange({QPoint(-radius, -radius), QPoint(radius, radius)}))
        offsets.push_back(offset);
    std::ranges::stable_sort(offsets, {}, [](QPoint offset) { return QPoint::dotProduct(offset, offset); });
    return offsets;
}

/// The stored pose that is most similar to a frame.
struct PoseMatch {
    const Raster* pose = nullptr;
    QPoint poseOffset;
    QPoint skinOffset;
    double matchFraction = -1; ///< Fraction of the frame's pixels that the shifted pose matches.
};

/// Packs whole poses into a skin, and maps the pixels of other frames to its texels.
class SkinExtractor {
public:
    [[nodiscard]] PoseMatch findBestMatch(const std::vector<Pixel>& pixels) const {
        PoseMatch best;
        const size_t stride = 1 + pixels.size() / 400;
        for (const auto& [pose, skinOffset] : m_poses)
            for (const QPoint shift : m_searchOffsets) {
                size_t matchCount = 0;
                for (size_t i = 0; i < pixels.size(); i += stride)
                    matchCount += pose.getPixel(pixels[i].position + shift) == pixels[i].color ? stride : 0;
                if (const double fraction = double(matchCount) / double(pixels.size()); fraction > best.matchFraction)
                    best = {&pose, shift, skinOffset, fraction};
            }
        return best;
    }

    /// Adds `pose` to the skin. Returns false if the skin has no space for it.
    bool addPose(const Raster& pose, const std::vector<Pixel>& pixels) {
        QRect bounds;
        for (const Pixel& pixel : pixels)
            bounds |= QRect(pixel.position, QSize(1, 1));
        const std::optional<QPoint> topLeft =
            allocateRect(bounds.size(), 1, std::clamp(4 * (bounds.width() + 1), 1, limits::skinSide));
        if (!topLeft)
            return false;
        m_poses.emplace_back(pose, *topLeft - bounds.topLeft());
        for (const Pixel& pixel : pixels)
            addTexel(pixel.position + m_poses.back().second, pixel.color);
        return true;
    }

    QPoint findTexel(const Raster& frame, const Pixel& pixel, const PoseMatch& match) {
        constexpr int neighborMismatchCost = 2;
        const QPoint expected = pixel.position + match.poseOffset;
        std::optional<std::pair<int, QPoint>> best;
        for (const QPoint step : m_searchOffsets) {
            int cost = QPoint::dotProduct(step, step);
            if (best && cost >= best->first)
                break;
            const QPoint candidate = expected + step;
            if (match.pose->getPixel(candidate) != pixel.color)
                continue;
            for (const QPoint offset : m_neighborOffsets)
                if (!frame.getPixel(pixel.position + offset).isEquivalent(match.pose->getPixel(candidate + offset)))
                    cost += neighborMismatchCost;
            if (!best || cost < best->first)
                best = {cost, candidate + match.skinOffset};
        }
        return best ? best->second : findNearestTexel(pixel.color, expected + match.skinOffset);
    }

    /// Returns the used area of the skin, with width and height rounded up to multiples of 8.
    [[nodiscard]] QImage getSkinImage() const {
        return m_skin.toImage({0, 0, (m_usedSize.width() + 7) & ~7, (m_usedSize.height() + 7) & ~7});
    }

private:
    /// Allocates a rectangle of `size` by shelf packing. Returns its top left, or nullopt if the skin is full.
    std::optional<QPoint> allocateRect(QSize size, int gap, int rowWidth) {
        const QPoint topLeft = m_nextPosition.x() > 0 && m_nextPosition.x() + size.width() > rowWidth
                                   ? QPoint(0, m_usedSize.height() + gap)
                                   : m_nextPosition;
        if (!m_skin.rect().contains(QRect(topLeft, size)))
            return std::nullopt;
        m_nextPosition = topLeft + QPoint(size.width() + gap, 0);
        m_usedSize = m_usedSize.expandedTo(size + QSize(topLeft.x(), topLeft.y()));
        return topLeft;
    }

    void addTexel(QPoint texel, Rgba color) {
        m_skin.setPixel(texel, color);
        m_texelsByColor[std::bit_cast<uint32_t>(color)].push_back(texel);
    }

    /// Returns the texel of `color` that is nearest to `position`. Allocates a new texel if no pose has that colour.
    QPoint findNearestTexel(Rgba color, QPoint position) {
        if (const auto entry = m_texelsByColor.find(std::bit_cast<uint32_t>(color)); entry != m_texelsByColor.end())
            return std::ranges::min(entry->second, {},
                                    [&](QPoint texel) { return (texel - position).manhattanLength(); });
        const std::optional<QPoint> texel = allocateRect({1, 1}, 0, std::max(m_usedSize.width(), 32));
        if (!texel)
            throw Error(u"the frames have more colours than a skin can hold"_s,
                        u"Quantize the frames to a palette first"_s);
        addTexel(*texel, color);
        return *texel;
    }

    const std::vector<QPoint> m_searchOffsets = makeSearchOffsets(searchRadius);
    const std::vector<QPoint> m_neighborOffsets = makeSearchOffsets(1);
    Raster m_skin{QSize(limits::skinSide, limits::skinSide)};
    QSize m_usedSize{0, 0};
    QPoint m_nextPosition;
    std::vector<std::pair<Raster, QPoint>> m_poses; ///< Each pose with its offset from pixels to texels.
    std::map<uint32_t, std::vector<QPoint>> m_texelsByColor;
};

} // namespace

void extractSkinFromFrames(Sprite& sprite) {
    SkinExtractor extractor;
    bool hasPose = false;
    for (const Animation& animation : sprite.animations) {
        const auto firstFrame = std::ranges::find(animation.frames, false, [](const SourceFrame& frame) {
            return listPaintedPixels(frame.raster.pixels).empty();
        });
        if (firstFrame == animation.frames.end())
            continue;
        const std::vector<Pixel> pixels = listPaintedPixels(firstFrame->raster.pixels);
        if (extractor.findBestMatch(pixels).matchFraction < 0.5 &&
            !extractor.addPose(firstFrame->raster.pixels, pixels) && !hasPose)
            throw Error(u"the figure is larger than a skin's %1 pixels per side"_s.arg(limits::skinSide),
                        u"If the image is a sheet, import it again with the size of one frame"_s);
        hasPose = true;
    }
    if (!hasPose)
        throw Error(u"there is no skin and no frame to start from"_s, u"Paint or import one first"_s);

    std::vector<std::vector<std::pair<QPoint, QPoint>>> texels; // Pairs of pixel and texel, per frame.
    for (const Animation& animation : sprite.animations)
        for (const SourceFrame& frame : animation.frames) {
            const std::vector<Pixel> pixels = listPaintedPixels(frame.raster.pixels);
            const PoseMatch match = pixels.empty() ? PoseMatch() : extractor.findBestMatch(pixels);
            texels.emplace_back();
            for (const Pixel& pixel : pixels)
                texels.back().emplace_back(pixel.position, extractor.findTexel(frame.raster.pixels, pixel, match));
        }

    const QImage skin = extractor.getSkinImage();
    for (LinkedRaster* raster : sprite.getSkinRasters())
        *raster = {Raster(skin.size())};
    sprite.skins[0].raster = {Raster(skin)};
    sprite.map = {Raster(generateMap(skin))};
    auto frameTexels = texels.begin();
    for (Animation& animation : sprite.animations) {
        animation.tag.reset();
        for (SourceFrame& frame : animation.frames) {
            frame.guide = std::exchange(frame.raster, {Raster(frame.raster.pixels.size())});
            for (const auto& [pixel, texel] : *frameTexels++)
                frame.raster.pixels.setPixel(pixel, sprite.map.pixels.getPixel(texel));
        }
    }
}

} // namespace cel
