#include "core/evaluation/RenderRequest.h"
#include "tests/support/Test.h"

class CameraTest : public Test {
    Q_OBJECT

    RenderRequest m_request;

    void setUp() override {
        const GltfBuilder gltf(makeBox({3, 1, -2}, {1, 2, 3}));
        m_request = {.size = {320, 200}};
        m_request.setScene({{{.model = gltf.loadAsModel()}}});
    }

private slots:
    void axesFollowYawAndPitch() {
        m_request.look.camera.pitch = 0;
        VERIFY_NEAR(m_request.camera().axes[2], glm::dvec3(0, 0, 1), 1e-12);
        m_request.look.camera.yaw = 90;
        m_request.look.camera.pitch = 30;
        VERIFY_NEAR(m_request.camera().axes[2], glm::dvec3(std::sqrt(0.75), 0.5, 0), 1e-12);
        VERIFY_NEAR(m_request.camera().axes[0], glm::dvec3(0, 0, -1), 1e-12);
    }

    void fittedSceneIsFullyVisibleAndFillsView() {
        QRandomGenerator random(1);
        for (int i = 0; i < 100; ++i) {
            m_request.look.camera.projection = Projection(i % 2);
            m_request.look.camera.yaw = random.bounded(360.0);
            m_request.look.camera.pitch = random.bounded(90.0);
            Aabb screenBounds;
            for (const glm::vec3& vertex : makeBox({3, 1, -2}, {1, 2, 3}).positions)
                screenBounds.add({m_request.camera().project(vertex) / glm::dvec2(320, 200), 0});
            QVERIFY(screenBounds.min.x > 0 && screenBounds.min.y > 0 && screenBounds.max.x < 1 &&
                    screenBounds.max.y < 1);
            QCOMPARE_GT(std::max(screenBounds.size().x, screenBounds.size().y), 0.5);
        }
    }

    void panSplitsIntoIntegerPixelsAndRemainder() {
        m_request.cameraOverride.pan = {5.25, -2.75};
        QCOMPARE(m_request.camera().pan, glm::ivec2(5, -3));
        QCOMPARE(m_request.camera().panRemainder, glm::dvec2(0.25, 0.25));
    }

    void snappingAlignsToPixelsAndPreservesHeight() {
        QRandomGenerator random(2);
        for (int i = 0; i < 100; ++i) {
            m_request.look.camera.yaw = random.bounded(360.0);
            m_request.look.camera.pitch = random.bounded(90.0);
            const Camera camera = m_request.camera();
            const glm::dvec3 displacement(random.bounded(9.0), random.bounded(9.0), random.bounded(9.0));
            const glm::dvec2 screenDisplacement =
                camera.project(displacement + camera.computeSnapOffset(displacement)) - camera.project({});
            VERIFY_NEAR(screenDisplacement, glm::round(camera.project(displacement) - camera.project({})), 1e-6);
            QVERIFY(camera.pitch < 15 || camera.computeSnapOffset(displacement).y == 0);
        }
    }
};

CEL_TEST(CameraTest);
#include "CameraTest.moc"
