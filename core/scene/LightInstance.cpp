#include "core/scene/LightInstance.h"

#include "core/base/Limits.h"

#include <algorithm>

namespace cel {
namespace {

/// Returns the lights of the visible nodes of the model of `object`.
std::vector<PointLight> listVisibleModelLights(const SceneObject& object) {
    if (!object.model || object.model->lights.empty())
        return {};
    const std::vector<int> nodes = object.listVisibleNodes();
    std::vector<PointLight> lights = object.model->lights;
    std::erase_if(lights, [&](const PointLight& light) { return !std::ranges::binary_search(nodes, light.node); });
    return lights;
}

} // namespace

std::vector<LightInstance> listLights(const SceneObject& object, const Pose* pose, const SceneBounds& sceneBounds) {
    if (object.light && object.visible)
        return {{object.position, float(object.light->range), object.light->color.toNormalized(),
                 float(object.light->brightness)}};
    std::vector<LightInstance> pointLights;
    for (const PointLight& light : listVisibleModelLights(object)) {
        // Files use inconsistent units for intensity, so it only dims a light and estimates a missing range.
        const double intensity = std::max({light.color.r, light.color.g, light.color.b, 1e-9F});
        const double estimatedRange = std::min(2 * std::sqrt(intensity), glm::length(sceneBounds.box.size()));
        const double range =
            light.range > 0 ? light.range * glm::length(object.scale) / std::sqrt(3.0) : estimatedRange;
        pointLights.push_back({.position = glm::dvec3(pose->getWorldTransform(light.node)[3]),
                               .range = float(range),
                               .color = linearToSrgb(glm::dvec3(light.color) / intensity),
                               .brightness = float(std::min(intensity, 1.0))});
    }
    return pointLights;
}

std::optional<Diagnostic> checkLightCount(const Scene& scene) {
    qint64 lightCount = 0;
    for (const SceneObject& object : scene.objects)
        lightCount += int(object.light && object.visible) + std::ssize(listVisibleModelLights(object));
    if (lightCount <= limits::pointLights)
        return std::nullopt;
    const QString cause = u"the scene has %1 point lights, and only the %2 with the largest range shine"_s;
    return Diagnostic{cause.arg(lightCount).arg(limits::pointLights), u"Hide or remove the others"_s};
}

} // namespace cel
