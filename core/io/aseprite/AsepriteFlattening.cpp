#include "core/io/aseprite/AsepriteFlattening.h"

#include "core/image/PixelRows.h"
#include "core/io/aseprite/AsepriteSprite.h"
#include "core/sprite/FrameSequenceValidation.h"

#include <QColorSpace>

#include <bit>

namespace cel {
namespace {

using Layer = AsepriteSprite::Layer;
using Cel = AsepriteSprite::Cel;

/// Blends `getColorAt(x, y)` onto the pixels of `canvas` within `area`. x and y are relative to the top left of `area`.
template <class ColorFunction>
void blendArea(QImage& canvas, QRect area, AsepriteBlend blend, int opacity, ColorFunction getColorAt) {
    const QRect clipped = area & canvas.rect();
    for (int y = clipped.top(); y <= clipped.bottom(); ++y) {
        const auto row = getWritableRow(canvas, y);
        for (int x = clipped.left(); x <= clipped.right(); ++x)
            row[x] = blendAsepritePixel(blend, row[x], getColorAt(x - area.x(), y - area.y()), opacity);
    }
}

/// Composites the cels of each frame. A stack is the list of cels and groups that are blended onto one canvas.
class Flattener {
public:
    explicit Flattener(const AsepriteSprite& sprite) : m_sprite(sprite) {
        for (const auto& [id, tileset] : sprite.tilesets)
            m_tilesetPixels[id] = tileset.pixels.decode();
        std::map<int, int> layerCounts;
        for (int i = 0; i < std::ssize(sprite.layers); ++i) {
            const Layer& layer = sprite.layers[i];
            m_stackIndices.push_back(layerCounts[getStackId(layer)]++);
            if (layer.visible && layer.type == Layer::LayerType::Group && sprite.header.compositesGroups)
                m_compositedGroups.push_back(i);
        }
    }

    QImage flatten(const AsepriteSprite::Frame& frame) {
        m_frame = &frame;
        m_stacks.clear();
        for (const int group : m_compositedGroups)
            m_stacks[getStackId(m_sprite.layers[group])].push_back({m_stackIndices[group], 0, group});
        for (const auto& [layer, cel] : frame.cels)
            m_stacks[getStackId(m_sprite.layers[layer])].push_back(
                {m_stackIndices[layer] + cel.zIndex, cel.zIndex, layer});
        return flattenStack(-1);
    }

private:
    /// Sort key of a cel or a group. Ascending order is bottom to top.
    struct DrawOrder {
        int order = 0;
        int zIndex = 0;
        int layer = 0;
        auto operator<=>(const DrawOrder&) const = default;
    };

    /// Returns the index of the group that `layer` is flattened into, or -1 for the frame itself.
    [[nodiscard]] int getStackId(const Layer& layer) const {
        return m_sprite.header.compositesGroups ? layer.parent : -1;
    }

    QImage flattenStack(int group) {
        QImage canvas = makeZeroedImage(m_sprite.header.size);
        std::vector<DrawOrder>& stack = m_stacks[group];
        std::ranges::sort(stack);
        for (const DrawOrder& entry : stack) {
            const Layer& layer = m_sprite.layers[entry.layer];
            if (layer.type == Layer::LayerType::Group) {
                const QImage image = flattenStack(entry.layer);
                blendArea(canvas, image.rect(), layer.blend, layer.opacity,
                          [&](int x, int y) { return getRow(image, y)[x]; });
            } else if (const Cel& cel = m_frame->cels.at(entry.layer); cel.tileFormat.byteCount > 0) {
                blendTiles(canvas, layer, cel);
            } else {
                const QByteArray pixels = cel.content.decode();
                blendArea(canvas, {cel.topLeft, cel.size}, layer.blend, multiplyLevels(cel.opacity, layer.opacity),
                          [&](int x, int y) { return getColor(pixels, qsizetype(y) * cel.size.width() + x, layer); });
            }
        }
        return canvas;
    }

    void blendTiles(QImage& canvas, const Layer& layer, const Cel& cel) const {
        const AsepriteSprite::Tileset& tileset = m_sprite.tilesets.at(layer.tilesetId);
        const QByteArray& pixels = m_tilesetPixels.at(layer.tilesetId);
        const QByteArray tileData = cel.content.decode();
        const AsepriteSprite::TileFormat& format = cel.tileFormat;
        const int width = tileset.tileSize.width();
        const int height = tileset.tileSize.height();
        // Clamps to a length beyond any canvas, so that the rectangle's coordinates fit in an int.
        const auto computeLength = [](qint64 tileCount, int tileLength) {
            return int(std::min<qint64>(tileCount * tileLength, 1 << 20));
        };
        const QRect area(cel.topLeft,
                         QSize(computeLength(cel.size.width(), width), computeLength(cel.size.height(), height)));
        blendArea(canvas, area, layer.blend, multiplyLevels(cel.opacity, layer.opacity), [&](int x, int y) {
            const qsizetype offset = (qsizetype(y / height) * cel.size.width() + x / width) * format.byteCount;
            quint32 tileValue = 0;
            for (int i = 0; i < format.byteCount; ++i)
                tileValue |= quint32(uint8_t(tileData[offset + i])) << 8 * i;
            const quint32 tile = (tileValue & format.indexMask) >> std::countr_zero(format.indexMask);
            QPoint position((tileValue & format.flipXMask) != 0 ? width - 1 - x % width : x % width,
                            (tileValue & format.flipYMask) != 0 ? height - 1 - y % height : y % height);
            if ((tileValue & format.swapAxesMask) != 0)
                position = position.transposed();
            if (tile >= tileset.tileCount || (tile == 0 && tileset.zeroIsEmpty) || position.x() >= width ||
                position.y() >= height)
                return glm::u8vec4(0);
            return getColor(pixels, (qsizetype(tile) * height + position.y()) * width + position.x(), layer);
        });
    }

    [[nodiscard]] glm::u8vec4 getColor(const QByteArray& pixels, qsizetype index, const Layer& layer) const {
        const int bitsPerPixel = m_sprite.header.bitsPerPixel;
        const uint8_t* bytes = reinterpret_cast<const uint8_t*>(pixels.constData()) + index * (bitsPerPixel / 8);
        if (bitsPerPixel == 32)
            return {bytes[0], bytes[1], bytes[2], bytes[3]};
        if (bitsPerPixel == 16)
            return {bytes[0], bytes[0], bytes[0], bytes[1]};
        const bool isTransparent = bytes[0] == m_sprite.header.transparentIndex && !layer.background;
        return isTransparent || bytes[0] >= m_frame->palette.size() ? glm::u8vec4(0) : m_frame->palette[bytes[0]];
    }

    const AsepriteSprite& m_sprite;
    std::map<quint32, QByteArray> m_tilesetPixels;
    /// Each layer's index in its stack. A z-index counts hidden layers, including those in hidden groups.
    std::vector<int> m_stackIndices;
    std::vector<int> m_compositedGroups;
    const AsepriteSprite::Frame* m_frame = nullptr;
    std::map<int, std::vector<DrawOrder>> m_stacks;
};

} // namespace

FrameSequence flattenAseprite(const QByteArray& bytes, ImageContent content) {
    const AsepriteSprite sprite = AsepriteSprite::read(bytes);
    Flattener flattener(sprite);
    FrameSequence frameSequence{.tags = sprite.tags};
    QColorSpace colorSpace;
    if (content == ImageContent::Color && !sprite.iccProfile.isEmpty())
        colorSpace = QColorSpace::fromIccProfile(sprite.iccProfile.toByteArray());
    for (const AsepriteSprite::Frame& frame : sprite.frames) {
        QImage image = flattener.flatten(frame);
        image.setColorSpace(colorSpace);
        applyColorProfile(image, content);
        frameSequence.frames.push_back({image, frame.duration});
    }
    checkPixelRatio(sprite.header.pixelRatio, frameSequence.warnings);
    clampTags(frameSequence);
    return frameSequence;
}

} // namespace cel
