#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <span>

namespace cel {

/// An axis-aligned bounding box, which is empty until a point is added.
struct Aabb {
    glm::dvec3 min{HUGE_VAL};
    glm::dvec3 max{-HUGE_VAL};

    Aabb() = default;
    /// Bounds `points` after multiplying each by `transform`.
    explicit Aabb(std::span<const glm::vec3> points, const glm::dmat4& transform = glm::dmat4(1));

    void add(glm::dvec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    /// Bits 0, 1 and 2 of a corner's index select the maximum of x, y and z.
    [[nodiscard]] std::array<glm::dvec3, 8> getCorners() const;
    /// Returns the bounds of this box after `transform`.
    [[nodiscard]] Aabb transformed(const glm::dmat4& transform) const;
    [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
    [[nodiscard]] glm::dvec3 center() const { return (min + max) / 2.0; }
    [[nodiscard]] glm::dvec3 size() const { return max - min; }
};

} // namespace cel
