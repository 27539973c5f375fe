#include "tests/ui/models/ModelTest.h"

#include <QSignalSpy>

class ViewportModelTest : public ModelTest {
    Q_OBJECT

    [[nodiscard]] ViewportModel& viewport() const { return *look().viewportModel(); }

    void moveRightObject() const {
        store().edit("Move", [](Document& edited) { edited.scene.objects[1].position.x += 10; });
    }

private slots:
    void cameraFramesEditedSceneExceptDuringDrag() {
        const glm::dvec2 initialPixel = viewport().camera().project({0, 0, 0});
        moveRightObject();
        QCOMPARE_GT(glm::distance(glm::dvec2(viewport().camera().project({0, 0, 0})), initialPixel), 5);
        store().undo();
        store().beginUndoGroup();
        moveRightObject();
        VERIFY_NEAR(glm::dvec2(viewport().camera().project({0, 0, 0})), initialPixel, 1.5);
    }

    void editOfLookAnglesResetsOrbit() {
        viewport().orbit(30, 0);
        store().edit("Light", [](Document& edited) { edited.look().light.azimuth += 1; });
        QVERIFY(viewport().differsFromLook());
        store().edit("Yaw", [](Document& edited) { edited.look().camera.yaw = 77; });
        QVERIFY(!viewport().differsFromLook());
        QCOMPARE(viewport().camera().yaw, 77);
    }

    void previewsDoNotReachDocumentRequest() {
        look().paletteIo()->previewLibraryPalette(1);
        look().displayZoom()->setProperty("gridVisible", true);
        QVERIFY(viewport().renderRequest().look.palette != store().look().palette);
        QVERIFY(viewport().renderRequest().displayOptions.showGrid);
        QVERIFY(viewport().documentRequest().look == store().look());
        look().paletteIo()->previewLibraryPalette(-1);
        QVERIFY(viewport().renderRequest().look == store().look());
    }

    void changedIsEmittedOnlyIfRequestDiffers() {
        const QSignalSpy changes(&viewport(), &ViewportModel::changed);
        store().edit("Grid", [](Document& edited) { edited.gridSize = 2; });
        QCOMPARE(changes.count(), 0);
        look().playback()->seek(3);
        QCOMPARE(changes.count(), 1);
        QCOMPARE(viewport().renderRequest().time, 0.25);
    }
};

CEL_TEST(ViewportModelTest);
#include "ViewportModelTest.moc"
