#include "tests/ui/StudioTest.h"

class SceneEditorTest : public StudioTest {
    Q_OBJECT

    [[nodiscard]] const SceneObject& getObject(const QString& name) const {
        const SceneObject* sceneObject = document().scene.findObject(name);
        QVERIFY2(sceneObject, qPrintable(name));
        return *sceneObject;
    }

    /// Returns the length of the gizmo's handles in world units.
    double getGizmoRadius() { return viewportModel().toRenderedPixels(84) / viewportModel().camera().pixelsPerUnit; }

    void dragObjectTo(const QString& name, glm::dvec3 position) {
        const QPoint from = projectToWindow(getObject(name).position);
        dragMouse(from, projectToWindow(position));
        VERIFY_NEAR(getObject(name).position, position, 0);
    }

    void rotateBy90Degrees(const QString& name) {
        pressKeys("E");
        const glm::dvec3 pivot = getObject(name).position;
        const double diagonal = getGizmoRadius() / std::sqrt(2.0);
        const QPoint from = projectToWindow(pivot + glm::dvec3(-diagonal, 0, diagonal));
        dragMouse(from, projectToWindow(pivot + glm::dvec3(diagonal, 0, diagonal)));
        QCOMPARE(getObject(name).rotation.y, 90);
        pressKeys("W");
    }

    QString writeTexturedModel(QRgb color) {
        makeImage(1, {color}).save(getTempPath("skin.png"));
        GltfBuilder gltf;
        gltf.addMesh(makeWall({0, 1, 0}, {2, 2}), gltf.addTexturedMaterial(makeImage(1, {color}), {{"name", "Paint"}}));
        gltf.root["images"][0] = {{"uri", "skin.png"}};
        return writeTempFile("sign.gltf", gltf.toBytes());
    }

private slots:
    void clickSelectsObjectAndMoveIsOneUndoStep() {
        clickAt(projectToWindow({1, 0.5, 0}));
        QCOMPARE(app().look()->tree()->selectedNames(), QStringList{"blocks"});
        const QPoint from = projectToWindow({0.8 * getGizmoRadius(), 0, 0});
        const QPoint to = projectToWindow({0.8 * getGizmoRadius() - 1.2, 0, 0});
        dragMouse(from, to);
        VERIFY_NEAR(getObject("blocks").position, glm::dvec3(-1, 0, 0), 0);
        pressKeys("Ctrl+Z");
        QCOMPARE(store().undoText(), "");
        dragMouse(from, to, Qt::ControlModifier);
        VERIFY_NEAR(getObject("blocks").position, glm::dvec3(-1.2, 0, 0), 0.02);
        clickAt(getControlPoint("viewport", {0.03, 0.03}));
        QVERIFY(!app().look()->tree()->objectSelected());
    }

    void cameraStaysFixedDuringObjectDrag() {
        clickControl("node.blocks");
        const QPoint originPoint = projectToWindow({0, 0, 0});
        QTest::mousePress(window(), Qt::LeftButton, {}, originPoint);
        QTest::mouseMove(window(), projectToWindow({1, 0, 1}));
        VERIFY_NEAR(getObject("blocks").position, glm::dvec3(1, 0, 1), 0);
        QCOMPARE_LE((projectToWindow({0, 0, 0}) - originPoint).manhattanLength(), 1);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, originPoint);
        QCOMPARE_LE((projectToWindow({0, 0, 0}) - originPoint).manhattanLength(), 1);
    }

    void multipleObjectsAreScaledDuplicatedAndRemoved() {
        clickControl("node.blocks");
        pressKeys("R");
        dragMouse(projectToWindow({}), projectToWindow({}) + QPoint(84, 0));
        VERIFY_NEAR(getObject("blocks").scale, glm::dvec3(2), 0);
        pressKeys("Ctrl+D");
        clickAt(getControlPoint("node.blocks"), Qt::ShiftModifier);
        pressKeys("Ctrl+D");
        QCOMPARE(app().look()->tree()->selectedNames(), (QStringList{"blocks 3", "blocks 4"}));
        clickControl("tab.3");
        selectOption("lines", "Off");
        QCOMPARE(document().look().overrides.size(), 2);
        pressKeys("Del");
        QCOMPARE(document().scene.objects.size(), 2);
    }

    void sunToolSetsLightDirection() {
        pressKeys("L");
        const QQuickItem* item = waitForControl("viewport");
        const QPoint center = item->mapToScene({item->width() - 1.3 * 76, 1.3 * 76}).toPoint();
        dragMouse(center, center + QPoint(38, 0)); // Half of the widget's radius, to the right.
        VERIFY_NEAR(document().look().light.azimuth, 90.0, 1);
        VERIFY_NEAR(document().look().light.elevation, 45.0, 1);
    }

    void addedLightIsEditable() {
        clickControl("switch.Palette");
        const QImage before = grabViewport();
        clickControls({"scene.add", "command.addLight", "tab.3"});
        enterText("object.1", "0,2");
        enterText("object.2", "1.5");
        enterText("object.9", "3 m");
        QCOMPARE(getObject("Light").light.value_or(SceneLight()).range, 3);
        pressKeys("Escape");
        QCOMPARE_GT(countDifferences(grabViewport(), before), 10'000);
    }

    void modelAndTextureReloadPreservesOverrides() {
        restartStudio(writeTexturedModel(0xffff0000));
        clickControls({"look.Plain", "debugViews", "debugViews.1", "node.sign", "tab.3"});
        selectOption("target", "Material: Paint");
        selectOption("lines", "Off");
        saveProjectAs("sign.celsmith");
        QTest::qWait(20); // File modification times have a resolution of one millisecond.
        makeImage(1, {0xff0000ff}).save(getTempPath("skin.png"));
        QTRY_VERIFY_WITH_TIMEOUT(countPixels(grabViewport(), 0xff0000ff) > 1000, 30'000);
        QCOMPARE(document().look().overrides.at("materials.Paint.lines"), "off");
        QVERIFY(!app().project()->controller()->modified());
        pressKeys("Ctrl+Z");
        QCOMPARE(countPixels(grabViewport(), 0xffff0000), 0);

        writeTempFile("sign.gltf", "{ half a file");
        QTRY_VERIFY_WITH_TIMEOUT(isControlVisible("notice.0"), 30'000);
        QVERIFY(getObject("sign").model);
        writeTexturedModel(0xff00ff00);
        QTRY_VERIFY_WITH_TIMEOUT(countPixels(grabViewport(), 0xff00ff00) > 1000 && !isControlVisible("notice.0"),
                                 30'000);
    }

    void relinkRestoresMissingModel() {
        clickControl("node.blocks");
        dragObjectTo("blocks", {1, 0, 1});
        pressKeys("Escape");
        const QImage before = grabViewport();
        saveProjectAs("scene.celsmith");
        QDir(getTempPath()).mkdir("moved");
        QFile::rename(blocksModelPath, getTempPath("moved/blocks.gltf"));
        restartStudio(getTempPath("scene.celsmith"));
        QCOMPARE(waitForControl("node.blocks")->property("detail"), "Missing");
        clickControls({"node.blocks", "tab.3", "object.relink"});
        pickFile(getTempPath("moved/blocks.gltf"));
        clickControl("scrubber", {0.02, 0.5});
        app().look()->tree()->selectRow(-1);
        QCOMPARE(countDifferences(grabViewport(), before), 0);
    }

    /// Follows the workflow of a new user, without numeric input.
    void dungeonSceneIsBuiltEndToEnd() {
        const auto addModel = [&](const char* fileName) {
            dropFiles({getTestDataPath(u"models/kaykit_dungeon/"_s + fileName)}, "sceneTree");
        };
        pressKeys("Ctrl+N");
        expandSection("Camera");
        clickControl("presets.Camera.1");
        QTRY_COMPARE(viewportModel().camera().yaw, 45);
        addModel("floor_tile_large.gltf.glb");
        pressKeys("Ctrl+D");
        dragObjectTo("floor_tile_large 2", {4, 0, 0});
        addModel("wall.gltf.glb");
        dragObjectTo("wall", {0, 0, -2});
        pressKeys("Ctrl+D");
        dragObjectTo("wall 2", {-2, 0, 0});
        rotateBy90Degrees("wall 2");
        addModel("wall_doorway.glb");
        dragObjectTo("wall_doorway", {4, 0, -2});
        addModel("chest_gold.glb");
        dragObjectTo("chest_gold", {1, 0, 0});
        pressKeys("Escape");

        const QString palette = getTestDataPath("palettes/pear36.hex");
        dropFiles({palette});
        QCOMPARE(document().look().palette.colors.size(), 36);

        clickControls({"tab.2", "lines.auto"});
        QTRY_COMPARE(store().undoText(), "Automatic thresholds");
        const double proposed = document().look().outline.depthThreshold;
        dragControl("histogram.0", {40, 0});
        QCOMPARE_GT(document().look().outline.depthThreshold, proposed);
        QVERIFY(!document().look().outline.crease);
        clickControl("lines.keep");
        const QPoint top = projectToWindow({-1.75, 3.2, -1.75}); // The corner where the two walls meet.
        dragMouse(top, projectToWindow({-1.75, 1.6, -1.75}));
        QVERIFY(document().look().outline.crease);
        QVERIFY(!isControlVisible("lines.conflicts"));
        clickControl("lines.drop");
        dragMouse(top, projectToWindow({-1.75, 1.6, -1.75}));
        VERIFY_CONTAINS(getControlText("lines.conflicts"), "No threshold does both");
        pressKeys("Ctrl+Z");
        QTRY_VERIFY(!isControlVisible("lines.conflicts"));
        pressKeys("Escape");

        const QImage builtImage = grabViewport();
        QCOMPARE_GT(collectColors(builtImage).size(), 5U);
        saveProjectAs("dungeon.celsmith");
        restartStudio(getTempPath("dungeon.celsmith"));
        QCOMPARE(countDifferences(grabViewport(), builtImage), 0);
        QCOMPARE(document().look().getLinkedPalettePath(), QFileInfo(palette).absoluteFilePath());
        QCOMPARE(document().edgeConstraints.size(), 1);
    }

    void droppedModelIsAddedToMultiObjectScene() {
        app().look()->objectEditor()->addLight();
        dropFiles({blocksModelPath}, "statusLine");
        QCOMPARE(document().scene.objects.size(), 3U);
    }
};

CEL_TEST(SceneEditorTest);
#include "SceneEditorTest.moc"
