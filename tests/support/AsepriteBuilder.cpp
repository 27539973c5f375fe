#include "tests/support/AsepriteBuilder.h"

namespace cel::test {
namespace {

QByteArray makeZeroBytes(int count) {
    return {count, '\0'};
}

/// Returns `bytes` as a zlib stream, without the 4-byte length that qCompress prepends.
QByteArray compressZlib(const QByteArray& bytes) {
    return qCompress(bytes).sliced(4);
}

QByteArray compressZlib(const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    return compressZlib(QByteArray(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes()));
}

QByteArray encodeUint16s(std::initializer_list<int> numbers) {
    QByteArray bytes;
    for (const int number : numbers)
        bytes += encodeLittleEndian(quint16(number));
    return bytes;
}

} // namespace

void AsepriteBuilder::addChunk(int type, const QByteArray& data) {
    m_frames.back().second += encodeLittleEndian(quint32(data.size() + 6), quint16(type)) + data;
}

int AsepriteBuilder::addLayer(const Layer& layer) {
    addChunk(0x2004, encodeUint16s({layer.flags, layer.type, layer.depth, 0, 0, layer.blend, layer.opacity, 0, 0}) +
                         makeZeroBytes(layer.type == 2 ? 4 : 0));
    return m_layerCount++;
}

void AsepriteBuilder::addCel(const Cel& cel, int type, const QByteArray& data) {
    addChunk(0x2005, encodeUint16s({cel.layer, cel.position.x(), cel.position.y()}) + char(cel.opacity) +
                         encodeUint16s({type, cel.zIndex}) + makeZeroBytes(5) + data);
}

void AsepriteBuilder::addCel(const Cel& cel, const QImage& image) {
    addCel(cel, 2, encodeUint16s({image.width(), image.height()}) + compressZlib(image));
}

void AsepriteBuilder::addImageLayer(const Layer& layer, const QImage& image, int zIndex) {
    addCel({.layer = addLayer(layer), .zIndex = zIndex}, image);
}

void AsepriteBuilder::addPalette(const std::vector<QRgb>& colors) {
    QByteArray data =
        encodeLittleEndian(quint32(colors.size()), quint32(0), quint32(colors.size() - 1)) + makeZeroBytes(8);
    for (const QRgb color : colors)
        data += makeZeroBytes(2) + char(qRed(color)) + char(qGreen(color)) + char(qBlue(color)) + char(qAlpha(color));
    addChunk(0x2019, data);
}

void AsepriteBuilder::addTileset(const QImage& tiles, int count) {
    const QByteArray pixels = compressZlib(tiles);
    addChunk(0x2023, encodeLittleEndian(0, 6, count) + encodeUint16s({tiles.width(), tiles.height() / count, 1}) +
                         makeZeroBytes(16) + encodeLittleEndian(quint32(pixels.size())) + pixels);
}

void AsepriteBuilder::addTiles(const Cel& cel, int columns, const std::vector<quint32>& tiles) {
    QByteArray numbers;
    for (const quint32 tile : tiles)
        numbers += encodeLittleEndian(tile);
    addCel(cel, 3,
           encodeUint16s({columns, int(tiles.size()) / columns, 32}) +
               encodeLittleEndian(0x1fffffffU, 0x80000000U, 0x40000000U, 0x20000000U) + makeZeroBytes(10) +
               compressZlib(numbers));
}

void AsepriteBuilder::addTag(const QByteArray& name, int from, int to, int direction) {
    addChunk(0x2018, encodeUint16s({1}) + makeZeroBytes(8) + encodeUint16s({from, to}) + char(direction) +
                         makeZeroBytes(12) + encodeUint16s({int(name.size())}) + name);
}

QByteArray AsepriteBuilder::toBytes() const {
    QByteArray file =
        encodeUint16s({0xa5e0, int(m_frames.size()), size.width(), size.height(), bitsPerPixel, flags, 0, 100}) +
        makeZeroBytes(8) + char(transparentIndex) + makeZeroBytes(99);
    for (const auto& [duration, chunks] : m_frames)
        file += encodeLittleEndian(quint32(chunks.size() + 16)) + encodeUint16s({0xf1fa, 0, duration}) +
                makeZeroBytes(6) + chunks;
    return encodeLittleEndian(quint32(file.size() + 4)) + file;
}

} // namespace cel::test
