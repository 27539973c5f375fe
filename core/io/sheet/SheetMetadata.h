#pragma once

#include "core/base/Files.h"
#include "core/sprite/FrameSequence.h"

namespace cel {

/// The content of the JSON sidecar of one sheet image.
struct SheetMetadata {
    struct Frame {
        QPoint position;   ///< The top left in the sheet image.
        QRect trimmedRect; ///< The part of the cell that is stored.
        int duration = 0;  ///< In milliseconds.
    };

    QSize imageSize;
    QSize cellSize;
    /// As a fraction of the cell size.
    glm::dvec2 anchor{0.5, 1};
    std::vector<Frame> frames;
    std::vector<FrameSequence::Tag> tags;

    /// Returns the JSON sidecar for the image at `pngPath`. Members of `meta` are added to "meta" and replace no
    /// standard member.
    [[nodiscard]] OutputFile encodeJsonFile(const QString& pngPath, const Json& meta) const;
};

/// Returns the path of the page with the zero-based `pageIndex`: `pngPath` itself, then NAME-2.png and so on.
QString makePagePath(const QString& pngPath, size_t pageIndex, const QString& infix = u"-"_s);

/// Returns the value of "meta.pages" for a sheet whose page images are `pngPaths`.
Json pagesToJson(const QStringList& pngPaths);

} // namespace cel
