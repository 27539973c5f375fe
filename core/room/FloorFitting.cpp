#include "core/room/FloorFitting.h"

#include <ranges>

namespace cel {
namespace {

/// Returns the value of each row of `numbers`, or an empty vector if any row has more than one value.
std::vector<int> getUniformRowValues(const Raster& numbers) {
    std::vector<int> rowValues(numbers.size().height());
    bool isUniform = true;
    Raster::forEachRun(numbers.rect(), [&](QPoint runStart, size_t length) {
        if (runStart.x() == 0)
            rowValues[runStart.y()] = getNumberAt(numbers, runStart);
        const auto matchesRow = [&](Rgba pixel) { return decodeNumber(pixel) == rowValues[runStart.y()]; };
        isUniform = isUniform && std::ranges::all_of(numbers.getRun(runStart, length), matchesRow);
    });
    return isUniform ? rowValues : std::vector<int>();
}

/// Calls `tryRows` with pairs of a far and a near row until it returns true. The values are rounded and may be clamped
/// at both ends, so the search covers the rows near the ends of the range in which the values change.
bool findReferenceRows(const std::vector<int>& rowValues, const std::function<bool(int, int)>& tryRows) {
    constexpr int maxAttempts = 128;
    if (rowValues.empty())
        return false;
    int top = 0;
    int bottom = int(rowValues.size()) - 1;
    if (tryRows(top, bottom))
        return true;
    while (top < bottom && rowValues[top + 1] == rowValues.front())
        ++top;
    while (bottom > top && rowValues[bottom - 1] == rowValues.back())
        --bottom;
    for (int farRow = std::max(top - maxAttempts / 8, 0); farRow < std::min(top + maxAttempts, bottom); ++farRow)
        for (int nearRow = std::min(bottom + maxAttempts / 8, int(rowValues.size()) - 1);
             nearRow > std::max(bottom - maxAttempts, farRow); --nearRow)
            if (tryRows(farRow, nearRow))
                return true;
    return false;
}

bool matchesRowValues(const std::vector<int>& rowValues, const auto& getRowValue) {
    return std::ranges::all_of(std::views::iota(0, int(rowValues.size())),
                               [&](int row) { return getRowValue(row) == rowValues[row]; });
}

} // namespace

void setFloorDepths(Room& room, const Raster& depths) {
    const std::vector<int> rowValues = getUniformRowValues(depths);
    Floor floor = room.floor;
    if (findReferenceRows(rowValues, [&](int farRow, int nearRow) {
            floor.farDepthReference = {farRow, rowValues[farRow]};
            floor.nearDepthReference = {nearRow, rowValues[nearRow]};
            return matchesRowValues(rowValues, [&](int row) { return floor.getRowDepth(row, room.maxDepth()); });
        }))
        room.floor = floor;
    else
        room.floor.depthImage = depths;
}

void setFloorScales(Room& room, const Raster& scales) {
    const std::vector<int> rowValues = getUniformRowValues(scales);
    const auto matchesScales = [&](const Floor& floor) {
        return matchesRowValues(rowValues, [&](int row) { return int(std::lround(floor.getRowScale(row) * 1000)); });
    };
    Floor floor = room.floor;
    if (!findReferenceRows(rowValues, [&](int farRow, int nearRow) {
            floor.farScaleReference = {{floor.farScaleReference.position.x(), farRow}, rowValues[farRow] / 1000.0};
            floor.nearScaleReference = {{floor.nearScaleReference.position.x(), nearRow}, rowValues[nearRow] / 1000.0};
            return rowValues[farRow] > 0 && rowValues[nearRow] > 0 && matchesScales(floor);
        })) {
        room.floor.scaleImage = scales;
        return;
    }
    // Prefer the existing reference positions: references at the image edges are hard to see and to drag.
    for (Floor::ScaleReference* reference : {&room.floor.farScaleReference, &room.floor.nearScaleReference})
        reference->scale = floor.getRowScale(reference->position.y());
    if (!matchesScales(room.floor))
        room.floor = floor;
}

} // namespace cel
