#pragma once

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/sprite/SheetAnimation.h"
#include "core/sprite/SheetLayout.h"

#include <QImage>
#include <glm/glm.hpp>

#include <map>
#include <memory>

namespace cel {

/// Packs animations onto sheet pages incrementally. It keeps pixels only for the current page and for one that is being
/// encoded; other pages are kept as encoded files.
class SheetWriter {
public:
    struct Options {
        QString pngPath;
        SheetLayout layout;
        QSize cellSize;
        /// As a fraction of the cell size.
        glm::dvec2 anchor{0.5, 1};
        std::vector<int> frameCounts; ///< The frame count of each animation to be added.
    };

    /// Throws Error if an untrimmed animation does not fit on a page, or if a row is wider than a page.
    explicit SheetWriter(Options options);
    ~SheetWriter();
    Q_DISABLE_COPY_MOVE(SheetWriter)

    /// Appends `animation`. All animations must have the same layers. A duplicate name gets a numeric suffix.
    void addAnimation(const SheetAnimation& animation);
    /// Returns all files of the sheet, starting with the first page and its JSON. `meta` is added to each page's JSON,
    /// and `lookupMeta` also to the JSON of each lookup layer. Call only once.
    std::vector<OutputFile> finishEncoding(const Json& meta, const Json& lookupMeta);

private:
    struct Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace cel
