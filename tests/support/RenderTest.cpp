#include "tests/support/RenderTest.h"

#include "core/io/project/ProjectFile.h"
#include "core/look/LookKey.h"

#include <glm/gtx/rotate_vector.hpp>

namespace cel::test {
namespace {

glm::dvec3 rotateByAngles(glm::dvec3 v, double yaw, double elevation) {
    return glm::rotateY(glm::rotateX(v, glm::radians(-elevation)), glm::radians(yaw));
}

} // namespace

void RenderTest::initTestCase_data() {
    QTest::addColumn<int>("backendIndex");
    for (const Backend backend : std::set{getDefaultBackend(), Backend::OpenGl})
        QTest::newRow(qPrintable(getBackendNames()[int(backend)])) << int(backend);
}

Backend RenderTest::getBackend() {
    QFETCH_GLOBAL(const int, backendIndex);
    return Backend(backendIndex);
}

OffscreenRenderer& RenderTest::getRenderer(Backend rendererBackend) {
    std::unique_ptr<OffscreenRenderer>& renderer = m_renderers[rendererBackend];
    if (!renderer)
        renderer = std::make_unique<OffscreenRenderer>(rendererBackend);
    return *renderer;
}

void RenderTest::setUp() {
    request = {.size = {64, 64}};
    request.setScene({.hasGround = false});
    m_centered = true;
    setParam("camera.pitch", 0);
    setParam("camera.pixelsPerUnit", 16);
    setSunAngles(0, 0);
    setParam("light.ambient", "#000000");
    setParam("backdrop.sky", "#0000ff");
    setParam("backdrop.ground", "#ffffff");
}

void RenderTest::setParam(const QString& key, const Json& value) {
    LookKey(key).write(request.look, value);
}

void RenderTest::setCameraAngles(double yaw, double pitch) {
    setParam("camera.yaw", yaw);
    setParam("camera.pitch", pitch);
}

void RenderTest::setSunAngles(double azimuth, double elevation) {
    setParam("light.azimuth", azimuth);
    setParam("light.elevation", elevation);
}

void RenderTest::showMesh(const TestMesh& mesh, const Json& material) {
    showModel(GltfBuilder(mesh, material));
}

void RenderTest::showModel(const GltfBuilder& gltf, bool ground) {
    const std::shared_ptr<const Model> model = gltf.loadAsModel();
    request.setScene({{{.name = "Model", .model = model, .clip = model->listClipNames().value(0)}}, ground});
}

void RenderTest::openScene(const QString& path, const QString& clip) {
    Document document = openDocument(path).document;
    if (!clip.isEmpty())
        playClip(document.scene, clip);
    request.setScene(document.scene);
    request.look = document.look();
    m_centered = false;
}

QImage RenderTest::renderImage() {
    return renderImage(request.debugView);
}

RenderRequest RenderTest::getFramedRequest() const {
    RenderRequest framedRequest = request;
    if (m_centered)
        framedRequest.cameraOverride.targetOffset = -Camera(request.look, *request.sceneBounds, request.size).anchor;
    return framedRequest;
}

QImage RenderTest::renderImage(DebugView debugView) {
    RenderRequest framedRequest = getFramedRequest();
    framedRequest.debugView = debugView;
    return getRenderer().renderImage(framedRequest);
}

FrameReadback RenderTest::renderReadback() {
    ReadbackLayers layers;
    for (int layer = 0; layer <= int(ReadbackLayer::PixelationSource); ++layer)
        layers.insert(ReadbackLayer(layer));
    return getRenderer().readLayers(getFramedRequest(), layers);
}

QPoint RenderTest::projectToPixel(glm::dvec3 worldPosition) const {
    const CameraParams& camera = request.look.camera;
    const auto projectOntoAxis = [&](glm::dvec3 axis) {
        return int(
            std::floor(glm::dot(worldPosition, rotateByAngles(axis, camera.yaw, camera.pitch)) * camera.pixelsPerUnit));
    };
    return {request.size.width() / 2 + projectOntoAxis({1, 0, 0}),
            request.size.height() / 2 + projectOntoAxis({0, -1, 0})};
}

glm::dvec3 RenderTest::getSunDirection() const {
    return rotateByAngles({0, 0, 1}, request.look.light.azimuth, request.look.light.elevation);
}

} // namespace cel::test
