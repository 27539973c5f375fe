#include "core/io/aseprite/AsepriteSprite.h"

#include "core/base/Limits.h"
#include "core/sprite/FrameSequenceValidation.h"

#include <zlib.h>

namespace cel {
namespace {

using LayerType = AsepriteSprite::Layer::LayerType;

Error makeUnknownValueError(const QString& fieldName, int value) {
    return Error(u"%1 %2 is unknown"_s.arg(fieldName).arg(value), u"Export a sheet from Aseprite, and use that"_s);
}

QString readName(ByteCursor& chunk) {
    return QString::fromUtf8(chunk.readBytes(chunk.read<quint16>()));
}

qint64 computeArea(QSize size) {
    return qint64(size.width()) * size.height();
}

/// Parses and validates the chunks of all frames into an AsepriteSprite.
class SpriteReader {
public:
    AsepriteSprite read(ByteCursor file) {
        const AsepriteHeader& header = m_sprite.header = AsepriteHeader::read(file);
        if (header.bitsPerPixel != 8 && header.bitsPerPixel != 16 && header.bitsPerPixel != 32)
            throw makeUnknownValueError(u"the colour depth"_s, header.bitsPerPixel);
        checkFrameLimits(header.frameCount, header.size);
        AsepritePalette palette(header);
        for (int i = 0; i < header.frameCount; ++i) {
            const AsepriteFrame rawFrame = AsepriteFrame::read(file);
            m_sprite.frames.push_back({std::max(1, rawFrame.duration > 0 ? rawFrame.duration : header.duration)});
            for (const AsepriteChunk& chunk : rawFrame.chunks) {
                palette.read(chunk);
                readChunk(chunk);
            }
            if (header.bitsPerPixel == 8)
                m_sprite.frames.back().palette = palette.colors();
            addPixelCost(m_compositedGroupCount * computeArea(header.size));
        }
        return std::move(m_sprite);
    }

private:
    void readColorProfile(ByteCursor chunk) {
        constexpr quint16 embeddedIcc = 2;
        if (chunk.read<quint16>() != embeddedIcc)
            return;
        chunk.readBytes(14); // The flags, a gamma and reserved bytes.
        m_sprite.iccProfile = chunk.readBytes(chunk.read<quint32>());
    }

    void readChunk(const AsepriteChunk& chunk) {
        using enum AsepriteChunk::Type;
        if (chunk.type == ColorProfile)
            readColorProfile(chunk.data);
        else if (chunk.type == Layer)
            readLayer(chunk.data);
        else if (chunk.type == Cel)
            readCel(chunk.data);
        else if (chunk.type == Tileset)
            readTileset(chunk.data);
        else if (chunk.type == Tags)
            readTags(chunk.data);
    }

    /// Adds `pixelCount` to the pixels that flattening must process. Throws Error if the total exceeds
    /// `limits::celPixels`.
    void addPixelCost(qint64 pixelCount) {
        m_pixelCost += pixelCount;
        if (m_pixelCost > limits::celPixels)
            throw Error(u"the layers have more than the limit of %1 pixels in total"_s.arg(limits::celPixels),
                        u"Flatten the sprite, or split it into several"_s);
    }

    static AsepriteSprite::EncodedPixels makeEncodedPixels(ByteCursor bytes, double count, int elementSize,
                                                           bool compressed) {
        constexpr double maxCompressionRatio = 1032; // The upper bound for Deflate.
        if (count * elementSize > double(bytes.remaining().size()) * (compressed ? maxCompressionRatio : 1))
            throw bytes.makeCorruptionError();
        if (count > double(limits::framePixels))
            throw Error(u"a cel or a tileset has more than the limit of %1 pixels"_s.arg(limits::framePixels),
                        u"Crop it"_s);
        return {bytes, qsizetype(count) * elementSize, compressed};
    }

    void readLayer(ByteCursor chunk) {
        constexpr int visibleFlag = 1;
        constexpr int backgroundFlag = 8;
        constexpr int referenceFlag = 64;
        std::vector<AsepriteSprite::Layer>& layers = m_sprite.layers;
        if (layers.size() > UINT16_MAX) // A cel's layer index has 16 bits.
            throw chunk.makeCorruptionError();
        const int flags = chunk.read<quint16>();
        const int layerType = chunk.read<quint16>();
        AsepriteSprite::Layer layer{
            .type = LayerType(layerType), .parent = int(layers.size()) - 1, .depth = chunk.read<quint16>()};
        chunk.readBytes(4);
        const int blend = chunk.read<quint16>();
        const int opacity = chunk.read<uint8_t>();
        chunk.readBytes(3);
        readName(chunk);
        if (layer.type == LayerType::Tilemap)
            layer.tilesetId = chunk.read<quint32>();

        if (layer.depth > limits::layerDepth)
            throw Error(u"groups are nested more than %1 deep"_s.arg(limits::layerDepth), u"Flatten some"_s);
        while (layer.parent >= 0 && layers[layer.parent].depth >= layer.depth)
            layer.parent = layers[layer.parent].parent;
        if (layer.parent < 0 ? layer.depth > 0 : layers[layer.parent].type != LayerType::Group)
            throw chunk.makeCorruptionError(u"a layer's parent is not a group"_s);
        layer.visible = (layer.parent < 0 || layers[layer.parent].visible) && (flags & visibleFlag) != 0 &&
                        (flags & referenceFlag) == 0;
        layer.background = (flags & backgroundFlag) != 0;
        if (layer.visible && layerType > int(LayerType::Tilemap))
            throw makeUnknownValueError(u"the layer type"_s, layerType);
        const bool isGroup = layer.type == LayerType::Group;
        if (layer.visible && !layer.background && (!isGroup || m_sprite.header.compositesGroups)) {
            if (blend > int(AsepriteBlend::Divide))
                throw makeUnknownValueError(u"the blend mode"_s, blend);
            layer.blend = AsepriteBlend(blend);
            layer.opacity = m_sprite.header.layersHaveOpacity ? opacity : 255;
            m_compositedGroupCount += isGroup ? 1 : 0;
        }
        layers.push_back(layer);
    }

    void readCel(ByteCursor chunk) {
        enum Type : quint16 { Raw, Linked, Compressed, Tilemap };
        const int layerIndex = chunk.read<quint16>();
        if (layerIndex >= std::ssize(m_sprite.layers))
            throw chunk.makeCorruptionError(u"a cel references layer %1, which does not exist"_s.arg(layerIndex));
        const AsepriteSprite::Layer& layer = m_sprite.layers[layerIndex];
        if (!layer.visible || layer.type == LayerType::Group)
            return;
        AsepriteSprite::Cel cel{.topLeft = {chunk.read<qint16>(), chunk.read<qint16>()},
                                .opacity = chunk.read<uint8_t>()};
        const int type = chunk.read<quint16>();
        cel.zIndex = chunk.read<qint16>();
        chunk.readBytes(5);
        if (type > Tilemap)
            throw makeUnknownValueError(u"the cel type"_s, type);
        if (type == Linked) {
            const size_t linkedFrame = chunk.read<quint16>();
            if (linkedFrame + 1 >= m_sprite.frames.size() || !m_sprite.frames[linkedFrame].cels.contains(layerIndex))
                throw chunk.makeCorruptionError(
                    u"a cel is linked to a cel in frame %1 that does not exist"_s.arg(linkedFrame + 1));
            const AsepriteSprite::Cel& original = m_sprite.frames[linkedFrame].cels.at(layerIndex);
            cel.size = original.size;
            cel.tileFormat = original.tileFormat;
            cel.content = original.content;
        } else {
            cel.size = {chunk.read<quint16>(), chunk.read<quint16>()};
            if (type == Tilemap)
                cel.tileFormat = readTileFormat(chunk);
            const int elementSize = type == Tilemap ? cel.tileFormat.byteCount : m_sprite.header.bitsPerPixel / 8;
            cel.content = makeEncodedPixels(chunk, double(computeArea(cel.size)), elementSize, type != Raw);
        }
        const bool isTilemap = cel.tileFormat.byteCount > 0;
        if (isTilemap && !m_sprite.tilesets.contains(layer.tilesetId))
            throw Error(u"a tilemap's tileset is not in the file"_s, u"Embed the tileset, or convert the layer"_s);
        addPixelCost(std::max(computeArea(cel.size), isTilemap ? computeArea(m_sprite.header.size) : 0));
        m_sprite.frames.back().cels[layerIndex] = cel;
    }

    static AsepriteSprite::TileFormat readTileFormat(ByteCursor& chunk) {
        const int bits = chunk.read<quint16>();
        if (bits != 8 && bits != 16 && bits != 32)
            throw makeUnknownValueError(u"the tile depth"_s, bits);
        const AsepriteSprite::TileFormat format{bits / 8, chunk.read<quint32>(), chunk.read<quint32>(),
                                                chunk.read<quint32>(), chunk.read<quint32>()};
        if (format.indexMask == 0)
            throw chunk.makeCorruptionError();
        chunk.readBytes(10);
        return format;
    }

    void readTileset(ByteCursor chunk) {
        constexpr quint32 linkedFlag = 1;
        constexpr quint32 embeddedFlag = 2;
        constexpr quint32 zeroIsEmptyFlag = 4;
        const quint32 id = chunk.read<quint32>();
        const quint32 flags = chunk.read<quint32>();
        AsepriteSprite::Tileset tileset{.tileCount = chunk.read<quint32>(),
                                        .zeroIsEmpty = (flags & zeroIsEmptyFlag) != 0};
        tileset.tileSize = {chunk.read<quint16>(), chunk.read<quint16>()};
        chunk.readBytes(16);
        readName(chunk);
        chunk.readBytes((flags & linkedFlag) != 0 ? 8 : 0);
        if ((flags & embeddedFlag) == 0)
            return;
        if (tileset.tileSize.isEmpty())
            throw chunk.makeCorruptionError();
        const double pixelCount = double(computeArea(tileset.tileSize)) * tileset.tileCount;
        const ByteCursor pixels = chunk.readSubrange(chunk.read<quint32>());
        tileset.pixels = makeEncodedPixels(pixels, pixelCount, m_sprite.header.bitsPerPixel / 8, true);
        addPixelCost(qint64(pixelCount));
        m_sprite.tilesets[id] = tileset;
    }

    void readTags(ByteCursor chunk) {
        const int count = chunk.read<quint16>();
        chunk.readBytes(8);
        for (int i = 0; i < count; ++i) {
            FrameSequence::Tag tag{.from = chunk.read<quint16>(), .to = chunk.read<quint16>()};
            const auto direction = FrameSequence::Direction(chunk.read<uint8_t>());
            if (direction <= FrameSequence::Direction::PingPongReverse)
                tag.direction = direction;
            tag.repeatCount = chunk.read<quint16>();
            chunk.readBytes(10); // Reserved bytes, and the tag's colour.
            tag.name = readName(chunk);
            m_sprite.tags.push_back(tag);
        }
    }

    AsepriteSprite m_sprite;
    qint64 m_pixelCost = 0;
    int m_compositedGroupCount = 0;
};

} // namespace

QByteArray AsepriteSprite::EncodedPixels::decode() const {
    const QByteArrayView encoded = bytes.remaining();
    if (!compressed || size == 0)
        return encoded.first(size).toByteArray();
    QByteArray decoded(size, Qt::Uninitialized);
    auto length = uLongf(size);
    if (uncompress(reinterpret_cast<Bytef*>(decoded.data()), &length, reinterpret_cast<const Bytef*>(encoded.data()),
                   uLong(encoded.size())) != Z_OK ||
        qsizetype(length) != size)
        throw bytes.makeCorruptionError(u"the compressed pixels are damaged"_s);
    return decoded;
}

AsepriteSprite AsepriteSprite::read(const QByteArray& bytes) {
    return SpriteReader().read({bytes, false});
}

} // namespace cel
