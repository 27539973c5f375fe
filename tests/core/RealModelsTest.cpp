#include "core/io/model/ModelLoader.h"
#include "core/scene/SceneBounds.h"
#include "tests/support/Test.h"

class RealModelsTest : public Test {
    Q_OBJECT

    static std::shared_ptr<const Model> loadTestModel(const QString& name) {
        return loadModel(getTestDataPath("models/" + name));
    }
    static glm::dvec3 getSize(const QString& name) {
        return SceneBounds({{{.model = loadTestModel(name)}}}).box.size();
    }

private slots:
    /// The expected counts are from SOURCES.md in the test data.
    void countsMatchSourceDocumentation_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("triangles");
        QTest::addColumn<int>("joints");
        QTest::addColumn<int>("clips");
        const auto addModelRow = [](const char* name, int triangleCount, int jointCount = 0, int clipCount = 0) {
            QTest::newRow(name) << name << triangleCount << jointCount << clipCount;
        };
        addModelRow("kaykit_knight/Knight.glb", 6952, 41, 76);
        addModelRow("quaternius_woman/Female_Casual.fbx", 2776, 31, 11);
        addModelRow("quaternius_monsters/Dragon.fbx", 1344, 28, 5);
        addModelRow("fox/Fox.glb", 576, 24, 3);
        addModelRow("kaykit_dungeon/wall.gltf.glb", 494);
        addModelRow("kaykit_dungeon/wall_doorway.glb", 1068);
        addModelRow("kaykit_dungeon/floor_tile_large.gltf.glb", 188);
        addModelRow("kaykit_dungeon/stairs_wide.gltf.glb", 358);
        addModelRow("kaykit_dungeon/pillar_decorated.gltf.glb", 761);
        addModelRow("kaykit_dungeon/barrel_large.gltf.glb", 561);
        addModelRow("kaykit_dungeon/chest_gold.glb", 1568);
        addModelRow("kaykit_dungeon/table_long_decorated_A.gltf.glb", 1961);
        addModelRow("kaykit_dungeon/torch_lit.gltf.glb", 270);
        addModelRow("kaykit_dungeon/barrel_large.obj", 561);
        addModelRow("kaykit_dungeon/barrel_large.fbx", 561);
        addModelRow("kenney_platformer/character.glb", 550, 0, 4);
        addModelRow("kenney_platformer/platform-grass-large-round.glb", 124);
        addModelRow("kenney_platformer/coin.glb", 252);
        addModelRow("kenney_dae/tree.dae", 280);
        addModelRow("kenney_dae/crate.dae", 204);
        addModelRow("box_with_spaces/Box With Spaces.gltf", 12);
        addModelRow("interpolation_test/InterpolationTest.gltf", 110, 0, 9);
        addModelRow("animated_morph_cube/AnimatedMorphCube.gltf", 12, 0, 1);
        // Three of the model's quads are instanced twice.
        addModelRow("texture_transform_test/TextureTransformTest.gltf", 18 + 6);
        addModelRow("alpha_mask/01_alpha_mask.gltf", 2);
        addModelRow("unicode/Unicode ❤♻ Test.gltf", 2); // Counted from the file's accessors.
        addModelRow("assimp/cubes_with_mirroring_and_pivot.fbx", 420);
        addModelRow("assimp/cube_with_vertexcolors.obj", 12);
        addModelRow("assimp/concave_polygon.obj", 64);
        addModelRow("assimp/anims_with_full_rotations_between_keys.DAE", 768, 0, 1);
        addModelRow("polyhaven_chair/plastic_monobloc_chair_01_1k.gltf", 3356);
    }
    void countsMatchSourceDocumentation() {
        QFETCH(const QString, name);
        const auto model = loadTestModel(name);
        QTEST(int(model->countTriangles()), "triangles");
        QTEST(int(std::ranges::count_if(model->skeleton.nodes, &Node::isJoint)), "joints");
        QTEST(int(model->clips.size()), "clips");
        for (const Diagnostic& warning : model->warnings)
            QVERIFY2(warning.cause.contains("camera") || warning.cause.contains("light"),
                     qPrintable(warning.toString()));
    }

    void sameModelMatchesAcrossThreeFormats() {
        for (const QString name : {"kaykit_dungeon/barrel_large.obj", "kaykit_dungeon/barrel_large.fbx"}) {
            VERIFY_NEAR(getSize(name), getSize("kaykit_dungeon/barrel_large.gltf.glb"), 1e-3);
            QVERIFY(loadTestModel(name)->materials[0].params.colorMap);
        }
    }

    /// The file specifies this DiffuseColor together with a DiffuseFactor of 0.8.
    void fbxDiffuseFactorIsIgnored() {
        const auto model = loadTestModel("quaternius_monsters/Dragon.fbx");
        QVERIFY(std::ranges::any_of(model->materials, [](const Material& material) {
            return glm::distance(glm::vec3(material.params.color), glm::vec3(0.326, 0.226, 0.023)) < 0.002;
        }));
    }

    void findsFbxClipByShortName() {
        const auto model = loadTestModel("quaternius_woman/Female_Casual.fbx");
        QVERIFY(model->findClip("female_walk"));
        QCOMPARE(model->findClip("female_walk")->name, "HumanArmature|Female_Walk");
    }
};

CEL_TEST(RealModelsTest);
#include "RealModelsTest.moc"
