#pragma once

#include "core/scene/Pose.h"
#include "core/scene/SceneBounds.h"

namespace cel {

/// A point light in world space, resolved for rendering.
struct LightInstance {
    glm::dvec3 position;
    float range = 0;
    glm::vec3 color;      ///< In sRGB, at full brightness.
    float brightness = 0; ///< From 0 to 1.
};

/// Returns the light of `object`, or the lights of its model's visible nodes. `pose` is required only for a model.
std::vector<LightInstance> listLights(const SceneObject& object, const Pose* pose, const SceneBounds& sceneBounds);

/// Returns a warning if `scene` has more visible point lights than limits::pointLights.
std::optional<Diagnostic> checkLightCount(const Scene& scene);

} // namespace cel
