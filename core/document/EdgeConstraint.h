#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace cel {

/// A painted constraint on edge detection: the edges within `radius` of `points` must have lines, or must not.
struct EdgeConstraint {
    /// True to require lines, false to forbid them.
    bool keep = true;
    double radius = 0; ///< In world units.
    /// On the scene's surfaces, in world space.
    std::vector<glm::dvec3> points;

    bool operator==(const EdgeConstraint&) const = default;
};

} // namespace cel
