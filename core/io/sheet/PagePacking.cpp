#include "core/io/sheet/PagePacking.h"

#include <algorithm>

namespace cel {
namespace {

/// Packs the frames into rows, starting a new row where the next frame would exceed `maxWidth`.
PagePacking fillRows(const FrameSizes& tags, const SheetLayout& layout, int maxWidth, bool oneRowPerTag = false) {
    const QPoint extrusion(layout.extrusion, layout.extrusion);
    PagePacking page{.size = {0, 0}};
    QPoint cursor;
    int framesInRow = 0;
    for (const std::vector<QSize>& tag : tags)
        for (size_t i = 0; i < tag.size(); ++i) {
            const QSize extrudedSize = tag[i] + 2 * QSize(extrusion.x(), extrusion.y());
            if (framesInRow > 0 && (framesInRow == layout.columns || cursor.x() + extrudedSize.width() > maxWidth ||
                                    (oneRowPerTag && i == 0))) {
                cursor = {0, page.size.height() + layout.padding};
                framesInRow = 0;
            }
            page.positions.push_back(cursor + extrusion);
            page.size = page.size.expandedTo(extrudedSize + QSize(cursor.x(), cursor.y()));
            cursor.rx() += extrudedSize.width() + layout.padding;
            ++framesInRow;
        }
    return page;
}

bool isWithinPageSize(const PagePacking& page, const SheetLayout& layout) {
    return std::max(page.size.width(), page.size.height()) <= layout.pageSide;
}

qint64 computeArea(const PagePacking& page) {
    return qint64(page.size.width()) * page.size.height();
}

} // namespace

bool fitsOnePage(const FrameSizes& tags, const SheetLayout& layout) {
    return isWithinPageSize(fillRows(tags, layout, layout.pageSide), layout);
}

PagePacking packPage(const FrameSizes& tags, const SheetLayout& layout) {
    PagePacking best = fillRows(tags, layout, layout.pageSide);
    if (layout.columns > 0)
        return best;
    // The perimeter is smallest for a page that is both square and full.
    const auto getCost = [](const PagePacking& page) {
        return std::pair(page.size.width() + page.size.height(), computeArea(page));
    };
    for (PagePacking page = best;;) {
        const int maxWidth = page.size.width() - 1;
        page = fillRows(tags, layout, maxWidth);
        if (page.size.width() > maxWidth || !isWithinPageSize(page, layout) || page.size.height() > getCost(best).first)
            break;
        if (getCost(page) < getCost(best))
            best = page;
    }
    PagePacking rowPerTag = fillRows(tags, layout, layout.pageSide, true);
    const bool isCompact = 3 * computeArea(rowPerTag) <= 4 * computeArea(best);
    return isCompact && isWithinPageSize(rowPerTag, layout) ? rowPerTag : best;
}

} // namespace cel
