#pragma once

#include "core/scene/Aabb.h"

namespace cel {

/// Clips the six faces of a parallelepiped to the side of each of `planes` where dot(plane, point) is positive, and
/// adds what remains to `bounds`, after `transform`. `corners` are in the order of Aabb::getCorners().
void addClippedFaces(const std::array<glm::dvec3, 8>& corners, std::span<const glm::dvec4> planes,
                     const glm::dmat4& transform, Aabb& bounds);

} // namespace cel
