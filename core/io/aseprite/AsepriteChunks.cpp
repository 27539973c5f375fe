#include "core/io/aseprite/AsepriteChunks.h"

#include "core/base/Limits.h"

namespace cel {
namespace {

using Colors = std::vector<glm::u8vec4>;

void setPaletteEntry(Colors& colors, size_t index, glm::u8vec4 color) {
    index = std::min(index, size_t(limits::paletteColors));
    colors.resize(std::max(colors.size(), index + 1), {0, 0, 0, 255});
    colors[index] = color;
}

void readNewPaletteChunk(ByteCursor chunk, Colors& colors) {
    chunk.readBytes(4); // The new palette size, which the entries imply.
    const quint32 first = chunk.read<quint32>();
    const quint32 last = chunk.read<quint32>();
    chunk.readBytes(8);
    for (size_t index = first; index <= last; ++index) {
        const bool hasName = (chunk.read<quint16>() & 1) != 0;
        const QByteArrayView color = chunk.readBytes(4);
        setPaletteEntry(colors, index, {color[0], color[1], color[2], color[3]});
        if (hasName)
            chunk.readBytes(chunk.read<quint16>());
    }
}

void readOldPaletteChunk(ByteCursor chunk, bool isSixBit, Colors& colors) {
    const auto expandTo8Bits = [&](uint8_t level) { return isSixBit ? uint8_t(level << 2 | level >> 4) : level; };
    size_t index = 0;
    for (int packetCount = chunk.read<quint16>(); packetCount > 0; --packetCount) {
        index += chunk.read<uint8_t>();
        for (int count = (chunk.read<uint8_t>() + 255) % 256 + 1; count > 0; --count) { // 0 means 256.
            const QByteArrayView color = chunk.readBytes(3);
            setPaletteEntry(colors, index++,
                            {expandTo8Bits(color[0]), expandTo8Bits(color[1]), expandTo8Bits(color[2]), 255});
        }
    }
}

/// Reads a frame or a chunk. Its length includes the four bytes of the length field.
ByteCursor readSizedBlock(ByteCursor& bytes) {
    return bytes.readSubrange(qsizetype(bytes.read<quint32>()) - 4);
}

} // namespace

bool isAseprite(QByteArrayView bytes) {
    return bytes.mid(4, 2) == "\xe0\xa5";
}

AsepriteHeader AsepriteHeader::read(ByteCursor& file) {
    ByteCursor bytes = file.readSubrange(128);
    AsepriteHeader header;
    bytes.readBytes(6); // The file's size, and the magic number.
    header.frameCount = bytes.read<quint16>();
    header.size = {bytes.read<quint16>(), bytes.read<quint16>()};
    header.bitsPerPixel = bytes.read<quint16>();
    const quint32 flags = bytes.read<quint32>();
    header.layersHaveOpacity = (flags & 1) != 0;
    header.compositesGroups = (flags & 2) != 0;
    header.duration = bytes.read<quint16>();
    bytes.readBytes(8);
    header.transparentIndex = bytes.read<uint8_t>();
    bytes.readBytes(3);
    header.colorCount = bytes.read<quint16>();
    header.pixelRatio = {bytes.read<uint8_t>(), bytes.read<uint8_t>()};
    return header;
}

AsepriteFrame AsepriteFrame::read(ByteCursor& file) {
    ByteCursor bytes = readSizedBlock(file);
    if (bytes.read<quint16>() != 0xf1fa)
        throw bytes.makeCorruptionError();
    AsepriteFrame frame;
    bytes.readBytes(2); // The old chunk count. It and the new count below are redundant with the frame's length.
    frame.duration = bytes.read<quint16>();
    bytes.readBytes(6);
    while (!bytes.atEnd()) {
        ByteCursor data = readSizedBlock(bytes);
        const auto type = AsepriteChunk::Type(data.read<quint16>());
        frame.chunks.push_back({type, data});
    }
    return frame;
}

void AsepritePalette::read(const AsepriteChunk& chunk) {
    using enum AsepriteChunk::Type;
    if (chunk.type == NewPalette)
        readNewPaletteChunk(chunk.data, m_newFormatColors);
    else if (chunk.type == OldPalette || chunk.type == SixBitPalette)
        readOldPaletteChunk(chunk.data, chunk.type == SixBitPalette, m_oldFormatColors);
}

std::vector<glm::u8vec4> AsepritePalette::colors() const {
    if (!m_newFormatColors.empty())
        return m_newFormatColors;
    const size_t count = m_declaredColorCount > 0 ? m_declaredColorCount : m_oldFormatColors.size();
    return {m_oldFormatColors.begin(), m_oldFormatColors.begin() + std::min(count, m_oldFormatColors.size())};
}

} // namespace cel
