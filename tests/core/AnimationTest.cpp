#include "core/scene/Pose.h"
#include "tests/support/Test.h"

#include <glm/gtx/transform.hpp>

class AnimationTest : public Test {
    Q_OBJECT

    /// Verifies that a vertex of `model`, posed at `time` seconds, is at `expected`.
    static void verifyVertex(const Model& model, double time, glm::vec3 expected) {
        const Pose pose(model, glm::mat4(1), model.findClip("Move"), time);
        const auto node =
            int(std::ranges::find(model.skeleton.nodes, std::vector{0}, &Node::meshes) - model.skeleton.nodes.begin());
        std::vector<Vertex> vertices(model.meshes[0].vertices.size());
        pose.deform(node, model.meshes[0], vertices);
        float minDistance = HUGE_VALF;
        for (const Vertex& vertex : vertices) {
            const glm::vec3 posedPosition = pose.getMeshToWorld(node, model.meshes[0]) * glm::vec4(vertex.position, 1);
            minDistance = std::min(minDistance, glm::distance(posedPosition, expected));
        }
        QVERIFY2(minDistance < 1e-4, qPrintable(u"%1 away at %2 s"_s.arg(minDistance).arg(time)));
    }

    /// Returns a square whose top right vertex is at (1, 1, 0).
    static GltfBuilder makeSquare() { return GltfBuilder(makeWall({}, {2, 2})); }

    /// Evaluates the interpolation formulas of glTF 2.0, appendix C, for keyframes at 1 s and 3 s.
    static float evaluateCurve(const QString& interpolation, float time) {
        const float t = std::clamp((time - 1) / 2, 0.0F, 1.0F);
        if (interpolation == "STEP")
            return t < 1 ? startValue : endValue;
        if (interpolation == "LINEAR")
            return (1 - t) * startValue + t * endValue;
        return (2 * t * t * t - 3 * t * t + 1) * startValue + 2 * (t * t * t - 2 * t * t + t) * outTangent +
               (-2 * t * t * t + 3 * t * t) * endValue + 2 * (t * t * t - t * t) * inTangent;
    }
    static constexpr float startValue = 0.25F;
    static constexpr float endValue = 0.75F;
    static constexpr float outTangent = -1.5F;
    static constexpr float inTangent = 2;

    /// Joint `i` is at height i + 1, with its bind pose at the origin. Each vertex has equal weights for all joints.
    static GltfBuilder makeSkinnedSquare(int jointSetCount) {
        GltfBuilder gltf = makeSquare();
        gltf.root["nodes"][0]["skin"] = 0;
        for (int setIndex = 0; setIndex < jointSetCount; ++setIndex) {
            std::vector<uint16_t> joints(16);
            for (int i = 0; i < 16; ++i)
                joints[i] = 4 * setIndex + i % 4;
            const Json attributes{{"JOINTS_" + std::to_string(setIndex), gltf.addShorts(joints, 4)},
                                  {"WEIGHTS_" + std::to_string(setIndex),
                                   gltf.addFloats(std::vector(16, 0.25F / float(jointSetCount)), 4)}};
            gltf.getPrimitive(0)["attributes"].update(attributes);
        }
        for (int i = 0; i < 4 * jointSetCount; ++i) {
            const int joint = gltf.addNode({{"name", "Bone"}, {"translation", {0, i + 1, 0}}});
            gltf.root["skins"][0]["joints"].push_back(joint);
        }
        return gltf;
    }

private slots:
    void interpolationMatchesGltfFormulas_data() {
        QTest::addColumn<QString>("interpolation");
        QTest::addColumn<bool>("morph");
        for (const char* interpolation : {"STEP", "LINEAR", "CUBICSPLINE"}) {
            QTest::addRow("%s translation", interpolation) << interpolation << false;
            QTest::addRow("%s weights", interpolation) << interpolation << true;
        }
    }
    void interpolationMatchesGltfFormulas() {
        QFETCH(const QString, interpolation);
        QFETCH(const bool, morph);
        GltfBuilder gltf = makeSquare();
        // In both cases the square moves along Z by the curve's value. The other morph target and the other axes stay
        // at 0.
        std::vector<float> values;
        for (const float value : interpolation == "CUBICSPLINE"
                                     ? std::vector<float>{9, startValue, outTangent, inTangent, endValue, 9}
                                     : std::vector{startValue, endValue}) {
            values.insert(values.end(), morph ? 1 : 2, 0);
            values.push_back(value);
        }
        if (morph) {
            const Json targets{{{"POSITION", gltf.addFloats(std::vector(12, 5.0F), 3)}},
                               {{"POSITION", gltf.addFloats({0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, 3)}}};
            gltf.getPrimitive(0)["targets"] = targets;
        }
        gltf.addChannel(0, morph ? "weights" : "translation", qPrintable(interpolation), {1, 3}, values);
        const auto model = gltf.loadAsModel();
        QCOMPARE(model->clips[0].duration, 3.0);
        for (const float time : {0.0F, 1.0F, 1.3F, 2.0F, 2.9F, 3.0F})
            verifyVertex(*model, time, {1, 1, evaluateCurve(interpolation, time)});
        verifyVertex(*model, 4.5, {1, 1, evaluateCurve(interpolation, 1.5)});
        verifyVertex(*model, -1, {1, 1, evaluateCurve(interpolation, 2)});
    }

    void rotationUsesShortestArcAtConstantSpeed() {
        GltfBuilder gltf = makeSquare();
        gltf.root["nodes"][0].update(makeJson("{'translation': [0, 0, 5], 'scale': [2, 1, 1]}"));
        gltf.addChannel(0, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0, -std::sin(1.0F), -std::cos(1.0F)});
        verifyVertex(*gltf.loadAsModel(), 0.25, glm::rotate(0.5F, glm::vec3(0, 0, 1)) * glm::vec4(2, 1, 5, 1));
    }

    void childNodesInheritParentTransform() {
        GltfBuilder gltf = makeSquare();
        gltf.root["nodes"][0]["translation"] = {10, 0, 0};
        const int parent = gltf.addNode(makeJson("{'children': [0], 'scale': [2, 2, 2]}"));
        gltf.root["scenes"][0]["nodes"] = Json::array({parent});
        gltf.addChannel(parent, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 4});
        verifyVertex(*gltf.loadAsModel(), 0.5, {22, 2, 2});
    }

    void jointsWithSameNameMoveIndependently() {
        GltfBuilder gltf = makeSkinnedSquare(1);
        gltf.root["nodes"][0]["translation"] = {100, 0, 0}; // A skinned mesh ignores its node's transform.
        gltf.addChannel(3, "translation", "LINEAR", {0, 1}, {0, 3, 0, 8, 3, 0});
        verifyVertex(*gltf.loadAsModel(), 1, {1 + 8.0 / 4, 1 + 2.5, 0});
    }

    void skinningSupportsEightJointsPerVertex() {
        const auto model = makeSkinnedSquare(2).loadAsModel();
        QVERIFY(model->warnings.empty());
        verifyVertex(*model, 0, {1, 1 + 4.5, 0});
    }

    void moreThanEightJointsAreReported() {
        VERIFY_CONTAINS(makeSkinnedSquare(3).loadAsModel()->warnings.at(0).toString(), "8 joints");
    }

    void skinnedNormalsStayPerpendicularUnderNonUniformScale() {
        const auto model = makeSkinnedSquare(1).loadAsModel();
        const glm::mat4 rotation = glm::rotate(0.7F, glm::vec3(1, 1, 0));
        for (const glm::vec3 scale : {glm::vec3(1, 3, 0.5), glm::vec3(-1, 3, 0.5)}) {
            std::vector<Vertex> vertices(4);
            Pose(*model, glm::scale(scale) * rotation).deform(0, model->meshes[0], vertices);
            VERIFY_NEAR(glm::normalize(vertices[0].normal), glm::normalize(glm::vec3(rotation[2]) / scale), 1e-5);
        }
    }
};

CEL_TEST(AnimationTest);
#include "AnimationTest.moc"
