#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace cel {

/// Returns the ascending indices of the `points` that are extreme along each of 98 directions. Their convex hull lies
/// within a few percent of the hull of all points.
std::vector<uint32_t> findExtremePoints(std::span<const glm::vec3> points);

} // namespace cel
