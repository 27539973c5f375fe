#include "core/scene/TriangleCuller.h"
#include "tests/support/Test.h"

class TriangleCullerTest : public Test {
    Q_OBJECT

    using Triangle = std::array<glm::i64vec2, 3>;

    static qint64 computeSignedArea(glm::i64vec2 p, glm::i64vec2 q, glm::i64vec2 r) {
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    }

    /// Applies Vulkan's coverage rule, with 256 subpixel steps per pixel. A pixel centre on an edge counts as covered.
    static bool coversPixelCenter(const Triangle& triangle, TriangleCuller::Facing visibleFacing) {
        const qint64 sign = glm::sign(computeSignedArea(triangle[0], triangle[1], triangle[2]));
        if (sign == 0 || sign * int(visibleFacing) < 0)
            return false;
        for (int i = 0; i < 16 * 16; ++i) {
            const glm::i64vec2 center =
                (triangle[0] / int64_t(256) + glm::i64vec2(i % 16 - 8, i / 16 - 8)) * int64_t(256) + int64_t(128);
            if (computeSignedArea(center, triangle[0], triangle[1]) * sign >= 0 &&
                computeSignedArea(center, triangle[1], triangle[2]) * sign >= 0 &&
                computeSignedArea(center, triangle[2], triangle[0]) * sign >= 0)
                return true;
        }
        return false;
    }

private slots:
    void retainsAllVisibleTrianglesAndFewOthers() {
        QRandomGenerator random(7);
        TriangleCuller culler;
        int visibleCount = 0;
        int falsePositiveCount = 0;
        for (int iteration = 0; iteration < 20000; ++iteration) {
            const auto visibleFacing = TriangleCuller::Facing(iteration % 3 - 1);
            const glm::vec3 origin(10 + random.bounded(4000.0), 10 + random.bounded(4000.0), 0);
            std::array<Vertex, 3> vertices;
            Triangle snapped;
            for (size_t i = 0; i < 3; ++i) {
                vertices[i].position = origin + glm::vec3(random.bounded(3.0), random.bounded(3.0), 0);
                snapped[i] = glm::round(glm::dvec2(vertices[i].position) * 256.0);
            }
            std::vector<uint32_t> retainedIndices;
            QVERIFY(culler.projectVertices(vertices, glm::mat4x2(1), {4096, 4096}));
            culler.cullTriangles(std::array<uint32_t, 3>{0, 1, 2}, visibleFacing, retainedIndices);
            const bool covers = coversPixelCenter(snapped, visibleFacing);
            QVERIFY(!covers || retainedIndices.size() == 3);
            visibleCount += int(covers);
            falsePositiveCount += int(!covers && !retainedIndices.empty());
        }
        QCOMPARE_GT(visibleCount, 5000);
        QCOMPARE_LT(falsePositiveCount, visibleCount / 10);
    }

    void skipsCullingWhenVerticesNeedClipping() {
        const std::array<Vertex, 2> vertices{{{{1, 1, 0}}, {{9, 1, 0}}}};
        QVERIFY(!TriangleCuller().projectVertices(vertices, glm::mat4x2(1), {8, 8}));
    }
};

CEL_TEST(TriangleCullerTest);
#include "TriangleCullerTest.moc"
