#pragma once

#include "core/sprite/SheetLayout.h"

#include <QPoint>
#include <QSize>

#include <vector>

namespace cel {

/// The stored size of each frame, without extrusion, grouped by tag.
using FrameSizes = std::vector<std::vector<QSize>>;

/// The size of one sheet page and the positions of its frames.
struct PagePacking {
    QSize size;
    std::vector<QPoint> positions; ///< The top left of each frame, inside its extrusion.
};

/// Returns whether all frames of `tags` fit on one page of `layout`.
bool fitsOnePage(const FrameSizes& tags, const SheetLayout& layout);

/// Packs frames that fit on one page into rows, in reading order. Unless `layout.columns` is set, each tag starts a new
/// row if that needs at most a third more area; otherwise the page is approximately square.
PagePacking packPage(const FrameSizes& tags, const SheetLayout& layout);

} // namespace cel
