#include "core/io/model/worker/MeshProcessing.h"

#include <meshoptimizer.h>

#include <cstring>
#include <numeric>

namespace cel {

void SkinBuilder::addWeight(size_t vertex, uint16_t joint, float weight) {
    JointWeights& vertexWeights = m_jointWeights[vertex];
    for (int k = 0; k < JointWeights::maxJoints; ++k) {
        if (weight > vertexWeights.weights[k]) {
            std::swap(weight, vertexWeights.weights[k]);
            std::swap(joint, vertexWeights.joints[k]);
        }
    }
    m_largestDroppedWeight = std::max(m_largestDroppedWeight, weight);
}

void SkinBuilder::applyToMesh(ImportContext& context, std::span<const Joint> joints, int meshNode, Mesh& mesh) {
    if (m_largestDroppedWeight > 0.01F)
        context.addWarning(u"some vertices have more than %1 joints, and the smallest weights were skipped"_s.arg(
            JointWeights::maxJoints));
    std::vector<int> remap(joints.size() + 1, -1);
    for (JointWeights& vertexWeights : m_jointWeights) {
        if (vertexWeights.weights[0] == 0)
            vertexWeights = {{uint16_t(joints.size())}, {1}};
        const float sum = std::reduce(vertexWeights.weights.begin(), vertexWeights.weights.end());
        for (int k = 0; k < JointWeights::maxJoints && vertexWeights.weights[k] > 0; ++k) {
            vertexWeights.weights[k] /= sum;
            remap[vertexWeights.joints[k]] = 0;
        }
    }
    for (size_t joint = 0; joint < remap.size(); ++joint) {
        if (remap[joint] < 0)
            continue;
        remap[joint] = int(mesh.joints.size());
        mesh.joints.push_back(joint < joints.size() ? joints[joint] : Joint{.node = meshNode});
    }
    for (JointWeights& vertexWeights : m_jointWeights)
        for (int k = 0; k < JointWeights::maxJoints; ++k)
            vertexWeights.joints[k] = vertexWeights.weights[k] > 0 ? uint16_t(remap[vertexWeights.joints[k]]) : 0;
    mesh.jointWeights = std::move(m_jointWeights);
}

void checkJointCount(size_t jointCount) {
    if (jointCount >= UINT16_MAX)
        throw Error(u"a skin has %1 joints"_s.arg(jointCount), u"Use fewer than %1"_s.arg(UINT16_MAX));
}

void weldVertices(Mesh& mesh) {
    const auto forEachStream = [&mesh](auto visit) {
        visit(mesh.vertices);
        visit(mesh.attributes);
        if (mesh.isSkinned())
            visit(mesh.jointWeights);
        for (MorphTarget& morph : mesh.morphs)
            visit(morph.offsets);
    };
    const auto areEqual = [&](unsigned a, unsigned b) {
        bool equal = true;
        forEachStream([&](const auto& stream) {
            // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): bitwise equality is intended
            equal = equal && std::memcmp(&stream[a], &stream[b], sizeof stream[a]) == 0;
        });
        return equal;
    };
    std::vector<unsigned> remap(mesh.vertices.size());
    const size_t vertexCount =
        meshopt_generateVertexRemapCustom(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                          &mesh.vertices[0].position.x, remap.size(), sizeof(Vertex), areEqual);
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), remap.data());
    forEachStream([&](auto& stream) {
        meshopt_remapVertexBuffer(stream.data(), stream.data(), stream.size(), sizeof stream[0], remap.data());
        stream.resize(vertexCount);
    });
}

} // namespace cel
