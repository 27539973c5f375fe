#pragma once

#include "core/image/Raster.h"

namespace cel {

/// One frame of an image file.
struct ImageSource {
    QString file;   ///< An absolute path, or empty for none.
    QSize cellSize; ///< The cell size that is passed to loadFrameSequence().
    int frame = 0;

    /// Whether `other` has the same file and cell size.
    [[nodiscard]] bool hasSameFile(const ImageSource& other) const {
        return file == other.file && cellSize == other.cellSize;
    }
    bool operator==(const ImageSource&) const = default;
};

/// An editable raster that may be linked to a file. The file is never written. Pixels that differ from `original` are
/// the user's edits, which are preserved when the file changes.
struct LinkedRaster {
    Raster pixels;
    ImageSource source;
    Raster original; ///< The latest content from the file or from a bake.

    /// Returns an unedited raster of `image` that is linked to `source`.
    static LinkedRaster fromImage(const QImage& image, ImageSource source);

    /// Replaces `original` with new content of the same size, and reapplies the user's edits.
    void rebase(const QImage& image);
    void rebase(const Raster& updated);
    /// Removes the link, and keeps the current pixels.
    void unlink() { *this = {pixels}; }
    bool operator==(const LinkedRaster&) const = default;
};

} // namespace cel
