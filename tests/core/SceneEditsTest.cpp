#include "core/document/SceneEdits.h"
#include "core/io/project/ProjectFile.h"
#include "core/scene/Gizmo.h"
#include "core/scene/PartStyleResolver.h"
#include "tests/support/Test.h"

class SceneEditsTest : public Test {
    Q_OBJECT

    /// Returns a document with one object that has the same name as its only node, as is usual in modular asset packs.
    Document makeTestDocument() {
        const GltfBuilder gltf(makeBox({0, 1, 0}, {2, 2, 2}), makeMaterial("#808080"), {{"name", "wall"}});
        return openDocument(writeTempFile("wall.gltf", gltf.toBytes())).document;
    }

    static Camera makeCamera(const Scene& scene, Projection projection) {
        Look look;
        look.camera = {.projection = projection, .pitch = 35, .yaw = 25, .pixelsPerUnit = 40};
        return {look, SceneBounds(scene), {800, 600}};
    }

private slots:
    void sceneBoundsEncloseAllTransformedInstances() {
        SceneObject base = makeTestDocument().scene.objects[0]; // Its bounds are (-1, 0, -1) to (1, 2, 1).
        base.scale = {3, 1, 1};
        SceneObject rotated = base;
        rotated.position = {10, 0, 0};
        rotated.rotation.y = 90;
        SceneObject tall = base;
        tall.scale.y = 4;
        const Aabb bounds = SceneBounds({{base, rotated, tall}}).box;
        VERIFY_NEAR(bounds.min, glm::dvec3(-3, 0, -3), 1e-5);
        VERIFY_NEAR(bounds.max, glm::dvec3(11, 8, 3), 1e-5);
    }

    void removingObjectRemovesItsSheet() {
        Document document = makeTestDocument();
        document.sheets.emplace_back(ItemReference("wall"));
        removeObjects(document, {"wall"});
        QVERIFY(document.sheets.empty());
    }

    void gizmoDragFollowsPointer_data() {
        QTest::addColumn<int>("projection");
        QTest::newRow("orthographic") << 0;
        QTest::newRow("perspective") << 1;
    }
    void gizmoDragFollowsPointer() {
        QFETCH(const int, projection);
        const Scene scene = makeTestDocument().scene;
        const Camera camera = makeCamera(scene, Projection(projection));
        const auto dragHandle = [&](Gizmo::Mode mode, int axis, glm::dvec3 from, glm::dvec3 to, double grid) {
            SceneObject object = scene.objects[0];
            Gizmo(mode, camera, object, 80).applyDrag(object, axis, camera.project(from), camera.project(to), grid);
            return object;
        };
        using enum Gizmo::Mode;
        VERIFY_NEAR(dragHandle(Move, 0, {1, 0, 0}, {3.3, 0, 0}, 0).position, glm::dvec3(2.3, 0, 0), 1e-5);
        VERIFY_NEAR(dragHandle(Move, 1, {0, 1, 0}, {0, 2.4, 0}, 0.5).position, glm::dvec3(0, 1.5, 0), 0);
        VERIFY_NEAR(dragHandle(Move, Gizmo::centerHandle, {0, 0, 0}, {-1.2, 0, 2.7}, 1).position, glm::dvec3(-1, 0, 3),
                    0);
        // By the right-hand rule, +Z turns toward +X about +Y, and +Y toward +Z about +X.
        VERIFY_NEAR(dragHandle(Rotate, 1, {0, 0, 2}, {2, 0, 0.1}, 1).rotation, glm::dvec3(0, 90, 0), 0);
        VERIFY_NEAR(dragHandle(Rotate, 0, {0, 2, 0}, {0, 1, 1}, 1).rotation, glm::dvec3(45, 0, 0), 1e-5);
        const double handleLength = 80 * camera.getPixelSizeAt(camera.getDepth({0, 0, 0}));
        VERIFY_NEAR(dragHandle(Scale, 2, {0, 0, handleLength}, {0, 0, 2 * handleLength}, 1).scale, glm::dvec3(1, 1, 2),
                    0);
        const Gizmo gizmo(Move, camera, scene.objects[0], 80);
        QCOMPARE(gizmo.findHandleAt(camera.project({0, 0, 0.8 * handleLength}), 4), 2);
        QCOMPARE(gizmo.findHandleAt(camera.project({-handleLength, 0, -handleLength}), 4), -1);
    }

    void overridesFollowDuplicationAndRenaming() {
        Document document = makeTestDocument();
        LookKey("objects.wall.kind").write(document.look(), "character");
        QCOMPARE(duplicateObjects(document, {"wall"}), QStringList{"wall 2"});
        QCOMPARE(duplicateObjects(document, {"wall 2"}), QStringList{"wall 3"});
        QCOMPARE(renameObject(document, "wall 3", "gate"), "gate");
        removeObjects(document, {"wall 2"});
        QVERIFY((document.look().overrides ==
                 std::map<QString, Json>{{"objects.gate.kind", "character"}, {"objects.wall.kind", "character"}}));
    }

    void objectOverrideDoesNotAffectDuplicates() {
        Document document = makeTestDocument();
        duplicateObjects(document, {"wall"});
        LookKey("objects.wall.kind").write(document.look(), "character");
        PartStyleResolver resolver(document.look(), document.scene);
        const Model& model = *document.scene.objects[0].model;
        const int node = int(model.skeleton.nodes.size()) - 1;
        QVERIFY(resolver.resolveStyle(document.scene.objects[0], node, model.materials[0]).category ==
                ObjectCategory::Character);
        QVERIFY(resolver.resolveStyle(document.scene.objects[1], node, model.materials[0]).category ==
                ObjectCategory::Background);
    }

    void groundLevelIgnoresRaisedObject() {
        Scene scene = makeTestDocument().scene;
        scene.objects[0].position.y = 3;
        VERIFY_NEAR(SceneBounds(scene).groundLevel, 0.0, 1e-6);
    }

    void groundLevelIgnoresObjectWithCenteredOrigin() {
        Scene scene = makeTestDocument().scene;
        const GltfBuilder torch(makeBox({0, 0, 0}, {0.2, 1, 0.2}));
        scene.objects.push_back({.name = "torch", .model = torch.loadAsModel(), .position = {0, 2, 0}});
        VERIFY_NEAR(SceneBounds(scene).groundLevel, 0.0, 1e-6);
    }

    void projectPreservesLightsEdgeConstraintsAndResolution() {
        Document document = makeTestDocument();
        document.scene.objects.push_back(
            {.name = "Lamp", .light = SceneLight{{1, 2, 3}, 7, 0.5}, .position = {1, 2, 3}});
        document.edgeConstraints = {{false, 0.25, {{1, 2, 3}, {4, 5, 6}}}};
        document.resolution = {320, 180};
        document.gridSize = 0.25;
        document.look().palette.matched = {{9, 9, 9}};
        saveProject(document, getTempPath("a.celsmith"));
        OpenedDocument opened = openDocument(getTempPath("a.celsmith"));
        QVERIFY(opened.warnings.empty() && opened.missingModelErrors.empty());
        opened.document.scene.objects[0].model = document.scene.objects[0].model;
        QVERIFY(opened.document == document);
    }

    void linkedPaletteReloadsAndSurvivesFileRemoval() {
        Document document;
        document.look().palette.colors = {{1, 1, 1}};
        document.look().paletteLink = {writeTempFile("p.hex", "020202\n030303\n"), {{1, 1, 1}}};
        saveProject(document, getTempPath("a.celsmith"));
        QVERIFY(
            (openDocument(getTempPath("a.celsmith")).document.look().palette.colors == Palette{{2, 2, 2}, {3, 3, 3}}));
        QFile::remove(getTempPath("p.hex"));
        const OpenedDocument opened = openDocument(getTempPath("a.celsmith"));
        QVERIFY(opened.document == document);
        VERIFY_CONTAINS(opened.warnings.at(0).toString(), "p.hex");
    }
};

CEL_TEST(SceneEditsTest);
#include "SceneEditsTest.moc"
