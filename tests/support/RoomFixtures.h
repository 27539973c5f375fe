#pragma once

#include "core/export/RoomExport.h"

#include <functional>

namespace cel::test {

/// Returns the value of the pixel (x, y).
using PixelValueFunction = std::function<int(int x, int y)>;

/// These two encode a PNG whose pixels store the values that the function returns. `bitDepth` is 8 or 16.
QByteArray makeGrayPng(QSize size, int bitDepth, const PixelValueFunction& getValue);
QByteArray makeIndexedPng(QSize size, const PixelValueFunction& getIndex);
/// Creates an opaque image in which each pixel has a unique colour, for sizes up to 256x256.
QImage makePattern(QSize size);
/// Returns the value at (x, y) of a greyscale `image`, or the palette index if `image` is indexed.
int getStoredValueAt(const QImage& image, int x, int y);

/// Creates a room with makePattern() as its background. The floor depth is the number of rows from the bottom.
Room makeTestRoom(QSize size);
/// Adds a rectangular region. A `baseline` whose two points coincide is horizontal.
Region& addBoxRegion(Room& room, const QString& name, QRect box, QLine baseline);
/// Replaces the walkable area of `room` with the rectangle `box`.
void setWalkable(Room& room, QRect box);

/// Writes the files of `room` to `directory`, and returns the conversion warnings, one per line.
QString exportRoom(const Room& room, const QString& target, const QString& directory);

/// Compares two occlusion rules for an actor on each walkable row: the depth test of `room`, and that of an engine that
/// hides the actor where `getBaselineAt` is greater than the actor's y. Returns the height of the tallest range of rows
/// in which the rules disagree about a pixel.
int measureBaselineError(const Room& room, const PixelValueFunction& getBaselineAt);
/// Returns the largest baseline error, in pixels, that the text `warnings` reports, or 0 if it reports none.
int parseReportedError(const QString& warnings);

} // namespace cel::test
