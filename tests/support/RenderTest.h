#pragma once

#include "render/renderer/OffscreenRenderer.h"
#include "tests/support/Test.h"

namespace cel::test {

/// Runs each test function on Vulkan and on OpenGL. Each test starts with every effect disabled and no ground. The
/// camera looks along -Z at the world origin, and renders 64x64 pixels at 16 pixels per unit. The sky is blue, the
/// ambient light is black, and a white sun is behind the camera, so a wall is rendered in its base colour.
class RenderTest : public Test {
    Q_OBJECT

protected:
    void setUp() override;

    /// Sets the look key `key` of `request` to `value`.
    void setParam(const QString& key, const Json& value);
    /// These two take degrees.
    void setCameraAngles(double yaw, double pitch);
    void setSunAngles(double azimuth, double elevation);
    /// Replaces the scene with the model `gltf`, and plays its first clip if it has one.
    void showModel(const GltfBuilder& gltf, bool ground = false);
    /// Replaces the scene with `mesh`.
    void showMesh(const TestMesh& mesh, const Json& material = makeMaterial("#ffffff"));
    /// Loads the scene and the look from a project or model file, with the same camera framing as the applications.
    void openScene(const QString& path, const QString& clip = {});

    /// Renders `request`.
    QImage renderImage();
    QImage renderImage(DebugView debugView);
    /// Renders `request` and reads back every layer.
    FrameReadback renderReadback();
    /// Returns the pixel that an orthographic camera projects `worldPosition` to, from the definitions of yaw and
    /// pitch.
    [[nodiscard]] QPoint projectToPixel(glm::dvec3 worldPosition) const;
    /// Returns the unit vector toward the sun, from the definitions of azimuth and elevation.
    [[nodiscard]] glm::dvec3 getSunDirection() const;

    /// Returns the back end of the current test run.
    static Backend getBackend();
    /// Returns the renderer that renderImage() uses. All test functions of a class share it.
    OffscreenRenderer& getRenderer(Backend rendererBackend = getBackend());

    RenderRequest request;

private slots:
    void initTestCase_data();

private:
    [[nodiscard]] RenderRequest getFramedRequest() const;

    bool m_centered = true;
    std::map<Backend, std::unique_ptr<OffscreenRenderer>> m_renderers;
};

} // namespace cel::test
