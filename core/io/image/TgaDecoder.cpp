#include "core/io/image/TgaDecoder.h"

#include "core/base/ByteCursor.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"

namespace cel {
namespace {

enum class TgaType : uint8_t { ColorMapped = 1, TrueColor = 2, Gray = 3 };

constexpr int runLengthFlag = 8;
constexpr int rightToLeftFlag = 0x10;
constexpr int topToBottomFlag = 0x20;

glm::u8vec4 readColor(ByteCursor& file, int bitDepth, bool gray) {
    const QByteArrayView bytes = file.readBytes((bitDepth + 7) / 8);
    if (gray)
        return {bytes[0], bytes[0], bytes[0], bitDepth == 16 ? bytes[1] : 255};
    if (bitDepth > 16)
        return {bytes[2], bytes[1], bytes[0], bitDepth == 32 ? bytes[3] : 255};
    const int packed = qFromLittleEndian<quint16>(bytes.data());
    const glm::ivec3 levels = glm::ivec3(packed >> 10, packed >> 5, packed) & 31;
    return {(levels * 255 + 15) / 31, 255};
}

bool isColorDepth(int bitDepth) {
    return bitDepth == 15 || bitDepth == 16 || bitDepth == 24 || bitDepth == 32;
}

} // namespace

QImage decodeTga(QByteArrayView bytes) {
    ByteCursor file(bytes, false);
    const int idLength = file.read<uint8_t>();
    const bool hasColorMap = file.read<uint8_t>() != 0;
    const int imageType = file.read<uint8_t>();
    const int firstMapIndex = file.read<quint16>();
    const int mapLength = file.read<quint16>();
    const int mapBitDepth = file.read<uint8_t>();
    file.readBytes(4); // Skips the screen origin.
    const QSize size{file.read<quint16>(), file.read<quint16>()};
    const int bitDepth = file.read<uint8_t>();
    const int descriptor = file.read<uint8_t>();
    file.readBytes(idLength);

    const auto type = TgaType(imageType & ~runLengthFlag);
    const bool validDepth = type == TgaType::TrueColor ? isColorDepth(bitDepth) : bitDepth == 8 || bitDepth == 16;
    if (type < TgaType::ColorMapped || type > TgaType::Gray || !validDepth || size.isEmpty() ||
        (hasColorMap && !isColorDepth(mapBitDepth)))
        throw Error(
            u"the TGA header is invalid (image type %1, %2 bits per pixel, %3)"_s.arg(imageType).arg(bitDepth).arg(
                formatSize(size)),
            u"Save it again as PNG"_s);
    checkImageSize(size);
    std::vector<glm::u8vec4> colorMap(hasColorMap ? mapLength : 0);
    for (glm::u8vec4& color : colorMap)
        color = readColor(file, mapBitDepth, false);
    const auto readPixel = [&] {
        if (type != TgaType::ColorMapped)
            return readColor(file, bitDepth, type == TgaType::Gray);
        const int index = (bitDepth == 8 ? file.read<uint8_t>() : file.read<quint16>()) - firstMapIndex;
        if (index < 0 || index >= std::ssize(colorMap))
            throw file.makeCorruptionError(
                u"the colour index %1 is outside the colour map"_s.arg(index + firstMapIndex));
        return colorMap[index];
    };

    const qsizetype pixelCount = qsizetype(size.width()) * size.height();
    if (pixelCount > 64 * file.remaining().size()) // The shortest packet has 2 bytes, and holds at most 128 pixels.
        throw file.makeCorruptionError();
    QImage image = makeZeroedImage(size);
    const std::span pixels(reinterpret_cast<glm::u8vec4*>(image.bits()), size_t(pixelCount));
    for (std::span remaining = pixels; !remaining.empty();) {
        const int packetHeader = (imageType & runLengthFlag) != 0 ? file.read<uint8_t>() : 0x7f;
        const std::span packet = remaining.first(std::min<size_t>((packetHeader & 0x7f) + 1, remaining.size()));
        if ((packetHeader & 0x80) != 0)
            std::ranges::fill(packet, readPixel());
        else
            std::ranges::generate(packet, readPixel);
        remaining = remaining.subspan(packet.size());
    }
    // A header with no attribute bits over a fourth byte that is always 0 describes padding, not transparency.
    if ((descriptor & 0x0f) == 0 && std::ranges::all_of(pixels, [](glm::u8vec4 pixel) { return pixel.a == 0; }))
        for (glm::u8vec4& pixel : pixels)
            pixel.a = 255;
    Qt::Orientations flips;
    flips.setFlag(Qt::Horizontal, (descriptor & rightToLeftFlag) != 0);
    flips.setFlag(Qt::Vertical, (descriptor & topToBottomFlag) == 0);
    return std::move(image).flipped(flips);
}

} // namespace cel
