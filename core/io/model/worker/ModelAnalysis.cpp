#include "core/io/model/worker/ImportContext.h"
#include "core/scene/Aabb.h"
#include "core/scene/ExtremePoints.h"
#include "core/scene/FlatColors.h"
#include "core/scene/Pose.h"

#include <map>
#include <set>

namespace cel {
namespace {

/// Returns the extreme vertices of each joint's vertex group. A group moves almost rigidly, so they bound every pose.
std::vector<uint32_t> findExtremeVertices(const Mesh& mesh) {
    std::vector<std::vector<uint32_t>> groups(std::max<size_t>(mesh.joints.size(), 1));
    for (uint32_t i = 0; i < mesh.vertices.size(); ++i)
        groups[mesh.isSkinned() ? mesh.jointWeights[i].joints[0] : 0].push_back(i);
    std::set<uint32_t> extremeIndices;
    for (const std::vector<uint32_t>& group : groups) {
        for (size_t shape = 0; shape <= mesh.morphs.size(); ++shape) {
            std::vector<glm::vec3> points;
            points.reserve(group.size());
            for (const uint32_t i : group)
                points.push_back(mesh.vertices[i].position +
                                 (shape > 0 ? mesh.morphs[shape - 1].offsets[i].position : glm::vec3(0)));
            for (const uint32_t index : findExtremePoints(points))
                extremeIndices.insert(group[index]);
        }
    }
    return {extremeIndices.begin(), extremeIndices.end()};
}

/// Returns the topmost nodes that `clip` translates. Excludes joints that move less than 15% of `modelSize`, such as
/// swaying hips: snapping those would make planted feet slide.
std::vector<int> findRootMotionNodes(const Model& model, const AnimationClip& clip, const Pose& restPose,
                                     double modelSize) {
    const std::vector<Node>& nodes = model.skeleton.nodes;
    std::vector<bool> inSkeleton(nodes.size()); // True for a joint, or an importer's pivot above a joint.
    for (int i = int(nodes.size()); i-- > 0;) {
        const Node& node = nodes[i];
        inSkeleton[i] = inSkeleton[i] || node.isJoint;
        if (inSkeleton[i] && node.parent >= 0 && nodes[node.parent].isHelper)
            inSkeleton[node.parent] = true;
    }
    std::set<int> movingNodes;
    for (const Track& track : clip.tracks) {
        if (track.target != TrackTarget::Translation)
            continue;
        const int parent = nodes[track.node].parent;
        Aabb pathBounds;
        for (const float time : track.times) {
            glm::vec4 localPosition(0, 0, 0, 1);
            track.sample(time, {&localPosition.x, 3});
            pathBounds.add(parent < 0 ? localPosition : restPose.getWorldTransform(parent) * localPosition);
        }
        if (glm::length(pathBounds.size()) > modelSize * (inSkeleton[track.node] ? 0.15 : 1e-4))
            movingNodes.insert(track.node);
    }
    std::vector<int> rootMotionNodes;
    std::vector<bool> movesDescendants(nodes.size()); // True if no descendant can be a root-motion node.
    for (int i = 0; i < std::ssize(nodes); ++i) {
        const int parent = nodes[i].parent;
        const bool hasMovingAncestor = parent >= 0 && movesDescendants[parent];
        if (!hasMovingAncestor && movingNodes.contains(i))
            rootMotionNodes.push_back(i);
        movesDescendants[i] =
            hasMovingAncestor || movingNodes.contains(i) || (nodes[i].isJoint && parent >= 0 && nodes[parent].isJoint);
    }
    return rootMotionNodes;
}

} // namespace

void analyzeModel(Model& model) {
    for (Mesh& mesh : model.meshes)
        mesh.extremeVertices = findExtremeVertices(mesh);
    const Pose restPose(model, glm::mat4(1));
    std::vector<glm::vec3> points;
    for (int node = 0; node < std::ssize(model.skeleton.nodes); ++node)
        for (const int mesh : model.skeleton.nodes[node].meshes)
            restPose.addExtremePoints(node, model.meshes[mesh], points);
    const double modelSize = glm::length(Aabb(points).size());
    if (!std::isfinite(modelSize) || modelSize > 1e9)
        throw Error(u"the model is more than a billion units across"_s, u"Check its scale, and export it again"_s);
    model.flatColors = findFlatColors(model);
    for (AnimationClip& clip : model.clips)
        clip.rootMotionNodes = findRootMotionNodes(model, clip, restPose, modelSize);
}

} // namespace cel
