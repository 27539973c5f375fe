#include "core/io/project/ProjectFile.h"
#include "tests/ui/StudioTest.h"

#include <QPainter>

/// The room is 160x100 pixels, so the floor depth is 100 minus the row. A brown table spans (40, 50) to (80, 70).
class RoomTest : public StudioTest {
    Q_OBJECT

    static constexpr QRgb tableColor = 0xff804020;

    QString writeTestImage(const QString& name, QSize size, QRgb color, QRect box = {}, QRgb boxColor = 0) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(color);
        QPainter(&image).fillRect(box, boxColor);
        return writeTempPng(name, image);
    }

    void setUp() override {
        StudioTest::setUp();
        pressKeys("Ctrl+3");
        dropFiles({writeTestImage("hall.png", {160, 100}, 0xff406080, {40, 50, 40, 20}, tableColor)}, "addSampleRoom");
        selectOption("overlay.kind", "None");
        clickControl("guides.walks");
    }

    RoomContext& context() { return *app().room(); }
    [[nodiscard]] const Room& room() const { return document().rooms.back(); }
    [[nodiscard]] int getDepthAt(QPoint pixel) const { return RoomMaps(room()).getDepthAt(pixel); }

    /// Returns the window position just inside the top left corner of the room's `pixel`.
    QPoint mapToWindow(QPoint pixel) {
        return waitForControl("room.canvas")
            ->mapToScene(context().pane()->mapToView(pixel + QPointF(0.3, 0.3)))
            .toPoint();
    }

    void dragThroughPixels(const QList<QPoint>& pixels, Qt::MouseButton button = Qt::LeftButton,
                           Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseMove(window(), mapToWindow(pixels[0]));
        QTest::mousePress(window(), button, modifiers, mapToWindow(pixels[0]));
        for (const QPoint pixel : pixels.mid(1))
            QTest::mouseMove(window(), mapToWindow(pixel));
        QTest::mouseRelease(window(), button, modifiers, mapToWindow(pixels.last()));
    }

    QRgb grabPixel(QPoint pixel) {
        hoverControl("statusLine");
        const QPoint devicePoint = mapToWindow(pixel) * window()->devicePixelRatio() + QPoint(1, 1);
        return window()->grabWindow().pixel(devicePoint);
    }

    /// Creates a region for the table, and adds a red 10x30 actor at position (80, 90).
    void addTableAndActor() {
        pressKeys("W");
        dragThroughPixels({{50, 60}});
        clickControls({"actors.add", "import.actor"});
        pickFile(writeTestImage("guest.png", {10, 30}, red));
        pressKeys("V");
    }

private slots:
    void holeModeResetsWhenRoomChanges() {
        context().toolController()->setHoles(true);
        dropFiles({writeTestImage("yard.png", {160, 100}, 0xff608040, {40, 50, 40, 20}, tableColor)}, "room.canvas");
        QCOMPARE(document().rooms.size(), 2U);
        QVERIFY(!context().toolController()->holes());
    }

    void actorWalksBehindRegionWithoutNumericInput() {
        addTableAndActor();
        QCOMPARE(getDepthAt({40, 50}), 30);
        QCOMPARE(getDepthAt({80, 50}), 255);
        dragThroughPixels({{80, 80}, {60, 65}});
        QCOMPARE(room().actors[0].position, QPoint(60, 75));
        QCOMPARE(grabPixel({60, 60}), red);
        dragThroughPixels({{60, 60}, {60, 50}});
        QCOMPARE(grabPixel({60, 60}), tableColor);
        QCOMPARE(grabPixel({60, 45}), red);

        pressKeys("A");
        dragThroughPixels({{60, 90}});
        QTRY_COMPARE(context().actorPlayback()->actorPoses()[0].position, QPoint(60, 90));
        QCOMPARE(getControlText("walk.pops"), "1 pop");
        clickControl("walk.pops");
        QCOMPARE(context().actorPlayback()->actorPoses()[0].position, QPoint(60, 70));

        saveProjectAs("p.celsmith");
        const Room savedRoom = room();
        restartStudio(getTempPath("p.celsmith"));
        QVERIFY(room() == savedRoom);
        QVERIFY(isControlVisible("room.canvas"));
    }

    void eachRegionEditIsOneUndoStep() {
        pressKeys("O");
        for (const QPoint vertex : QList<QPoint>{{90, 20}, {150, 20}, {150, 80}, {90, 80}, {90, 20}})
            dragThroughPixels({vertex});
        dragThroughPixels({{110, 40}}, Qt::RightButton);
        for (const QPoint vertex : QList<QPoint>{{130, 40}, {130, 60}, {110, 60}})
            dragThroughPixels({vertex});
        pressKeys("Return");
        QCOMPARE(getDepthAt({100, 30}), 20);
        QCOMPARE(getDepthAt({120, 50}), 255);
        dragThroughPixels({{150, 80}, {152, 85}, {150, 90}});
        QCOMPARE(getDepthAt({148, 85}), 10);
        pressKeys("Ctrl+Z");
        QCOMPARE(getDepthAt({148, 85}), 255);

        pressKeys("G");
        dragThroughPixels({{120, 50}});
        QCOMPARE(getDepthAt({111, 59}), 20);
        QCOMPARE(getDepthAt({10, 10}), 255);
        pressKeys("E");
        dragThroughPixels({{95, 30}, {145, 30}});
        pressKeys("B");
        dragThroughPixels({{10, 10}, {30, 10}});
        QCOMPARE(getDepthAt({100, 30}), 255);
        QCOMPARE(getDepthAt({20, 10}), 20);
        pressKeys("Ctrl+Z");
        pressKeys("Ctrl+Z");
        QCOMPARE(getDepthAt({100, 30}), 20);
    }

    void baselineRampAndPickerToolsSetDepth() {
        pressKeys("W");
        dragThroughPixels({{50, 60}});
        pressKeys("L");
        dragThroughPixels({{40, 90}, {80, 50}});
        QCOMPARE(getDepthAt({50, 55}), 20);
        QCOMPARE(getDepthAt({70, 55}), 40);
        pressKeys("R");
        dragThroughPixels({{40, 80}, {40, 40}});
        QCOMPARE(getDepthAt({50, 60}), 40);
        pressKeys("I");
        dragThroughPixels({{10, 25}});
        QCOMPARE(getDepthAt({50, 60}), 75);
        enterText("region.depth", "144");
        QTest::mouseMove(window(), mapToWindow({50, 60}));
        VERIFY_CONTAINS(context().pane()->hoverText(), "depth 144");

        clickControl("overlay.slice");
        enterText("overlay.sliceDepth", "145");
        QCOMPARE(grabPixel({50, 60}), tableColor);
        enterText("overlay.sliceDepth", "144");
        QVERIFY(grabPixel({50, 60}) != tableColor);
    }

    void scaleIsFittedFromTwoPerspectiveGuides() {
        pressKeys("H");
        dragThroughPixels({{0, 90}, {35, 55}});
        dragThroughPixels({{150, 100}, {130, 80}});
        QCOMPARE(room().guides.vanishingPoint, QPoint(70, 20));
        pressKeys("S");
        dragThroughPixels({room().floor.nearScaleReference.position, {20, 100}});
        clickControl("scale.fit");
        QCOMPARE(RoomMaps(room()).floor().getScaleAt({0, 40}), 0.25);
    }

    void lassoMovesActorPartInFrontOfRegion() {
        addTableAndActor();
        dragThroughPixels({{80, 80}, {60, 55}});
        pressKeys("Q");
        dragThroughPixels({{50, 52}, {60, 52}, {60, 58}, {50, 58}});
        pressKeys("B");
        QCOMPARE(grabPixel({57, 55}), red);
        QCOMPARE(grabPixel({62, 55}), tableColor);
        QCOMPARE(grabPixel({57, 61}), tableColor);
        QCOMPARE(room().actors[0].parts.at(0).depthOffset, -10);
    }

    void undoSwitchesToWorkspaceOfEdit() {
        pressKeys("B");
        dragThroughPixels({{10, 10}});
        pressKeys("Ctrl+1");
        pressKeys("Ctrl+Z");
        QCOMPARE(getDepthAt({10, 10}), 255);
        waitForControl("room.canvas");
    }

    void importDetectsCellSizeOfRealSheet() {
        clickControls({"actors.add", "import.actor"});
        pickFile(getTestDataPath("rooms/actors/goddiu.png")); // A sheet of 4x4 cells.
        waitUntilIdle();
        QCOMPARE(getControlText("size.width"), "45");
        QCOMPARE(getControlText("size.height"), "52");
    }

    void importPromptsForCellSizeOfEachSheet() {
        const QByteArray sheet = readContents(getTestDataPath("rooms/actors/goddiu.png"));
        dropFiles({writeTempFile("one.png", sheet), writeTempFile("two.png", sheet)}, "room.canvas");
        for (const char* name : {"One", "Two"}) {
            clickAndWait("cell.apply");
            QCOMPARE(room().actors.back().name, name);
        }
    }

    void actorUpdatesWhenSkinChanges() {
        pressKeys("Ctrl+2");
        clickControl("addSampleSprite");
        pressKeys("Ctrl+3");
        clickControls({"actors.add", "import.sprite.0", "walk.play"});
        const QPoint bodyPixel = room().actors.at(0).position - QPoint(0, 10);
        QVERIFY(grabPixel(bodyPixel) != red);
        fillSkinWithRed();
        QCOMPARE(grabPixel(bodyPixel), red);
    }

    void lookPreviewAppliesToRoom() {
        clickControl("overlay.look");
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::contains(document().look().palette.colors, Rgb::fromPacked(grabPixel({50, 60}))), 60'000);
    }

    void linkedFilesReloadAndSizeMismatchIsReported() {
        dropFiles({writeTestImage("shelf.png", {160, 100}, 0, {100, 10, 10, 30}, red)}, "room");
        QCOMPARE(getDepthAt({105, 20}), 60);
        QCOMPARE(grabPixel({105, 20}), red);
        writeTestImage("shelf.png", {160, 100}, 0, {100, 10, 10, 50}, red);
        QTRY_COMPARE(getDepthAt({105, 20}), 40);
        dropFiles({writeTestImage("depth.png", {80, 50}, 0xff808080)}, "room");
        VERIFY_CONTAINS(notifications().value(0).text, "80x50 pixels, and the background 160x100");
        clickControl("room.replaceBackground");
        pickFile(writeTestImage("final.png", {320, 200}, tableColor));
        QCOMPARE(getDepthAt({210, 40}), 40);
    }

    void resizedLayerReloadsOnceBackgroundSizeMatches() {
        dropFiles({writeTestImage("shelf.png", {160, 100}, 0, {100, 10, 10, 30}, red)}, "room");
        writeTestImage("shelf.png", {320, 200}, 0, {11, 21, 5, 7}, red);
        QTRY_VERIFY(!notifications().isEmpty());
        writeTestImage("hall.png", {320, 200}, tableColor);
        QTRY_COMPARE(room().regions.at(0).computeBounds(), QRect(11, 21, 5, 7));
    }

    void exportedRoomRendersIdenticallyOnCommandLine() {
        addTableAndActor();
        dragThroughPixels({{80, 80}, {78, 55}});
        QDir(getTempPath()).mkdir("out");
        clickControl("export");
        VERIFY_CONTAINS(getControlText("roomExport.files"), "hall.room.json");
        clickControl("exportRoom");
        pickFile(getTempPath("out"));
        runAndVerifySuccess({"room", "render", getTempPath("out/hall.room.json"), "-o", getTempPath("drawn.png")});
        pressKeys("B");
        const QImage rendered(getTempPath("drawn.png"));
        for (const QPoint pixel : {QPoint(78, 45), QPoint(78, 55), QPoint(81, 55), QPoint(90, 55)})
            QCOMPARE(rendered.pixel(pixel), grabPixel(pixel));
        QCOMPARE(rendered.pixel(81, 55), red);
    }
};

CEL_TEST(RoomTest);
#include "RoomTest.moc"
