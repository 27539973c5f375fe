#include "core/scene/SceneBounds.h"
#include "tests/support/Test.h"

/// The expected values are those of the glTF 2.0 specification and its extensions.
class GltfImportTest : public Test {
    Q_OBJECT

    enum Storage { Packed, Strided, Sparse };
    /// The values of a glTF accessor's "componentType".
    enum ComponentType { Int8 = 5120, Uint8 = 5121, Int16 = 5122, Uint16 = 5123, Float32 = 5126 };

    /// Appends a buffer view backed by a new buffer, and returns the view's index.
    static size_t addBufferView(GltfBuilder& gltf, const QByteArray& bytes, int stride = 0) {
        gltf.root["buffers"].push_back(
            {{"byteLength", bytes.size()},
             {"uri", "data:application/octet-stream;base64," + bytes.toBase64().toStdString()}});
        Json view{{"buffer", gltf.root["buffers"].size() - 1}, {"byteLength", bytes.size()}};
        if (stride > 0)
            view["byteStride"] = stride;
        gltf.root["bufferViews"].push_back(view);
        return gltf.root["bufferViews"].size() - 1;
    }

    /// Appends an accessor of `values`, as floats or as normalized integers, and returns its index.
    static size_t addAccessor(GltfBuilder& gltf, const std::vector<float>& values, int width, int componentType,
                              int storage) {
        QByteArray bytes;
        QByteArray indices;
        const auto append = [&](auto number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); };
        for (size_t i = 0; i < values.size(); ++i) {
            if (componentType == Int8)
                append(int8_t(std::lround(values[i] * 127)));
            else if (componentType == Uint8)
                append(uint8_t(std::lround(values[i] * 255)));
            else if (componentType == Int16)
                append(int16_t(std::lround(values[i] * 32767)));
            else if (componentType == Uint16)
                append(uint16_t(std::lround(values[i] * 65535)));
            else
                append(values[i]);
            if ((i + 1) % width == 0) {
                indices += char(i / width);
                bytes.append(storage == Strided ? -bytes.size() & 31 : 0, 'x');
            }
        }
        Json accessor{{"componentType", componentType},
                      {"normalized", componentType != Float32},
                      {"type", width == 1 ? u"SCALAR"_s : u"VEC%1"_s.arg(width)},
                      {"count", indices.size()}};
        if (storage == Sparse)
            accessor["sparse"] = {{"count", indices.size()},
                                  {"indices", {{"bufferView", addBufferView(gltf, indices)}, {"componentType", Uint8}}},
                                  {"values", {{"bufferView", addBufferView(gltf, bytes)}}}};
        else
            accessor["bufferView"] = addBufferView(gltf, bytes, storage == Strided ? 32 : 0);
        gltf.root["accessors"].push_back(accessor);
        return gltf.root["accessors"].size() - 1;
    }

    static std::vector<float> repeatForQuad(const std::vector<float>& element) {
        return std::views::repeat(element, 4) | std::views::join | std::ranges::to<std::vector>();
    }

    /// Binds the quad of `node` to joints 0 and 1, with the weights in the accessor `weights`.
    static void addWeights(GltfBuilder& gltf, int node, size_t weights) {
        const int joints = gltf.addShorts({0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}, 4);
        gltf.getPrimitive(node)["attributes"].update({{"JOINTS_0", joints}, {"WEIGHTS_0", weights}});
    }

    static Aabb measureBounds(const GltfBuilder& gltf) { return SceneBounds({{{.model = gltf.loadAsModel()}}}).box; }

private slots:
    void decodesEveryAccessorEncoding_data() {
        QTest::addColumn<int>("componentType");
        QTest::addColumn<int>("storage");
        for (const int componentType : {Int8, Uint8, Int16, Uint16, Float32})
            for (const int storage : {Packed, Strided, Sparse})
                QTest::addRow("%d %d", componentType, storage) << componentType << storage;
    }
    void decodesEveryAccessorEncoding() {
        QFETCH(const int, componentType);
        QFETCH(const int, storage);
        const float sign = componentType == Uint8 || componentType == Uint16 ? 1 : -1;
        GltfBuilder gltf;
        const auto addValues = [&](const std::vector<float>& values, int width) {
            return addAccessor(gltf, values, width, componentType, storage);
        };
        const int node = gltf.addMesh(makeWall({}, {1, 1}), makeMaterial("#ffffff"), {{"skin", 0}});
        const Json attributes{{"TEXCOORD_0", addValues(repeatForQuad({0.2, 0.6}), 2)},
                              {"COLOR_0", addValues(repeatForQuad({1, 0, 0.2}), 3)}};
        const size_t offsets = addValues(repeatForQuad({0, 0.4F * sign, 0}), 3);
        gltf.getPrimitive(node)["attributes"].update(attributes);
        gltf.getPrimitive(node)["targets"] = Json::array({{{"POSITION", offsets}}});
        addWeights(gltf, node, addValues(repeatForQuad({0.8, 0.2, 0, 0}), 4));
        const std::vector<int> joints{gltf.addNode(Json::object()), gltf.addNode(Json::object())};
        gltf.root["skins"][0]["joints"] = joints;
        gltf.addChannel(node, "weights", "LINEAR", {0, 1}, {0, 0});
        gltf.addChannel(joints[0], "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0, 0, 1});
        const std::array outputs{addValues({0, 0.6F * sign}, 1), addValues({0, 0, 0, 1, 0.6F * sign, 0, 0, 0.8}, 4)};
        for (const int i : {0, 1})
            gltf.root["animations"][0]["samplers"][i]["output"] = outputs[i];

        const auto model = gltf.loadAsModel();
        const Mesh& mesh = model->meshes.at(0);
        const double tolerance = 0.006;
        VERIFY_NEAR(glm::vec2(mesh.attributes[0].uv), glm::vec2(0.2, 0.6), tolerance);
        VERIFY_NEAR(glm::dvec4(mesh.attributes[0].color), glm::dvec4(255, 0, computeSrgbLevel(0.2), 255), 1.5);
        VERIFY_NEAR(mesh.jointWeights[0].weights[0], 0.8F, tolerance);
        VERIFY_NEAR(mesh.morphs.at(0).offsets[0].position.y, 0.4F * sign, tolerance);
        const std::vector<Track>& tracks = model->clips.at(0).tracks;
        VERIFY_NEAR(tracks.at(0).values.at(1), 0.6F * sign, tolerance);
        VERIFY_NEAR(tracks.at(1).values.at(4), 0.6F * sign, tolerance);
    }

    void skinIsSelectedPerNode() {
        GltfBuilder gltf;
        const int node = gltf.addMesh(makeWall({}, {1, 1}), makeMaterial("#ffffff"), {{"skin", 0}});
        addWeights(gltf, node, gltf.addFloats(repeatForQuad({1, 0, 0, 0}), 4));
        gltf.addNode({{"mesh", 0}, {"skin", 1}});
        gltf.addNode(makeJson("{'mesh': 0, 'translation': [0, 7, 0]}"));
        for (const int x : {-3, 5})
            gltf.root["skins"].push_back({{"joints", {gltf.addNode({{"translation", {x, 0, 0}}})}}});
        VERIFY_NEAR(measureBounds(gltf).min, glm::dvec3(-3.5, -0.5, 0), 1e-5);
        VERIFY_NEAR(measureBounds(gltf).max, glm::dvec3(5.5, 7.5, 0), 1e-5);
    }

    void meshStoresOnlyInfluencingJoints() {
        GltfBuilder gltf;
        const int node = gltf.addMesh(makeWall({}, {1, 1}), makeMaterial("#ffffff"), {{"skin", 0}});
        addWeights(gltf, node, gltf.addFloats(repeatForQuad({0, 1, 0, 0}), 4));
        const Json primitive = gltf.getPrimitive(node);
        for (int i = 0; i < 2000; ++i) {
            gltf.root["meshes"][0]["primitives"][i] = primitive;
            const int joint = gltf.addNode({{"name", u"Joint %1"_s.arg(i)}});
            gltf.root["skins"][0]["joints"].push_back(joint);
        }
        const auto model = gltf.loadAsModel();
        QCOMPARE(std::ranges::count_if(model->skeleton.nodes, &Node::isJoint), 2000);
        QCOMPARE(model->meshes.at(1999).joints.size(), 1U);
        QCOMPARE(model->skeleton.nodes[model->meshes[1999].joints[0].node].name, "Joint 1");
    }

    void textureUsesReferencedUvSet_data() {
        QTest::addColumn<QString>("reference");
        QTest::addColumn<float>("u");
        QTest::newRow("second") << "{'texCoord': 1}" << 0.25F;
        QTest::newRow("third") << "{'texCoord': 2}" << 0.5F;
        QTest::newRow("overridden") << "{'texCoord': 0, 'extensions': {'KHR_texture_transform': {'texCoord': 1}}}"
                                    << 0.25F;
    }
    void textureUsesReferencedUvSet() {
        QFETCH(const QString, reference);
        GltfBuilder gltf;
        Json texture = gltf.addTexture(makeImage(1, {0xffffffff}));
        texture.update(makeJson(reference));
        const int node = gltf.addMesh(makeWall({}, {1, 1}), GltfBuilder::makeTexturedMaterial(texture));
        const Json uvSets{{"TEXCOORD_1", gltf.addFloats(repeatForQuad({0.25, 0}), 2)},
                          {"TEXCOORD_2", gltf.addFloats(repeatForQuad({0.5, 0}), 2)}};
        gltf.getPrimitive(node)["attributes"].update(uvSets);
        const auto model = gltf.loadAsModel();
        QTEST(float(model->meshes[0].attributes[0].uv[2 * model->materials[0].params.colorMap.uvSet]), "u");
    }

    void triangleStripsAndFansPreserveWinding() {
        for (const auto& [mode, indexOrder] : {std::pair(5, std::vector<uint16_t>{0, 1, 3, 2}), {6, {0, 1, 2, 3}}}) {
            GltfBuilder gltf;
            const int node = gltf.addMesh(makeWall({}, {1, 1}));
            const int indices = gltf.addShorts(indexOrder, 1);
            gltf.getPrimitive(node).update({{"mode", mode}, {"indices", indices}});
            const Mesh mesh = gltf.loadAsModel()->meshes.at(0);
            QCOMPARE(mesh.indices.size(), 6U);
            const auto getVertex = [&](int i) { return mesh.vertices[mesh.indices[i]].position; };
            for (const int i : {0, 3})
                QCOMPARE(glm::cross(getVertex(i + 1) - getVertex(i), getVertex(i + 2) - getVertex(i)).z, 1.0F);
        }
    }

    void importsEveryGpuInstance() {
        GltfBuilder gltf;
        const int node = gltf.addMesh(makeWall({}, {1, 1}));
        const int translations = gltf.addFloats({-2, 0, 0, 4, 0, 0}, 3);
        gltf.root["nodes"][node]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] = translations;
        QCOMPARE(gltf.loadAsModel()->countTriangles(), 4);
        VERIFY_NEAR(measureBounds(gltf).size(), glm::dvec3(7, 1, 0), 1e-5);
    }

    void transmissiveMaterialIsBlended() {
        const Json transmission = makeJson("{'extensions': {'KHR_materials_transmission': {'transmissionFactor': 1}}}");
        const GltfBuilder gltf(makeWall({}, {1, 1}), makeMaterial("#ffffff", transmission));
        const MaterialParams params = gltf.loadAsModel()->materials[0].params;
        QCOMPARE(params.alphaMode, AlphaMode::Blend);
        QVERIFY(params.color.a > 0 && params.color.a < 0.5);
    }

    void warnsAboutTextureWithoutImage() {
        GltfBuilder gltf;
        gltf.addMesh(makeWall({}, {1, 1}), gltf.addTexturedMaterial(makeImage(1, {0xffffffff})));
        gltf.root["textures"][0].erase("source");
        VERIFY_CONTAINS(gltf.loadAsModel()->warnings.at(0).cause, "a texture was skipped");
    }

    void stepKeyframeAppliesDespiteRoundedTime() {
        for (const double precision : {1e9, 1e4, 1e3}) {
            Track track{.interpolation = Interpolation::Step, .componentCount = 1};
            for (int key = 0; key <= 12; ++key) {
                track.times.push_back(float(std::round(key / 12.0 * precision) / precision));
                track.values.push_back(float(key));
            }
            for (int frame = 0; frame < 12; ++frame) {
                float value = -1;
                track.sample(float(double(track.times.back()) * frame / 12), {&value, 1});
                QCOMPARE(value, float(frame));
            }
        }
    }
};

CEL_TEST(GltfImportTest);
#include "GltfImportTest.moc"
