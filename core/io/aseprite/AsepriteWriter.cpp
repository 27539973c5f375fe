#include "core/io/aseprite/AsepriteWriter.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/image/ContentBounds.h"
#include "core/image/PixelRows.h"
#include "core/io/aseprite/AsepriteChunks.h"

#include <QtEndian>

#include <algorithm>

namespace cel {
namespace {

using Type = AsepriteChunk::Type;

template <class Number>
QByteArray encodeLittleEndian(qint64 number) {
    QByteArray bytes(sizeof(Number), 0);
    qToLittleEndian(Number(number), bytes.data());
    return bytes;
}

// Encoders named after the field types in Aseprite's file specification.
constexpr auto byte = encodeLittleEndian<quint8>;
constexpr auto word = encodeLittleEndian<quint16>;
constexpr auto dword = encodeLittleEndian<quint32>;

QByteArray zeros(int count) {
    return {count, 0};
}

QByteArray encodeString(const QString& text) {
    const QByteArray bytes = text.left(UINT16_MAX / 3).toUtf8();
    return word(bytes.size()) + bytes;
}

/// Prefixes a file, a frame or a chunk with its length, which includes the four bytes of the length field.
QByteArray prependLength(const QByteArray& content) {
    return dword(content.size() + 4) + content;
}

QByteArray encodeChunk(Type type, const QByteArray& data) {
    return prependLength(word(qToUnderlying(type)) + data);
}

QByteArray encodeLayerChunk(const QString& name) {
    constexpr int visible = 1;
    constexpr int editable = 2;
    // The zeros specify a top-level image layer with normal blending.
    return encodeChunk(Type::Layer, word(editable | (name.isEmpty() ? visible : 0)) + zeros(10) + byte(255) + zeros(3) +
                                        encodeString(name.isEmpty() ? u"color"_s : name));
}

QByteArray encodeCelChunk(qsizetype layer, const QImage& image, QRect bounds) {
    constexpr int compressed = 2;
    const QImage cropped = image.copy(bounds);
    // Without Qt's four-byte length prefix, this is a zlib stream.
    const QByteArray pixels = qCompress(cropped.constBits(), cropped.sizeInBytes(), 2).mid(4);
    return encodeChunk(Type::Cel, word(layer) + word(bounds.x()) + word(bounds.y()) + byte(255) + word(compressed) +
                                      zeros(7) + word(bounds.width()) + word(bounds.height()) + pixels);
}

} // namespace

void AsepriteWriter::addAnimation(const SheetAnimation& animation) {
    const std::vector<QImage>& colors = animation.layers.at({});
    if (m_frames.empty()) {
        m_size = colors[0].size();
        for (const auto& [name, images] : animation.layers)
            m_layerNames << name;
    }
    const qint64 firstFrame = std::ssize(m_frames);
    constexpr int forward = 0;
    m_tags << word(firstFrame) + word(firstFrame + std::ssize(colors) - 1) + byte(forward) +
                  word(animation.loops ? 0 : 1) + zeros(10) + encodeString(animation.name);
    for (size_t i = 0; i < colors.size(); ++i) {
        Frame& frame = m_frames.emplace_back(std::clamp(animation.durations[i], 1, UINT16_MAX));
        collectPaletteColors(colors[i]);
        if (const QRect bounds = computeContentBounds(colors[i]); !bounds.isEmpty())
            for (const QString& layer : std::as_const(m_layerNames))
                frame.cels << encodeCelChunk(frame.cels.size(), animation.layers.at(layer)[i], bounds);
    }
}

void AsepriteWriter::collectPaletteColors(const QImage& image) {
    glm::u8vec4 previous(0);
    for (int y = 0; y < image.height() && m_palette.size() < limits::paletteColors; ++y)
        for (const glm::u8vec4 pixel : getRow(image, y))
            if (pixel.a > 0 && std::exchange(previous, pixel) != pixel && m_palette.size() < limits::paletteColors)
                m_palette.insert(qFromLittleEndian<quint32>(&pixel));
}

QByteArrayList AsepriteWriter::encodeLeadingChunks() const {
    QByteArrayList chunks;
    if (const qint64 count = std::ssize(m_palette); count > 0) {
        QByteArray palette = dword(count) + dword(0) + dword(count - 1) + zeros(8);
        for (const quint32 color : m_palette)
            palette += word(0) + dword(color);
        chunks << encodeChunk(Type::NewPalette, palette);
    }
    for (const QString& layer : m_layerNames)
        chunks << encodeLayerChunk(layer);
    return chunks << encodeChunk(Type::Tags, word(m_tags.size()) + zeros(8) + m_tags.join());
}

QByteArray AsepriteWriter::encode() const {
    constexpr int layersHaveOpacity = 1;
    const QByteArray squarePixels = byte(1) + byte(1);
    QByteArray file = word(0xa5e0) + word(std::ssize(m_frames)) + word(m_size.width()) + word(m_size.height()) +
                      word(32) + dword(layersHaveOpacity) + word(m_frames[0].duration) + zeros(12) +
                      word(std::ssize(m_palette)) + squarePixels + zeros(92);
    for (size_t i = 0; i < m_frames.size(); ++i) {
        const QByteArrayList chunks = i == 0 ? encodeLeadingChunks() + m_frames[i].cels : m_frames[i].cels;
        file += prependLength(word(0xf1fa) + word(chunks.size()) + word(m_frames[i].duration) + zeros(2) +
                              dword(chunks.size()) + chunks.join());
    }
    return prependLength(file);
}

} // namespace cel
