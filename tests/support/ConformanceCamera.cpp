#include "core/look/LookKey.h"
#include "core/scene/Camera.h"
#include "tests/support/Conformance.h"

namespace cel::test {

void addCameraVectors(ConformanceVectors& vectors) {
    const auto toJson = [](glm::dvec3 vector) { return Json{vector.x, vector.y, vector.z}; };
    const auto generatePoint = [&](double radius) {
        return glm::dvec3{vectors.generateNumber(-radius, radius), vectors.generateNumber(-radius, radius),
                          vectors.generateNumber(-radius, radius)};
    };
    for (int i = 0; i < 60; ++i) {
        Look look;
        // Below a pitch of 11.54 degrees, the snap offset is no longer parallel to the ground.
        constexpr std::array edgePitches{0.0, 90.0, -90.0, 11.5, 11.6, -30.0};
        look.camera.pitch = i < 18 ? edgePitches[i / 3] : vectors.generateNumber(-90, 90);
        look.camera.yaw = i % 5 == 0 ? 90 * vectors.generateInteger(-2, 2) : vectors.generateNumber(-180, 180);
        look.camera.projection = i % 4 == 3 ? Projection::Perspective : Projection::Orthographic;
        look.camera.fieldOfView = vectors.generateNumber(20, 60);
        look.camera.pixelsPerUnit = vectors.generateNumber(4, 16);
        look.pixel.scale = vectors.generateInteger(1, 4);
        look.pixel.snap = true;
        look.light.azimuth = vectors.generateNumber(-180, 180);
        look.light.elevation = vectors.generateNumber(5, 90);
        look.movement.depthSpeed = DepthSpeed(i % 3);
        const glm::dvec3 target = generatePoint(10);
        const glm::dvec3 point = target + generatePoint(1);
        const glm::dvec3 displacement = generatePoint(5);
        const int width = vectors.generateInteger(300, 700);
        const int height = vectors.generateInteger(300, 700);
        SceneBounds bounds{Scene()};
        bounds.points = {glm::vec3(target)};
        const Camera camera(look, bounds, {width, height});
        const glm::dvec2 pixel = camera.project(point);
        vectors.addVector("camera",
                          {{"look", vectors.addLookFile(look)},
                           {"outputSize", {width, height}},
                           {"target", toJson(target)},
                           {"point", toJson(point)},
                           {"displacement", toJson(displacement)}},
                          {{"size", {camera.size.x, camera.size.y}},
                           {"axes", {toJson(camera.axes[0]), toJson(camera.axes[1]), toJson(camera.axes[2])}},
                           {"anchor", toJson(camera.anchor)},
                           {"pixel", {pixel.x, pixel.y}},
                           {"snapOffset", toJson(camera.computeSnapOffset(displacement))},
                           {"sun", toJson(computeDirection(look.light.azimuth, look.light.elevation) * camera.axes)},
                           {"depthSpeed", computeDepthSpeedFactor(look, look.camera.pitch)}});
    }
}

} // namespace cel::test
