#include "core/scene/SceneBounds.h"

#include "core/scene/ExtremePoints.h"
#include "core/scene/Pose.h"

#include <algorithm>
#include <map>

namespace cel {
namespace {

/// Appends the extreme points of the pose at `time` to `out`, reduced again to limit the point count of a long clip.
void addPoseHull(const SceneObject& object, const AnimationClip* clip, double time, std::vector<glm::vec3>& out) {
    const Pose pose(*object.model, object.getWorldTransform(), clip, time);
    std::vector<glm::vec3> points;
    for (const int node : object.listVisibleNodes())
        for (const int mesh : object.model->skeleton.nodes[node].meshes)
            pose.addExtremePoints(node, object.model->meshes[mesh], points);
    for (const uint32_t index : findExtremePoints(points))
        out.push_back(points[index]);
}

/// Points whose convex hull approximates the surface of an object.
struct ObjectHull {
    std::vector<glm::vec3> restPoints;
    std::vector<glm::vec3> posedPoints; ///< Over the whole clip.
};

/// Computes the hulls of objects. Objects that differ only in position and yaw are posed once, which makes crowds fast.
class ObjectHullCache {
public:
    ObjectHull getHull(const SceneObject& object) {
        SceneObject untranslated = object;
        untranslated.position = {};
        untranslated.rotation.y = 0;
        const std::array rotationAndScale{object.rotation.x, object.rotation.z, object.scale.x, object.scale.y,
                                          object.scale.z};
        const Key key{object.model.get(), object.getCurrentClip(), object.listVisibleNodes(), rotationAndScale};
        const auto [entry, isNew] = m_hulls.try_emplace(key);
        ObjectHull hull = isNew ? entry->second = computeHull(untranslated) : entry->second;
        const glm::dmat4 worldTransform =
            SceneObject{.position = object.position, .rotation = {0, object.rotation.y, 0}}.getWorldTransform();
        for (std::vector<glm::vec3>* points : {&hull.restPoints, &hull.posedPoints})
            for (glm::vec3& point : *points)
                point = worldTransform * glm::dvec4(point, 1);
        return hull;
    }

private:
    static ObjectHull computeHull(const SceneObject& object) {
        ObjectHull hull;
        addPoseHull(object, nullptr, 0, hull.restPoints);
        const AnimationClip* clip = object.getCurrentClip();
        if (!clip)
            return {hull.restPoints, hull.restPoints};
        const int stepCount = int(std::clamp(std::ceil(clip->duration * 30), 1.0, 240.0));
        for (int step = 0; step <= stepCount; ++step)
            addPoseHull(object, clip, clip->duration * step / stepCount, hull.posedPoints);
        return hull;
    }

    using Key = std::tuple<const Model*, const AnimationClip*, std::vector<int>, std::array<double, 5>>;
    std::map<Key, ObjectHull> m_hulls;
};

} // namespace

bool hasOriginAtBase(const Aabb& box) {
    return std::abs(box.min.y) < 0.05 * glm::length(box.size());
}

Aabb SceneBounds::computeBounds(const glm::dmat4& transform, glm::dvec3 walkOffset) const {
    const Aabb staticBounds(points, transform);
    Aabb combined = staticBounds;
    for (const glm::dvec3& corner : {staticBounds.min, staticBounds.max})
        combined.add(corner + glm::dmat3(transform) * walkOffset);
    return combined;
}

SceneBounds::SceneBounds(const Scene& scene) : hasGround(scene.hasGround) {
    double lowest = HUGE_VAL;
    double lowestBase = HUGE_VAL; // An object with a centred origin does not lower the ground.
    ObjectHullCache hullCache;
    for (const SceneObject& object : scene.objects) {
        if (!object.model)
            continue;
        const auto [restPoints, posedPoints] = hullCache.getHull(object);
        if (restPoints.empty())
            continue;
        // The ground stays at the rest pose's base if the clip goes below it by less than a quarter of the height, as a
        // sword or an elbow may. For deeper motion, the ground is lowered.
        const Aabb restBox(restPoints);
        const Aabb posedBox(posedPoints);
        const bool isShallowDip = restBox.min.y - posedBox.min.y < 0.25 * restBox.size().y;
        // An object that the user has raised does not raise the ground.
        const double lift = std::max(object.position.y, 0.0);
        const double bottom = (isShallowDip ? restBox.min.y : posedBox.min.y) - lift;
        lowest = std::min(lowest, bottom);
        if (hasOriginAtBase(restBox.transformed(glm::translate(glm::dmat4(1), -object.position))))
            lowestBase = std::min(lowestBase, bottom);
        margin = std::max(margin, 0.06 * glm::length(posedBox.size()));
        points.append_range(posedPoints);
    }
    if (points.empty())
        points = {{-1, 0, -1}, {1, 0, 1}, {0, 2, 0}};
    box = Aabb(points);
    margin = std::max(margin, 1e-9);
    groundLevel = std::isfinite(lowestBase) ? lowestBase : std::isfinite(lowest) ? lowest : 0;
}

} // namespace cel
