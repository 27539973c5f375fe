#pragma once

#include "core/scene/Aabb.h"
#include "core/scene/Scene.h"

namespace cel {

/// Whether the bottom of `box`, which is relative to a model's origin, is near y = 0, as for a model that is built to
/// stand on the ground.
bool hasOriginAtBase(const Aabb& box);

/// The bounds of a scene over the full duration of its clips. They do not depend on time, so a camera that is fitted to
/// them stays still during playback.
struct SceneBounds {
    explicit SceneBounds(const Scene& scene);

    /// Returns the bounds, after `transform`, of `points` and of `points` moved by `walkOffset`.
    [[nodiscard]] Aabb computeBounds(const glm::dmat4& transform, glm::dvec3 walkOffset) const;

    /// In world space; never empty. The true surface may lie up to `margin` outside their convex hull.
    std::vector<glm::vec3> points;
    Aabb box;
    double margin = 0;
    bool hasGround = false;
    /// The y coordinate of the ground plane.
    double groundLevel = 0;
};

} // namespace cel
