#include "core/evaluation/PosedScene.h"

namespace cel {
namespace {

/// Returns the nearest node with root motion in the current clip, searching upward from `node`, or from a joint if
/// `mesh` is skinned. Returns -1 if there is none.
int findRootMotionNode(const SceneObject& object, int node, const Mesh& mesh) {
    const AnimationClip* clip = object.getCurrentClip();
    for (node = mesh.isSkinned() ? mesh.joints[mesh.jointWeights[0].joints[0]].node : node; clip && node >= 0;
         node = object.model->skeleton.nodes[node].parent)
        if (std::ranges::binary_search(clip->rootMotionNodes, node))
            return node;
    return -1;
}

Pose poseObject(const SceneObject& object, double time, const Camera* snapCamera) {
    const Model& model = *object.model;
    const AnimationClip* clip = object.getCurrentClip();
    const glm::mat4 objectToWorld = object.getWorldTransform();
    if (!snapCamera || !clip || clip->rootMotionNodes.empty())
        return {model, objectToWorld, clip, time};
    const Pose restPose(model, objectToWorld);
    const auto snapRootMotion = [&](int node, glm::mat4& world) {
        if (!std::ranges::binary_search(clip->rootMotionNodes, node))
            return;
        const glm::vec3 displacement = world[3] - restPose.getWorldTransform(node)[3];
        world[3] += glm::vec4(glm::vec3(snapCamera->computeSnapOffset(displacement)), 0);
    };
    return {model.skeleton, LocalPose(model.skeleton, clip, time), objectToWorld, snapRootMotion};
}

} // namespace

PosedScene::PosedScene(const RenderRequest& request, const Camera* snapCamera) {
    PartStyleResolver styles(request.look, request.scene);
    for (const SceneObject& object : request.scene.objects) {
        if (!object.model || !object.visible) {
            pointLights.append_range(listLights(object, nullptr, *request.sceneBounds));
            continue;
        }
        const Model& model = *object.model;
        PosedObject& posed = objects.emplace_back(&object, poseObject(object, request.time, snapCamera));
        for (const int node : object.listVisibleNodes()) {
            for (const int meshIndex : model.skeleton.nodes[node].meshes) {
                const Mesh& mesh = model.meshes[meshIndex];
                const int rootMotionNode = findRootMotionNode(object, node, mesh);
                posed.meshes.emplace_back(
                    node, meshIndex, styles.resolveStyle(object, node, model.materials[mesh.material]),
                    rootMotionNode < 0 ? object.position : glm::dvec3(posed.pose.getWorldTransform(rootMotionNode)[3]));
            }
        }
        pointLights.append_range(listLights(object, &posed.pose, *request.sceneBounds));
    }
}

} // namespace cel
