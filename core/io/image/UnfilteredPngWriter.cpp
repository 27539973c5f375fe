#include "core/io/image/UnfilteredPngWriter.h"

#include "core/base/Error.h"

#include <QScopeGuard>
#include <QtConcurrentRun>
#include <QtEndian>
#include <png.h>
#define ZLIB_CONST
#include <zlib.h>

namespace cel {

/// Byte-aligned deflate blocks without back-references to earlier bands, so that bands concatenate into one stream.
struct UnfilteredPngWriter::Band {
    QByteArray blocks;
    uLong checksum = 1;
    z_off_t length = 0; ///< Before compression.
};

namespace {

std::shared_ptr<UnfilteredPngWriter::Band> compressBand(const std::function<QImage()>& renderRows) {
    const Result<QImage> rows = tryInvoke(std::cref(renderRows));
    z_stream stream{};
    if (!rows || rows->isNull() || deflateInit2(&stream, 2, Z_DEFLATED, -14, 4, Z_DEFAULT_STRATEGY) != Z_OK)
        return nullptr;
    const auto cleanupGuard = qScopeGuard([&] { deflateEnd(&stream); });
    auto band = std::make_shared<UnfilteredPngWriter::Band>();
    const auto deflateBytes = [&](const uchar* bytes, int count, int flush) {
        band->checksum = adler32(band->checksum, bytes, count);
        band->length += count;
        stream.next_in = bytes;
        stream.avail_in = count;
        std::array<uchar, 16384> output; // NOLINT(cppcoreguidelines-pro-type-member-init): it is only written to
        do {
            stream.next_out = output.data();
            stream.avail_out = output.size();
            deflate(&stream, flush);
            band->blocks.append(QByteArrayView(output.data(), stream.next_out));
        } while (stream.avail_out == 0);
    };
    for (int y = 0; y < rows->height(); ++y) {
        constexpr uchar filter = PNG_FILTER_VALUE_NONE;
        deflateBytes(&filter, 1, Z_NO_FLUSH);
        deflateBytes(rows->constScanLine(y), 4 * rows->width(), y + 1 < rows->height() ? Z_NO_FLUSH : Z_SYNC_FLUSH);
    }
    return band;
}

QByteArray writePngContainer(QSize size, const QByteArray& stream) {
    QByteArray bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto cleanupGuard = qScopeGuard([&] { png_destroy_write_struct(&png, &info); });
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): libpng reports errors in no other way
    if (!info || setjmp(png_jmpbuf(png)) != 0)
        throw Error(u"the image cannot be encoded"_s);
    const auto appendOutput = [](png_structp encoder, png_bytep data, size_t count) {
        static_cast<QByteArray*>(png_get_io_ptr(encoder))->append(QByteArrayView(data, qsizetype(count)));
    };
    png_set_write_fn(png, &bytes, appendOutput, [](png_structp) {});
    png_set_IHDR(png, info, size.width(), size.height(), 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    constexpr qsizetype maxChunkSize = 1 << 20; // Some decoders reject very long chunks.
    for (qsizetype offset = 0; offset < stream.size(); offset += maxChunkSize)
        png_write_chunk(png, png_const_bytep("IDAT"), png_const_bytep(stream.constData() + offset),
                        std::min(maxChunkSize, stream.size() - offset));
    png_write_chunk(png, png_const_bytep("IEND"), nullptr, 0);
    return bytes;
}

} // namespace

UnfilteredPngWriter::~UnfilteredPngWriter() {
    for (auto& band : m_bands)
        std::ignore = tryInvoke([&] { band.waitForFinished(); });
}

void UnfilteredPngWriter::addBand(std::function<QImage()> renderRows) {
    m_bands.push_back(QtConcurrent::run(compressBand, std::move(renderRows)));
}

QByteArray UnfilteredPngWriter::finishEncoding() {
    QByteArray stream = "\x78\x5e"_ba; // RFC 1950: deflate, at a fast level.
    uLong checksum = 1;
    for (const auto& future : m_bands) {
        const std::shared_ptr<Band> band = future.result();
        if (!band)
            throw std::bad_alloc();
        stream += band->blocks;
        checksum = adler32_combine(checksum, band->checksum, band->length);
    }
    stream += "\x03\x00"_ba; // An empty last block.
    const quint32_be trailer{quint32(checksum)};
    return writePngContainer(m_size, stream.append(reinterpret_cast<const char*>(&trailer), sizeof trailer));
}

std::vector<QRect> UnfilteredPngWriter::listBands(QSize size) {
    constexpr int maxBandPixels = 1 << 18;
    const int rows = std::max(1, maxBandPixels / std::max(1, size.width()) / 16) * 16;
    std::vector<QRect> bands;
    for (int top = 0; top < size.height(); top += rows)
        bands.emplace_back(0, top, size.width(), std::min(rows, size.height() - top));
    return bands;
}

QByteArray encodeUnfilteredPng(const QImage& image) {
    UnfilteredPngWriter writer(image.size());
    for (const QRect band : UnfilteredPngWriter::listBands(image.size()))
        writer.addBand([&image, band] {
            return QImage(image.constScanLine(band.top()), band.width(), band.height(), image.bytesPerLine(),
                          image.format());
        });
    return writer.finishEncoding();
}

} // namespace cel
