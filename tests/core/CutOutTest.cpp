#include "core/export/Contours.h"
#include "core/io/assets/PointJson.h"
#include "core/io/project/RoomFields.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

#include <random>

class CutOutTest : public Test {
    Q_OBJECT

    QString m_exportWarnings;
    Json m_manifest;

    [[nodiscard]] QImage loadExportedImage(const Json& name) const {
        return QImage(getTempPath("out/" + asText(name)));
    }

    /// Exports `room`, positions the cut-outs as each engine does, and returns the largest occlusion error in rows.
    int exportAndMeasure(Room room) {
        room.name = "out";
        m_exportWarnings = exportRoom(room, "cutouts", getTempPath());
        m_manifest = loadTempJson("out/cutouts.json");
        const QImage background = loadExportedImage(m_manifest["background"]);
        std::vector rows(size_t(background.width()) * background.height(), INT_MIN);
        for (const Json& prop : m_manifest["props"]) {
            const QImage image = loadExportedImage(prop["image"]);
            const QPoint topLeft = asPoint(prop["position"]);
            const int baseline = prop["baseline"].get<int>();
            // Both engines centre a sprite on its node. Popochiu's baseline is relative to that centre.
            const QPointF center = topLeft + QPointF(image.width(), image.height()) / 2;
            QCOMPARE(QPointF(asPoint(prop["popochiu"]["position"])), center);
            QCOMPARE(QPointF(asPoint(prop["escoria"]["position"])), center);
            QCOMPARE(center.y() + prop["popochiu"]["baseline"].get<int>(), baseline);
            QCOMPARE(prop["escoria"]["z_index"], baseline);
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    if (qAlpha(image.pixel(x, y)) == 0)
                        continue;
                    QCOMPARE(image.pixel(x, y), background.pixel(topLeft + QPoint(x, y)));
                    int& row = rows[(topLeft.y() + y) * background.width() + topLeft.x() + x];
                    row = std::max(row, baseline);
                }
            }
        }
        return measureBaselineError(room, [&](int x, int y) { return rows[y * background.width() + x]; });
    }
    static bool containsPixel(const std::vector<Polygon>& contours, QPoint pixel) {
        bool inside = false;
        for (const Polygon& contour : contours)
            if (QPolygonF(contour.points).containsPoint(pixel + QPointF(0.5, 0.5), Qt::OddEvenFill))
                inside = !contour.isHole;
        return inside;
    }

private slots:
    void anyNumberOfHorizontalBaselinesExportsExactly() {
        Room room = makeTestRoom({121, 61});
        for (int i = 0; i < 40; ++i)
            addBoxRegion(room, "Post", {3 * i, i, 5, 61 - i}, {0, 22 + i, 0, 22 + i});
        QCOMPARE(exportAndMeasure(room), 0);
        QCOMPARE(m_exportWarnings, "");
        QCOMPARE(m_manifest["props"].size(), 40U);
    }

    void sampleRoomExportsWithinReportedError() {
        const int error = exportAndMeasure(loadSampleRoom());
        QCOMPARE_LE(error, parseReportedError(m_exportWarnings));
        QCOMPARE_LE(parseReportedError(m_exportWarnings), 1);
        QCOMPARE(m_manifest["walkable"].size(), 2U);
        QCOMPARE(m_manifest["walkable"][1]["hole"], true);
        QCOMPARE_LT(m_manifest["walkable"][0]["points"].size(), 30U);
    }

    void exportsFloorScaleForBothEngines() {
        Room room = makeTestRoom({20, 60});
        room.floor.farScaleReference = {{0, 10}, 0.25};
        room.floor.nearScaleReference = {{0, 50}, 1.25};
        setWalkable(room, {2, 10, 16, 41});
        exportAndMeasure(room);
        QCOMPARE(m_manifest["popochiu"], makeJson("{'polygon': [[2, 10], [18, 10], [18, 50], [2, 50]],"
                                                  " 'scale_top': 0.25, 'scale_bottom': 1.25}"));
        const Json escoria = m_manifest["escoria"];
        const QImage scales = loadExportedImage(escoria["scales"]);
        for (int y = 10; y <= 50; ++y)
            VERIFY_NEAR(std::lerp(escoria["scale_min"].get<double>(), escoria["scale_max"].get<double>(),
                                  getStoredValueAt(scales, 17, y) / 255.0),
                        0.25 + (y - 10) / 40.0, 0.002);
    }

    void contoursEncloseExactlyMaskPixels() {
        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): the same shapes on every run
        for (int iteration = 0; iteration < 20; ++iteration) {
            const QImage mask = QImage::fromData(makeGrayPng({17, 13}, 8, [&](int, int) { return random() % 10 < 7; }));
            const std::vector<Polygon> contours = findContours(mask, 0);
            for (int y = 0; y < mask.height(); ++y)
                for (int x = 0; x < mask.width(); ++x)
                    QCOMPARE(containsPixel(contours, {x, y}), getStoredValueAt(mask, x, y) != 0);
        }
    }
};

CEL_TEST(CutOutTest);
#include "CutOutTest.moc"
