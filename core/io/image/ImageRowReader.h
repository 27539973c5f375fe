#pragma once

#include <QImage>

#include <memory>

namespace cel {

/// Reads an image's rows from top to bottom, with the same result as loadSrgbImage(). An 8-bit, non-interlaced PNG is
/// decoded incrementally, so that the first rows can be processed early.
class ImageRowReader {
public:
    explicit ImageRowReader(const QString& path);
    ~ImageRowReader();
    Q_DISABLE_COPY_MOVE(ImageRowReader)

    [[nodiscard]] QSize size() const { return m_size; }
    /// Returns the next `rowCount` rows as an RGBA8888 image.
    QImage readRows(int rowCount);

private:
    struct Png;

    QString m_path;
    QSize m_size;
    std::unique_ptr<Png> m_png;
    QImage m_fullImage;
    int m_nextRow = 0;
};

} // namespace cel
