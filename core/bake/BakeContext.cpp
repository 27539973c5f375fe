#include "core/bake/BakeContext.h"

namespace cel {

std::shared_ptr<const SceneBounds> makeSceneBounds(const Aabb& box, const glm::dmat3& axes) {
    SceneBounds bounds(Scene{.hasGround = false});
    bounds.points.clear();
    for (const glm::dvec3& corner : box.getCorners())
        bounds.points.emplace_back(axes * corner);
    bounds.box = Aabb(bounds.points);
    bounds.margin = 0.01 * glm::length(box.size()) + 1e-9;
    return std::make_shared<const SceneBounds>(std::move(bounds));
}

} // namespace cel
