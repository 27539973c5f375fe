#pragma once

#include "core/base/ByteCursor.h"

#include <QSize>
#include <glm/gtc/type_precision.hpp>

/// The parts of the Aseprite file format that the palette reader and the sprite reader share.
namespace cel {

/// Returns whether `bytes` has the magic number of an Aseprite file.
bool isAseprite(QByteArrayView bytes);

/// The 128-byte header of an Aseprite file.
struct AsepriteHeader {
    int frameCount = 0;
    QSize size;
    int bitsPerPixel = 0;
    bool layersHaveOpacity = false;
    bool compositesGroups = false; ///< Each group is flattened separately, with its own blend mode and opacity.
    int duration = 0;              ///< Default frame duration in milliseconds.
    /// Palette index of the transparent colour in an indexed sprite.
    int transparentIndex = 0;
    size_t colorCount = 0; ///< 0 if unspecified.
    QSize pixelRatio;      ///< Empty if unspecified.

    static AsepriteHeader read(ByteCursor& file);
};

/// One chunk of a frame, with its payload unparsed.
struct AsepriteChunk {
    enum class Type : quint16 {
        OldPalette = 0x0004,
        SixBitPalette = 0x0011,
        Layer = 0x2004,
        Cel = 0x2005,
        ColorProfile = 0x2007,
        Tags = 0x2018,
        NewPalette = 0x2019,
        Tileset = 0x2023,
    };
    Type type;
    ByteCursor data;
};

/// One frame of an Aseprite file, split into chunks.
struct AsepriteFrame {
    int duration = 0; ///< In milliseconds; 0 if unspecified.
    std::vector<AsepriteChunk> chunks;

    static AsepriteFrame read(ByteCursor& file);
};

/// Accumulates the palette from the chunks read so far.
class AsepritePalette {
public:
    explicit AsepritePalette(const AsepriteHeader& header) : m_declaredColorCount(header.colorCount) {}

    /// Applies `chunk` to the palette. Ignores a chunk of another type.
    void read(const AsepriteChunk& chunk);
    /// Returns the RGBA entries. A palette that exceeds `limits::paletteColors` is truncated to one entry more than the
    /// limit.
    [[nodiscard]] std::vector<glm::u8vec4> colors() const;

private:
    size_t m_declaredColorCount;
    std::vector<glm::u8vec4> m_newFormatColors;
    std::vector<glm::u8vec4> m_oldFormatColors;
};

} // namespace cel
