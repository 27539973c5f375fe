#include "core/scene/FreeStandingCopies.h"

#include "core/scene/Aabb.h"
#include "core/scene/Pose.h"

#include <QHash>

namespace cel {
namespace {

/// An object or a node that moves as a whole.
struct RigidUnit {
    SceneNodeKey key;
    glm::dvec3 position;
    bool isCopy = false;
    Aabb box;
};

std::vector<RigidUnit> listRigidUnits(const Scene& scene) {
    QHash<QString, int> fileCounts;
    for (const SceneObject& object : scene.objects)
        fileCounts[object.file] += int(object.visible);
    std::vector<RigidUnit> units;
    std::vector<glm::vec3> points;
    for (const SceneObject& object : scene.objects) {
        if (!object.model || !object.visible || object.getCurrentClip())
            continue;
        const Model& model = *object.model;
        const Pose pose(model, object.getWorldTransform());
        const bool isObjectCopy = fileCounts[object.file] > 1;
        std::map<std::vector<int>, int> meshListCounts;
        for (const Node& node : isObjectCopy ? std::span<const Node>() : model.skeleton.nodes)
            ++meshListCounts[node.meshes];
        points.clear();
        for (const int node : object.listVisibleNodes()) {
            const std::vector<int>& meshes = model.skeleton.nodes[node].meshes;
            for (const int mesh : meshes)
                pose.addExtremePoints(node, model.meshes[mesh], points);
            if (!isObjectCopy && !points.empty())
                units.push_back({{object.name, node},
                                 pose.getWorldTransform(node)[3],
                                 meshListCounts[meshes] > 1 && !model.meshes[meshes[0]].isSkinned(),
                                 Aabb(std::exchange(points, {}))});
        }
        if (!points.empty())
            units.push_back({{object.name, -1}, object.position, true, Aabb(points)});
    }
    return units;
}

/// Whether `other` touches `box`, and is neither a floor below it nor a much larger terrain or building around it.
bool isAttached(const Aabb& box, const Aabb& other) {
    const double tolerance = 0.01 * glm::length(box.size());
    const bool touches =
        glm::all(glm::lessThan(glm::max(box.min, other.min), glm::min(box.max, other.max) + tolerance));
    const bool isBelow = other.max.y < box.min.y + 0.25 * box.size().y && other.min.y < box.min.y + tolerance;
    // A tile beside a thicker one is lower too, but does not overlap it.
    const glm::dvec3 overlap = glm::min(box.max, other.max) - glm::max(box.min, other.min);
    const bool isFloor = isBelow && std::min(overlap.x, overlap.z) > tolerance;
    const bool isAround = other.size().x > 8 * box.size().x && other.size().z > 8 * box.size().z;
    return touches && !isFloor && !isAround;
}

} // namespace

std::map<SceneNodeKey, glm::dvec3> findFreeStandingCopies(const Scene& scene) {
    std::vector<RigidUnit> units = listRigidUnits(scene);
    std::ranges::sort(units, {}, [](const RigidUnit& unit) { return unit.box.min.x; });
    std::map<SceneNodeKey, glm::dvec3> copies;
    for (auto unit = units.begin(); unit != units.end(); ++unit) {
        const double maxX = unit->box.max.x + 0.01 * glm::length(unit->box.size());
        for (auto other = unit + 1; other != units.end() && other->box.min.x < maxX; ++other) {
            unit->isCopy = unit->isCopy && !isAttached(unit->box, other->box);
            other->isCopy = other->isCopy && !isAttached(other->box, unit->box);
        }
        if (unit->isCopy)
            copies[unit->key] = unit->position;
    }
    return copies;
}

} // namespace cel
