#include "core/io/image/ImageRowReader.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/io/image/ImageFile.h"

#include <QFile>
#include <png.h>

namespace cel {

// NOLINTBEGIN(modernize-avoid-setjmp-longjmp): libpng reports errors in no other way
struct ImageRowReader::Png {
    explicit Png(const QString& path) : file(path) {}
    ~Png() { png_destroy_read_struct(&png, &info, nullptr); }
    Q_DISABLE_COPY_MOVE(Png)

    /// Returns false unless the file is a non-interlaced 8-bit PNG that needs no colour conversion.
    bool readHeader() {
        if (!info || !file.open(QIODevice::ReadOnly))
            return false;
        if (setjmp(png_jmpbuf(png)) != 0)
            return false;
        png_set_read_fn(png, &file, [](png_structp decoder, png_bytep data, size_t size) {
            auto* source = static_cast<QFile*>(png_get_io_ptr(decoder));
            if (source->read(reinterpret_cast<char*>(data), qint64(size)) != qint64(size))
                png_error(decoder, "");
        });
        png_set_user_limits(png, limits::imageSide, limits::imageSide);
        png_read_info(png, info);
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        return png_get_valid(png, info, PNG_INFO_iCCP) == 0 && png_get_bit_depth(png, info) == 8 &&
               png_get_interlace_type(png, info) == PNG_INTERLACE_NONE;
    }

    bool read(QImage& rows, bool isLast) const {
        if (setjmp(png_jmpbuf(png)) != 0)
            return false;
        for (int y = 0; y < rows.height(); ++y)
            png_read_row(png, rows.scanLine(y), nullptr);
        if (isLast)
            png_read_end(png, nullptr);
        return true;
    }

    QFile file;
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp decoder, png_const_charp) { png_longjmp(decoder, 1); },
        [](png_structp, png_const_charp) {});
    png_infop info = png_create_info_struct(png);
};
// NOLINTEND(modernize-avoid-setjmp-longjmp)

ImageRowReader::ImageRowReader(const QString& path) : m_path(path), m_png(std::make_unique<Png>(path)) {
    checkReadable(path, limits::imageBytes);
    if (m_png->readHeader()) {
        m_size = {int(png_get_image_width(m_png->png, m_png->info)),
                  int(png_get_image_height(m_png->png, m_png->info))};
        return;
    }
    m_fullImage = loadSrgbImage(path);
    m_size = m_fullImage.size();
}

ImageRowReader::~ImageRowReader() = default;

QImage ImageRowReader::readRows(int rowCount) {
    const int top = std::exchange(m_nextRow, m_nextRow + rowCount);
    if (m_fullImage.isNull()) {
        QImage band(m_size.width(), rowCount, QImage::Format_RGBA8888);
        if (!band.isNull() && m_png->read(band, m_nextRow == m_size.height()))
            return band;
        m_fullImage = loadSrgbImage(m_path); // Throws with the cause of the failure.
    }
    return m_fullImage.copy(0, top, m_size.width(), rowCount);
}

} // namespace cel
