#include "core/scene/Aabb.h"

namespace cel {

Aabb::Aabb(std::span<const glm::vec3> points, const glm::dmat4& transform) {
    for (const glm::vec3& point : points)
        add(transform * glm::dvec4(point, 1));
}

std::array<glm::dvec3, 8> Aabb::getCorners() const {
    std::array<glm::dvec3, 8> result;
    for (size_t i = 0; i < result.size(); ++i)
        result[i] = glm::mix(min, max, glm::bvec3(i & 1, i & 2, i & 4));
    return result;
}

Aabb Aabb::transformed(const glm::dmat4& transform) const {
    Aabb result;
    for (const glm::dvec3& corner : getCorners())
        result.add(transform * glm::dvec4(corner, 1));
    return result;
}

} // namespace cel
