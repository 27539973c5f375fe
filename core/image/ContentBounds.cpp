#include "core/image/ContentBounds.h"

#include <algorithm>
#include <vector>

namespace cel {

QRect computeContentBounds(const QImage& image) {
    const int width = image.width();
    std::vector<quint32> columnBits(width);
    int top = -1;
    int bottom = -1;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const quint32*>(image.constScanLine(y));
        quint32 rowBits = 0;
        for (int x = 0; x < width; ++x) { // Branchless, so that the compiler vectorizes the loop.
            rowBits |= row[x];
            columnBits[x] |= row[x];
        }
        if (rowBits != 0) {
            top = top < 0 ? y : top;
            bottom = y;
        }
    }
    if (top < 0)
        return {};
    const auto isNonZero = [](quint32 column) { return column != 0; };
    const auto left = std::ranges::find_if(columnBits, isNonZero) - columnBits.begin();
    const auto right = std::ranges::find_last_if(columnBits, isNonZero).begin() - columnBits.begin();
    return {QPoint(int(left), top), QPoint(int(right), bottom)};
}

} // namespace cel
