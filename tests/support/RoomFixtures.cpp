#include "tests/support/RoomFixtures.h"

#include "core/io/image/ImageFile.h"
#include "core/room/RoomMaps.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace cel::test {

QByteArray makeGrayPng(QSize size, int bitDepth, const PixelValueFunction& getValue) {
    QImage image(size, bitDepth == 8 ? QImage::Format_Grayscale8 : QImage::Format_Grayscale16);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            if (bitDepth == 8)
                image.scanLine(y)[x] = uchar(getValue(x, y));
            else
                reinterpret_cast<quint16*>(image.scanLine(y))[x] = quint16(getValue(x, y));
    return encodePng(image);
}

QByteArray makeIndexedPng(QSize size, const PixelValueFunction& getIndex) {
    QImage image(size, QImage::Format_Indexed8);
    for (int entry = 0; entry < 256; ++entry)
        image.setColor(entry, qRgb(255 - entry, 40, entry));
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, getIndex(x, y));
    return encodePng(image);
}

QImage makePattern(QSize size) {
    QImage image(size, QImage::Format_RGBA8888);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgb(x, y, 77));
    return image;
}

int getStoredValueAt(const QImage& image, int x, int y) {
    return image.depth() == 8 ? image.constScanLine(y)[x] : reinterpret_cast<const quint16*>(image.constScanLine(y))[x];
}

Room makeTestRoom(QSize size) {
    return Room::fromBackground({Raster(makePattern(size))}, u"Hall"_s);
}

Region& addBoxRegion(Room& room, const QString& name, QRect box, QLine baseline) {
    Region region = room.makeEmptyRegion(name);
    region.polygons.push_back({QPolygon(box)});
    region.baseline = baseline;
    region.autoBaseline = false;
    return room.regions.emplace_back(region);
}

void setWalkable(Room& room, QRect box) {
    room.walkable.polygons = {{QPolygon(box)}};
}

QString exportRoom(const Room& room, const QString& target, const QString& directory) {
    Warnings warnings;
    writeFiles(encodeRoomFiles(room, target, QDir(directory), warnings));
    QStringList lines;
    for (const Diagnostic& warning : warnings)
        lines << warning.toString();
    return lines.join(u'\n');
}

int measureBaselineError(const Room& room, const PixelValueFunction& getBaselineAt) {
    const RoomMaps maps(room);
    const bool allWalkable = maps.walkable().isBlank();
    std::map<int, int> floorDepthByRow;
    std::set<std::pair<int, int>> depthsAndBaselines;
    for (int y = 0; y < room.size().height(); ++y) {
        for (int x = 0; x < room.size().width(); ++x) {
            if (allWalkable || maps.walkable().getPixel({x, y}).a > 0)
                floorDepthByRow[y] = maps.floor().getDepthAt({x, y});
            depthsAndBaselines.emplace(maps.getDepthAt({x, y}), getBaselineAt(x, y));
        }
    }
    int maxError = 0;
    for (const auto& [depth, baseline] : depthsAndBaselines) {
        std::optional<int> firstRow;
        for (const auto& [y, floorDepth] : floorDepthByRow) {
            if ((floorDepth <= depth) == (baseline > y)) {
                firstRow = firstRow.value_or(y);
                maxError = std::max(maxError, y - *firstRow + 1);
            }
        }
    }
    return maxError;
}

int parseReportedError(const QString& warnings) {
    static const QRegularExpression errorPattern(uR"(up to (\d+) pixel)"_s);
    int maxError = 0;
    for (const QRegularExpressionMatch& match : errorPattern.globalMatch(warnings))
        maxError = std::max(maxError, match.captured(1).toInt());
    return maxError;
}

} // namespace cel::test
