#include "core/io/model/ModelLoader.h"
#include "core/scene/SceneBounds.h"
#include "tests/support/Test.h"

class ImportTest : public Test {
    Q_OBJECT

    static constexpr auto triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl Skin\nf 1/1 2/1 3/1\n";

    static GltfBuilder makeAnimatedBox() {
        GltfBuilder gltf;
        gltf.addChannel(gltf.addMesh(makeBox({}, {1, 1, 1})), "translation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0});
        return gltf;
    }

    void verifyRejected(const QString& name, const QByteArray& bytes) {
        VERIFY_CONTAINS(captureError([&] { loadModel(writeTempFile(name, bytes)); }), name);
    }

private slots:
    void textureTransformMatchesKhrExtension() {
        GltfBuilder gltf;
        Json texture = gltf.addTexture(makeImage(1, {0xffffffff}));
        texture["extensions"]["KHR_texture_transform"] =
            makeJson("{'offset': [0.2, 0.3], 'rotation': 0.4, 'scale': [2, 0.5]}");
        gltf.root["extensionsUsed"].push_back("KHR_texture_transform");
        gltf.addMesh(makeWall({}, {1, 1}), GltfBuilder::makeTexturedMaterial(texture));
        const glm::mat3x2 transform = gltf.loadAsModel()->materials[0].params.colorMap.transform;
        VERIFY_NEAR(transform[0], 2.0F * glm::vec2(std::cos(0.4), -std::sin(0.4)), 1e-5);
        VERIFY_NEAR(transform[1], 0.5F * glm::vec2(std::sin(0.4), std::cos(0.4)), 1e-5);
        VERIFY_NEAR(transform[2], glm::vec2(0.2, 0.3), 1e-5);
    }

    void duplicateNodeNamesAreMadeUniqueAndHiddenTogether() {
        GltfBuilder gltf;
        for (const char* name : {"Arm", "Arm", "Arm 2"})
            gltf.addMesh(makeWall({}, {1, 1}), makeMaterial("#ffffff"), {{"name", name}});
        Scene scene{{{.model = gltf.loadAsModel()}}};
        std::set<QString> names;
        for (const Node& node : scene.objects[0].model->skeleton.nodes)
            QVERIFY(names.insert(node.name).second);
        hideNode(scene, "Arm");
        QCOMPARE(scene.objects[0].hiddenNodes.size(), 2U);
    }

    void convertsToMetersAndYUp() {
        const QString path = writeTempFile(
            "inches.dae",
            "<?xml version='1.0'?><COLLADA version='1.4.1'><asset><unit meter='0.0254'/><up_axis>Z_UP</up_axis>"
            "</asset><library_geometries><geometry id='g'><mesh><source id='p'>"
            "<float_array id='a' count='9'>0 0 0 100 0 0 0 0 200</float_array><technique_common>"
            "<accessor source='#a' count='3' stride='3'><param name='X'/><param name='Y'/><param name='Z'/>"
            "</accessor></technique_common></source><vertices id='v'><input semantic='POSITION' source='#p'/>"
            "</vertices><triangles count='1'><input semantic='VERTEX' source='#v' offset='0'/><p>0 1 2</p>"
            "</triangles></mesh></geometry></library_geometries><library_visual_scenes><visual_scene id='s'>"
            "<node id='n'><instance_geometry url='#g'/></node></visual_scene></library_visual_scenes><scene>"
            "<instance_visual_scene url='#s'/></scene></COLLADA>");
        VERIFY_NEAR(SceneBounds({{{.model = loadModel(path)}}}).box.max, glm::dvec3(2.54, 5.08, 0), 1e-4);
    }

    void invalidIndexErrorNamesLine() {
        const QString path = writeTempFile("typo.dae", "<COLLADA>\n<p>0 1\n2x</p></COLLADA>");
        VERIFY_CONTAINS(captureError([&] { loadModel(path); }), "line 3");
    }

    void missingTextureIsReportedUnlessInModelDirectory() {
        const QString path = writeTempFile("a.obj", "mtllib a.mtl\n"_ba + triangleObj);
        VERIFY_CONTAINS(loadModel(path)->warnings.at(0).toString(), "a.mtl");
        writeTempFile("a.mtl", "newmtl Skin\nmap_Kd C:\\Users\\Artist\\Skin.PNG\n");
        VERIFY_CONTAINS(loadModel(path)->warnings.at(0).toString(), "Skin.PNG");
        writeTempPng("skin.png", makeImage(1, {0xff123456}));
        const auto model = loadModel(path);
        QVERIFY(model->warnings.empty());
        QCOMPARE(model->images.at(0).pixel(0, 0), 0xff123456);
    }

    void missingBufferErrorNamesFile() {
        GltfBuilder gltf = makeAnimatedBox();
        gltf.root["buffers"][0]["uri"] = "gone.bin";
        VERIFY_CONTAINS(captureError([&] { std::ignore = gltf.loadAsModel(); }), "gone.bin");
    }

    void rejectsNonModelFilesWithFileName() {
        for (const QString& extension : getModelExtensions()) {
            verifyRejected("empty." + extension, "");
            verifyRejected("prose." + extension, "Once upon a time there was no model at all.\n");
        }
    }

    void rejectsInvalidStructureWithFileName() {
        const std::vector<std::pair<const char*, Json>> corruptions{{"/nodes/0/children", Json::array({0})},
                                                                    {"/nodes/0/mesh", 7},
                                                                    {"/accessors/0/count", 100'000},
                                                                    {"/nodes/0/scale", {1e30, 1, 1}},
                                                                    {"/animations/0/channels/0/target/node", 9},
                                                                    {"/asset/version", "1.0"}};
        for (const auto& [pointer, value] : corruptions) {
            GltfBuilder gltf = makeAnimatedBox();
            gltf.root[Json::json_pointer(pointer)] = value;
            verifyRejected("broken.gltf", gltf.toBytes());
        }
        TestMesh mesh = makeWall({}, {1, 1});
        mesh.positions[0].x = NAN;
        const GltfBuilder gltf(mesh);
        verifyRejected("nan.gltf", gltf.toBytes());
    }

    void corruptFileIsRejectedOrLoadsSafely_data() {
        addStringRows("source", {"fox/Fox.glb", "kaykit_dungeon/barrel_large.fbx", "kenney_dae/crate.dae"});
    }
    void corruptFileIsRejectedOrLoadsSafely() {
        QFETCH(const QString, source);
        const QByteArray original = readContents(getTestDataPath("models/" + source));
        const QString name = QFileInfo(source).fileName();
        for (const qsizetype length : {qsizetype(15), original.size() / 3, original.size() * 2 / 3})
            verifyRejected(name, original.left(length));
        QRandomGenerator random(3);
        for (int i = 0; i < 12; ++i) {
            QByteArray bytes = original;
            for (int k = 0; k <= i; ++k)
                bytes[random.bounded(int(bytes.size()))] = char(random.bounded(256));
            const auto model = tryInvoke([&] { return loadModel(writeTempFile(name, bytes)); });
            if (model)
                QVERIFY(std::isfinite(glm::length(SceneBounds({{{.model = *model}}}).box.size())));
            else
                VERIFY_CONTAINS(model.error().toString(), name);
        }
    }

    void missingTextureZeroesItsFactor() {
        GltfBuilder gltf;
        const Json texture = gltf.addTexture(makeImage(1, {0xff000000}));
        gltf.root["images"][0]["uri"] = "gone.png";
        Json material = makeJson("{'emissiveFactor': [1, 1, 1], 'pbrMetallicRoughness': {'metallicFactor': 1}}");
        material["emissiveTexture"] = material["pbrMetallicRoughness"]["metallicRoughnessTexture"] = texture;
        gltf.addMesh(makeWall({}, {1, 1}), material);
        const MaterialParams params = gltf.loadAsModel()->materials[0].params;
        QVERIFY(params.emission == glm::vec3(0));
        QCOMPARE(params.metal, 0);
    }

    void specularGlossinessMaterialIsNotMetallic() {
        GltfBuilder gltf;
        gltf.root["extensionsUsed"].push_back("KHR_materials_pbrSpecularGlossiness");
        gltf.addMesh(
            makeWall({}, {1, 1}),
            makeJson("{'extensions': {'KHR_materials_pbrSpecularGlossiness': {'specularFactor': [0, 0, 0]}}}"));
        gltf.addMesh(makeWall({}, {1, 1}), makeJson("{'name': 'All defaults'}"));
        QCOMPARE(gltf.loadAsModel()->materials[0].params.metal, 0);
        QCOMPARE(gltf.loadAsModel()->materials[1].params.metal, 1);
    }

    void sharedLightIsInstancedPerNode() {
        GltfBuilder gltf = makeAnimatedBox();
        gltf.root["extensionsUsed"].push_back("KHR_lights_punctual");
        gltf.root["extensions"] = makeJson("{'KHR_lights_punctual': {'lights': [{'type': 'point', 'range': 3}]}}");
        for (int i = 0; i < 2; ++i)
            gltf.addNode(makeJson("{'extensions': {'KHR_lights_punctual': {'light': 0}}}"));
        const std::vector<PointLight> lights = gltf.loadAsModel()->lights;
        QCOMPARE(lights.size(), 2U);
        QCOMPARE_NE(lights[0].node, lights[1].node);
        QCOMPARE(lights[1].range, 3);
    }

    void nodeMorphWeightsOverrideMeshWeights() {
        GltfBuilder gltf;
        const TestMesh mesh = makeWall({}, {1, 1});
        const int node = gltf.addMesh(mesh, makeMaterial("#ffffff"), makeJson("{'weights': [0.75]}"));
        const int offsets = gltf.addFloats(std::vector<float>(3 * mesh.positions.size(), 1), 3);
        gltf.getPrimitive(node)["targets"] = Json::array({{{"POSITION", offsets}}});
        gltf.root["meshes"][0]["weights"] = {0.25};
        QCOMPARE(gltf.loadAsModel()->meshes.at(0).morphs.at(0).restWeight, 0.75F);
    }

    void ignoresAlphaThatDiscardsEveryTexel() {
        writeTempFile("a.mtl", "newmtl Skin\nmap_Kd skin.png\n");
        const auto getAlphaMode = [&](QRgb secondPixel) {
            writeTempPng("skin.png", makeImage(2, {0x00123456, secondPixel}));
            const auto model = loadModel(writeTempFile("a.obj", "mtllib a.mtl\n"_ba + triangleObj));
            return model->materials.at(0).params.alphaMode;
        };
        QCOMPARE(getAlphaMode(0x64123456), AlphaMode::Opaque);
        QCOMPARE(getAlphaMode(0xff123456), AlphaMode::Cutout);
    }

    void fbxPhysicalMaterialKeepsBaseColorTexture() {
        writeTempPng("skin.png", makeImage(1, {0xff123456}));
        for (const QByteArray slot : {"Maya|TEX_color_map", "Maya|baseColor", "3dsMax|Parameters|base_color_map"}) {
            const QByteArray text =
                "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"
                "Geometry: 1, 'Geometry::g', 'Mesh' {\nVertices: *9 {\na: 0,0,0,1,0,0,0,1,0\n}\n"
                "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n"
                "LayerElementMaterial: 0 {\nMappingInformationType: 'AllSame'\n"
                "ReferenceInformationType: 'IndexToDirect'\nMaterials: *1 {\na: 0\n}\n}\n"
                "Layer: 0 {\nLayerElement: {\nType: 'LayerElementMaterial'\nTypedIndex: 0\n}\n}\n}\n"
                "Model: 2, 'Model::m', 'Mesh' {\n}\nMaterial: 3, 'Material::Skin', '' {\n}\n"
                "Texture: 4, 'Texture::t', '' {\nRelativeFilename: 'skin.png'\n}\n}\n"
                "Connections: {\nC: 'OO',2,0\nC: 'OO',1,2\nC: 'OO',3,2\nC: 'OP',4,3,'" +
                slot + "'\n}\n";
            const auto model = loadModel(writeTempFile("a.fbx", QByteArray(text).replace('\'', '"')));
            QCOMPARE(model->images.at(model->materials.at(0).params.colorMap.image).pixel(0, 0), 0xff123456);
        }
    }

    void exifOrientationAppliesToImagesButNotTextures() {
        QVERIFY(makeImage(2, {0xff000000, 0xffffffff}).save(getTempPath("photo.jpg")));
        // An Exif segment with the single tag Orientation (0x0112) set to 6, a rotation by 90 degrees.
        const QByteArray exif =
            QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QByteArray bytes = readTempFile("photo.jpg").insert(2, exif);
        QCOMPARE(decodeImage(bytes).size(), QSize(1, 2));
        QCOMPARE(decodeTexture(bytes, {}).size(), QSize(2, 1));
    }
};

CEL_TEST(ImportTest);
#include "ImportTest.moc"
