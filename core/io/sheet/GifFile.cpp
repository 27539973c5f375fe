#include "core/io/sheet/GifFile.h"

#include "core/base/Error.h"
#include "core/image/ContentBounds.h"
#include "core/image/PaletteExtraction.h"
#include "core/image/PixelRows.h"

#include <QHash>
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <bit>

namespace cel {
namespace {

/// The shared palette of a GIF's frames. Index 0 is transparent.
class GifPalette {
public:
    explicit GifPalette(const std::vector<QImage>& frames) {
        QRect bounds;
        for (const QImage& frame : frames)
            bounds |= computeContentBounds(frame);
        if (bounds.isEmpty())
            return;
        QImage stacked = makeZeroedImage({bounds.width(), bounds.height() * int(frames.size())});
        for (int i = 0; i < std::ssize(frames); ++i)
            copyPixels(frames[i].copy(bounds), stacked, {0, i * bounds.height()});
        for (const Rgb color : extractPalette(stacked, 255)) {
            m_oklabColors.push_back(oklab::fromRgb(color));
            m_table[m_oklabColors.size()] = {color.r, color.g, color.b};
        }
    }

    /// The result points into this object.
    ColorMapObject getColorMap() {
        const int bits = std::max(1, int(std::bit_width(m_oklabColors.size())));
        return {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = m_table.data()};
    }

    GifPixelType findIndex(glm::u8vec4 pixel) {
        if (pixel.a == 0)
            return 0;
        const Rgb color{pixel.r, pixel.g, pixel.b};
        GifPixelType& index = m_indexCache[color.toPacked()];
        if (index == 0) {
            const glm::dvec3 lab = oklab::fromRgb(color);
            const auto getSquaredDistance = [&](glm::dvec3 entry) { return glm::dot(entry - lab, entry - lab); };
            const auto nearest = std::ranges::min_element(m_oklabColors, {}, getSquaredDistance);
            index = GifPixelType(1 + (nearest - m_oklabColors.begin()));
        }
        return index;
    }

private:
    std::array<GifColorType, 256> m_table{};
    std::vector<glm::dvec3> m_oklabColors;
    QHash<uint32_t, GifPixelType> m_indexCache;
};

void checkGifResult(bool succeeded) {
    if (!succeeded)
        throw Error(u"the GIF cannot be encoded"_s);
}

int appendBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    auto* output = static_cast<QByteArray*>(gif->UserData);
    // An exception must not propagate through giflib.
    return tryInvoke([&] { output->append(QByteArrayView(bytes, count)); }) ? count : 0;
}

void writeLoopExtension(GifFileType* gif) {
    const std::array<GifByteType, 3> loopParameters{1, 0, 0};
    checkGifResult(
        EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) && EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
        EGifPutExtensionBlock(gif, loopParameters.size(), loopParameters.data()) && EGifPutExtensionTrailer(gif));
}

void writeGifFrame(GifFileType* gif, const QImage& frame, int delayCentiseconds, GifPalette& palette) {
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_BACKGROUND, .DelayTime = delayCentiseconds, .TransparentColor = 0};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    checkGifResult(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) &&
                   EGifPutImageDesc(gif, 0, 0, frame.width(), frame.height(), false, nullptr));
    std::vector<GifPixelType> line(frame.width());
    for (int y = 0; y < frame.height(); ++y) {
        std::ranges::transform(getRow(frame, y), line.begin(),
                               [&](glm::u8vec4 pixel) { return palette.findIndex(pixel); });
        checkGifResult(EGifPutLine(gif, line.data(), frame.width()) != GIF_ERROR);
    }
}

} // namespace

QByteArray encodeGif(const SheetAnimation& animation) {
    const std::vector<QImage>& frames = animation.layers.at({});
    GifPalette palette(frames);
    const ColorMapObject colorMap = palette.getColorMap();
    QByteArray bytes;
    const auto closeGif = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(closeGif)> gif(EGifOpen(&bytes, appendBytes, nullptr));
    checkGifResult(gif != nullptr);
    EGifSetGifVersion(gif.get(), true);
    checkGifResult(EGifPutScreenDesc(gif.get(), frames[0].width(), frames[0].height(), 8, 0, &colorMap) != GIF_ERROR);
    if (animation.loops)
        writeLoopExtension(gif.get());

    constexpr qint64 minDelay = 2; // In centiseconds. Browsers replace a shorter delay with 100 ms.
    qint64 pendingMs = 0;          // Carries the rounding error to the next frame.
    for (size_t i = 0; i < frames.size(); ++i) {
        pendingMs += animation.durations[i];
        const qint64 delayCentiseconds = std::clamp<qint64>((pendingMs + 5) / 10, minDelay, UINT16_MAX);
        pendingMs -= 10 * delayCentiseconds;
        writeGifFrame(gif.get(), frames[i], int(delayCentiseconds), palette);
    }
    gif.reset(); // Closing writes the GIF trailer.
    return bytes;
}

} // namespace cel
