#include "core/scene/Pose.h"

namespace cel {
namespace {

/// Transforms `normal` by `m`, which may scale non-uniformly, and normalizes it. A zero normal stays zero.
glm::vec3 transformNormal(const glm::mat3& m, glm::vec3 normal) {
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    const glm::vec3 transformed = cofactors * normal;
    const float length = glm::length(transformed);
    return length > 0 ? transformed / std::copysign(length, glm::dot(m[0], cofactors[0])) : transformed;
}

} // namespace

Pose::Pose(const Skeleton& skeleton, LocalPose localPose, const glm::mat4& objectToWorld, const NodeAdjustment& adjust)
    : m_world(std::move(localPose.transforms)), m_morphWeights(std::move(localPose.morphWeights)) {
    for (int i = 0; i < std::ssize(skeleton.nodes); ++i) {
        const int parent = skeleton.nodes[i].parent;
        m_world[i] = (parent < 0 ? objectToWorld : m_world[parent]) * m_world[i];
        if (adjust)
            adjust(i, m_world[i]);
    }
}

glm::mat4 Pose::getMeshToWorld(int node, const Mesh& mesh) const {
    return mesh.isSkinned() ? glm::mat4(1) : m_world[node];
}

bool Pose::isMirrored(int node, const Mesh& mesh) const {
    if (!mesh.isSkinned())
        return glm::determinant(glm::mat3(m_world[node])) < 0;
    const Joint& joint = mesh.joints[mesh.jointWeights[0].joints[0]];
    return glm::determinant(glm::mat3(m_world[joint.node] * joint.inverseBind)) < 0;
}

void Pose::deform(int node, const Mesh& mesh, std::span<Vertex> out, std::span<const uint32_t> vertexIndices) const {
    const auto getSourceIndex = [&](size_t i) { return vertexIndices.empty() ? i : vertexIndices[i]; };
    for (size_t i = 0; i < out.size(); ++i)
        out[i] = mesh.vertices[getSourceIndex(i)];

    const std::vector<float>& weights = m_morphWeights[node];
    for (size_t m = 0; m < mesh.morphs.size(); ++m) {
        const float weight = m < weights.size() ? weights[m] : mesh.morphs[m].restWeight;
        for (size_t i = 0; weight != 0 && i < out.size(); ++i) {
            const Vertex& offset = mesh.morphs[m].offsets[getSourceIndex(i)];
            out[i].position += weight * offset.position;
            out[i].normal += weight * offset.normal;
        }
    }
    if (!mesh.isSkinned())
        return;

    std::vector<glm::mat4> joints;
    joints.reserve(mesh.joints.size());
    for (const Joint& joint : mesh.joints)
        joints.push_back(m_world[joint.node] * joint.inverseBind);
    for (size_t i = 0; i < out.size(); ++i) {
        const JointWeights& jointWeights = mesh.jointWeights[getSourceIndex(i)];
        glm::mat4 skinMatrix = joints[jointWeights.joints[0]] * jointWeights.weights[0];
        for (int k = 1; k < JointWeights::maxJoints && jointWeights.weights[k] > 0; ++k)
            skinMatrix += joints[jointWeights.joints[k]] * jointWeights.weights[k];
        out[i] = {skinMatrix * glm::vec4(out[i].position, 1), transformNormal(skinMatrix, out[i].normal)};
    }
}

void Pose::addExtremePoints(int node, const Mesh& mesh, std::vector<glm::vec3>& points) const {
    std::vector<Vertex> vertices(mesh.extremeVertices.size());
    deform(node, mesh, vertices, mesh.extremeVertices);
    const glm::mat4 toWorld = getMeshToWorld(node, mesh);
    for (const Vertex& vertex : vertices)
        points.emplace_back(toWorld * glm::vec4(vertex.position, 1));
}

std::pair<glm::quat, glm::vec3> decomposeAxes(glm::mat3 axes) {
    glm::vec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    scale.x *= glm::determinant(axes) < 0 ? -1 : 1;
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] = scale[axis] != 0 ? axes[axis] / scale[axis] : glm::mat3(1)[axis];
    return {glm::normalize(glm::quat_cast(axes)), scale};
}

} // namespace cel
