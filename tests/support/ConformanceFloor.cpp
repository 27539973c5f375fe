#include "core/export/WalkableAreas.h"
#include "core/io/room/RoomFile.h"
#include "tests/support/Conformance.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

namespace cel::test {

void addFloorVectors(ConformanceVectors& vectors) {
    const QRect rect(0, 0, 6, 5);
    // The first row has the values at which the high and the low byte of a 16-bit map disagree.
    const auto addMap = [&](int bitDepth, int minValue) {
        const int maxValue = (1 << bitDepth) - 1;
        const std::array edgeValues{minValue, 1, 255, 256, maxValue & 0xff00, maxValue};
        return vectors.addFile(".png", makeGrayPng(rect.size(), bitDepth, [&](int x, int y) {
                                   return y == 0 ? std::clamp(edgeValues[x], minValue, maxValue)
                                                 : vectors.generateInteger(minValue, maxValue);
                               }));
    };
    // A bit depth of 0 omits the optional maps.
    for (const int bitDepth : {0, 8, 16}) {
        Json file = makeJson("{'format': 'celsmith.room', 'version': 1}");
        file["background"] = addMap(8, 0);
        file["floorDepth"] = addMap(std::max(bitDepth, 8), 0);
        if (bitDepth > 0)
            file.update({{"scaleMap", addMap(16, 1)}, {"walkable", addMap(bitDepth, 0)}});
        const QString fileName = vectors.addFile(".room.json", formatJson(file));
        Warnings warnings;
        const RoomMaps maps(loadRoom(vectors.directory.filePath(fileName), warnings));
        const QImage areas = makeWalkableAreaImage(maps);
        Json input{{"room", fileName}};
        Json expected;
        for (int y = -1; y <= rect.height(); ++y) {
            for (int x = -1; x <= rect.width(); ++x) {
                // A runtime rounds a position to the nearest pixel corner.
                input["points"].push_back(
                    {x + vectors.generateNumber(-0.49, 0.49), y + vectors.generateNumber(-0.49, 0.49)});
                expected.push_back({{"depth", maps.floor().getDepthAt({x, y})},
                                    {"scale", maps.floor().getScaleAt({x, y})},
                                    {"area", rect.contains(x, y) ? getStoredValueAt(areas, x, y) : 0}});
            }
        }
        vectors.addVector("floor", input, expected, 1e-6);
    }
}

} // namespace cel::test
