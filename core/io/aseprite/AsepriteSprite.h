#pragma once

#include "core/io/aseprite/AsepriteBlend.h"
#include "core/io/aseprite/AsepriteChunks.h"
#include "core/sprite/FrameSequence.h"

#include <map>

namespace cel {

/// The parsed content of an Aseprite file, with its pixels still encoded. It references the file's bytes, which must
/// outlive it.
struct AsepriteSprite {
    /// Pixel or tile data that is not yet decoded.
    struct EncodedPixels {
        ByteCursor bytes;
        qsizetype size = 0; ///< Decoded size in bytes.
        bool compressed = true;

        /// Returns the decompressed data. Throws Error if it is damaged.
        [[nodiscard]] QByteArray decode() const;
    };
    struct Layer {
        enum class LayerType : uint8_t { Image, Group, Tilemap };
        LayerType type{};
        /// Index of the parent group in `layers`, or -1.
        int parent = -1;
        int depth = 0;
        bool visible = true; ///< The layer and all its ancestors are visible, and it is not a reference layer.
        bool background = false;
        AsepriteBlend blend{};
        int opacity = 255;
        quint32 tilesetId = 0;
    };
    struct Tileset {
        QSize tileSize;
        quint32 tileCount = 0;
        bool zeroIsEmpty = true;
        EncodedPixels pixels; ///< The tiles, stacked vertically.
    };
    /// The size and the bit masks of a tilemap's entries.
    struct TileFormat {
        int byteCount = 0; ///< Per entry; 0 for an image cel.
        quint32 indexMask = 0;
        quint32 flipXMask = 0;
        quint32 flipYMask = 0;
        quint32 swapAxesMask = 0;
    };
    struct Cel {
        QPoint topLeft;
        int opacity = 255;
        int zIndex = 0;
        QSize size; ///< In pixels, or in tiles for a tilemap.
        TileFormat tileFormat;
        EncodedPixels content;
    };
    struct Frame {
        /// In milliseconds.
        int duration = 0;
        std::map<int, Cel> cels; ///< By layer index; visible layers only.
        std::vector<glm::u8vec4> palette;
    };

    AsepriteHeader header;
    std::vector<Layer> layers; ///< Bottom to top, each group before its children.
    std::map<quint32, Tileset> tilesets;
    std::vector<Frame> frames;
    std::vector<FrameSequence::Tag> tags;
    QByteArrayView iccProfile; ///< Empty if the file has no profile.

    /// Parses `bytes` and validates every size and reference, or throws Error. Compressed data is validated only by
    /// decode().
    static AsepriteSprite read(const QByteArray& bytes);
};

} // namespace cel
