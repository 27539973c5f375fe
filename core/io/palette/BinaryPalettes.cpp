#include "core/io/palette/BinaryPalettes.h"

#include "core/base/ByteCursor.h"
#include "core/base/Limits.h"
#include "core/io/aseprite/AsepriteChunks.h"

#include <QDataStream>
#include <QIODevice>

namespace cel {
namespace {

Rgb readRgb(ByteCursor bytes) {
    return {bytes.read<uint8_t>(), bytes.read<uint8_t>(), bytes.read<uint8_t>()};
}

glm::dvec3 readFloats(ByteCursor& bytes) {
    return {bytes.read<float>(), bytes.read<float>(), bytes.read<float>()};
}

/// CIE L*a*b* under D50, with L from 0 to 100, by way of XYZ and the Bradford-adapted sRGB matrix.
glm::dvec3 labToSrgb(glm::dvec3 lab) {
    constexpr double knee = 6.0 / 29;
    const double y = (lab.x + 16) / 116;
    glm::dvec3 xyz(y + lab.y / 500, y, y - lab.z / 200);
    for (int i = 0; i < 3; ++i)
        xyz[i] = xyz[i] > knee ? xyz[i] * xyz[i] * xyz[i] : 3 * knee * knee * (xyz[i] - 4.0 / 29);
    const glm::dmat3 rows{
        {3.1338561, -1.6168667, -0.4906146}, {-0.9787684, 1.9161415, 0.0334540}, {0.0719453, -0.2289914, 1.4052427}};
    return linearToSrgb(xyz * glm::dvec3(0.96422, 1, 0.82521) * rows);
}

glm::dvec3 readSwatch(ByteCursor block) {
    block.readBytes(qsizetype(2) * block.read<quint16>()); // Skips the swatch's name.
    const QByteArray model = block.readBytes(4).toByteArray().trimmed().toLower();
    if (model == "rgb")
        return readFloats(block);
    if (model == "gray")
        return glm::dvec3(block.read<float>());
    if (model == "lab")
        return labToSrgb(readFloats(block) * glm::dvec3(100, 1, 1));
    if (model != "cmyk")
        throw Error(u"a swatch has an unknown colour model"_s, u"Convert the swatches to RGB"_s);
    const glm::dvec3 cmy = readFloats(block);
    return (1.0 - cmy) * (1.0 - block.read<float>());
}

} // namespace

void appendPaletteColor(Palette& palette, Rgb color) {
    if (palette.size() >= limits::paletteColors)
        throw Error(u"there are more than %1 colours"_s.arg(limits::paletteColors), u"Use a smaller palette"_s);
    palette.push_back(color);
}

Palette readRiffPalette(const QByteArray& bytes) {
    ByteCursor file(bytes, false);
    file.readBytes(12); // "RIFF", the file's length, and "PAL ".
    while (file.readBytes(4) != "data")
        file.readBytes((qsizetype(file.read<quint32>()) + 1) & ~1);
    file.readBytes(6); // The chunk's length, and a version.
    Palette palette;
    for (int count = file.read<quint16>(); count > 0; --count)
        appendPaletteColor(palette, readRgb(file.readSubrange(4)));
    return palette;
}

Palette readAdobeTable(const QByteArray& bytes, bool& hasAlpha) {
    ByteCursor file(bytes, true);
    Palette palette(limits::paletteColors);
    for (Rgb& color : palette)
        color = readRgb(file.readSubrange(3));
    if (const size_t count = file.atEnd() ? 0 : file.read<quint16>(); count > 0 && count < palette.size())
        palette.resize(count);
    // Some writers store 0 in this field for "no transparent index".
    const size_t transparentIndex = file.atEnd() ? 0 : file.read<quint16>();
    hasAlpha = transparentIndex > 0 && transparentIndex < palette.size();
    return palette;
}

Palette readAdobeSwatches(const QByteArray& bytes) {
    constexpr quint16 colorBlock = 1;
    ByteCursor file(bytes, true);
    file.readBytes(8); // "ASEF", and a version.
    Palette palette;
    for (quint32 blocks = file.read<quint32>(); blocks > 0; --blocks) {
        const quint16 type = file.read<quint16>();
        const ByteCursor block = file.readSubrange(file.read<quint32>());
        if (type != colorBlock)
            continue;
        const glm::dvec3 color = readSwatch(block);
        if (!std::isfinite(color.r + color.g + color.b))
            throw Error(u"swatch %1 is not a number"_s.arg(palette.size() + 1), u"Save the swatches again"_s);
        appendPaletteColor(palette, Rgb::fromNormalized(color));
    }
    return palette;
}

Palette readAsepritePalette(const QByteArray& bytes, bool& hasAlpha) {
    ByteCursor file(bytes, false);
    AsepritePalette stored(AsepriteHeader::read(file));
    for (const AsepriteChunk& chunk : AsepriteFrame::read(file).chunks)
        stored.read(chunk);
    Palette palette;
    for (const glm::u8vec4 color : stored.colors()) {
        appendPaletteColor(palette, {color.r, color.g, color.b});
        hasAlpha = hasAlpha || color.a < 255;
    }
    return palette;
}

QByteArray writeAdobeTable(const Palette& palette) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (size_t i = 0; i < limits::paletteColors; ++i) {
        const Rgb color = i < palette.size() ? palette[i] : Rgb();
        out << color.r << color.g << color.b;
    }
    out << quint16(palette.size()) << quint16(0xffff); // No transparent index.
    return bytes;
}

QByteArray writeAdobeSwatches(const Palette& palette) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out.writeRawData("ASEF", 4);
    out << quint16(1) << quint16(0) << quint32(palette.size());
    for (const Rgb color : palette) {
        const QString name = color.toHex() + QChar::Null;
        out << quint16(1) << quint32(2 + 2 * name.size() + 4 + 12 + 2) << quint16(name.size());
        for (const QChar character : name)
            out << quint16(character.unicode());
        out.writeRawData("RGB ", 4);
        // A normal colour, not a spot colour.
        out << color.toNormalized().r << color.toNormalized().g << color.toNormalized().b << quint16(2);
    }
    return bytes;
}

} // namespace cel
