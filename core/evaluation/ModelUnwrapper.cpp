#include "core/evaluation/ModelUnwrapper.h"

#include "core/scene/Pose.h"

#include <map>
#include <numeric>
#include <ranges>
#include <unordered_map>

namespace cel {
namespace {

glm::vec3 computeAreaVector(const Mesh& mesh, std::span<const glm::vec3> positions, size_t triangle) {
    const auto getVertex = [&](size_t i) { return positions[mesh.indices[3 * triangle + i]]; };
    return glm::cross(getVertex(1) - getVertex(0), getVertex(2) - getVertex(0));
}

/// Returns the node with the largest total joint weight on `triangle`.
int findDominantNode(const Mesh& mesh, size_t triangle) {
    std::map<int, float> weights;
    for (size_t i = 0; i < 3; ++i) {
        const JointWeights& jointWeights = mesh.jointWeights[mesh.indices[3 * triangle + i]];
        for (int k = 0; k < JointWeights::maxJoints && jointWeights.weights[k] > 0; ++k)
            weights[mesh.joints[jointWeights.joints[k]].node] += jointWeights.weights[k];
    }
    return std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Returns the root node of the limb of each node. A limb starts where the skeleton forks into at least two branches
/// that each move 3.5% of the surface or more, so fingers stay with their arm.
std::vector<int> findLimbs(const Model& model, const std::vector<double>& areas) {
    const double minLimbArea = 0.035 * std::reduce(areas.begin(), areas.end());
    std::vector<double> subtreeAreas = areas;
    std::vector<int> branchCounts(areas.size());
    for (size_t node = areas.size(); node-- > 0;) {
        if (const int parent = model.skeleton.nodes[node].parent; parent >= 0) {
            subtreeAreas[parent] += subtreeAreas[node];
            branchCounts[parent] += int(subtreeAreas[node] >= minLimbArea);
        }
    }
    std::vector<int> limbs(areas.size());
    std::vector<bool> hasWeights(areas.size()); // The node or an ancestor moves some surface.
    for (int node = 0; node < std::ssize(areas); ++node) {
        const int parent = model.skeleton.nodes[node].parent;
        const bool isRoot = parent < 0 || !hasWeights[parent];
        hasWeights[node] = !isRoot || areas[node] > 0;
        limbs[node] = isRoot || (subtreeAreas[node] >= minLimbArea && branchCounts[parent] >= 2) ? node : limbs[parent];
    }
    return limbs;
}

} // namespace

ModelUnwrapper::ModelUnwrapper(const SceneObject& object) : m_model(object.model) {
    SceneObject upright = object;
    upright.rotation.y = 0;
    upright.position = {};
    const Pose restPose(*m_model, upright.getWorldTransform());
    for (const int node : object.listVisibleNodes()) {
        const size_t firstIndex = m_nodeMeshes.size();
        for (const int index : m_model->skeleton.nodes[node].meshes) {
            const Mesh& mesh = m_model->meshes[index];
            std::vector<Vertex> vertices(mesh.vertices.size());
            restPose.deform(node, mesh, vertices);
            NodeMesh& nodeMesh = m_nodeMeshes.emplace_back(node, index, restPose.isMirrored(node, mesh));
            for (const Vertex& vertex : vertices)
                nodeMesh.positions.emplace_back(restPose.getMeshToWorld(node, mesh) * glm::vec4(vertex.position, 1));
        }
        if (m_nodeMeshes.size() > firstIndex)
            assignBodyParts(std::span(m_nodeMeshes).subspan(firstIndex));
    }
}

void ModelUnwrapper::assignBodyParts(std::span<NodeMesh> nodeMeshes) {
    const int meshNode = nodeMeshes[0].node;
    const std::vector<Node>& nodes = m_model->skeleton.nodes;
    std::vector<double> areas(nodes.size());
    for (NodeMesh& nodeMesh : nodeMeshes) {
        const Mesh& mesh = m_model->meshes[nodeMesh.mesh];
        for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle)
            areas[nodeMesh.partIndices.emplace_back(mesh.isSkinned() ? findDominantNode(mesh, triangle) : meshNode)] +=
                glm::length(computeAreaVector(mesh, nodeMesh.positions, triangle));
    }
    const std::vector<int> limbs = findLimbs(*m_model, areas);
    std::vector<double> limbAreas(areas.size());
    for (size_t node = 0; node < areas.size(); ++node)
        limbAreas[limbs[node]] += areas[node];
    const bool isSinglePart = std::ranges::max(limbAreas) >= 0.6 * std::reduce(areas.begin(), areas.end());
    std::map<int, int> partsByLimb;
    for (NodeMesh& nodeMesh : nodeMeshes) {
        const std::vector<uint32_t>& indices = m_model->meshes[nodeMesh.mesh].indices;
        for (size_t triangle = 0; triangle < nodeMesh.partIndices.size(); ++triangle) {
            const int limb = isSinglePart ? -1 : limbs[nodeMesh.partIndices[triangle]];
            const auto [entry, isNew] = partsByLimb.try_emplace(limb, int(m_parts.size()));
            if (isNew)
                m_parts.push_back({nodes[meshNode].name + (isSinglePart ? QString() : u'/' + nodes[limb].name)});
            nodeMesh.partIndices[triangle] = entry->second;
            for (size_t i = 0; i < 3; ++i)
                m_parts[entry->second].box.add(nodeMesh.positions[indices[3 * triangle + i]]);
        }
    }
}

UvLayout ModelUnwrapper::makeUvLayout(double texelsPerUnit) const {
    const auto toNamedSize = [](const BodyPartBounds& part) { return std::pair(part.name, part.box.size()); };
    return UvLayout::pack(m_parts | std::views::transform(toNamedSize) | std::ranges::to<std::vector>(), texelsPerUnit);
}

QStringList ModelUnwrapper::findMissingParts(const UvLayout& layout) const {
    QStringList names;
    for (const BodyPartBounds& part : m_parts)
        if (!layout.findIsland(part.name))
            names << part.name;
    return names;
}

std::optional<std::pair<Mesh, std::vector<glm::vec3>>> ModelUnwrapper::splitVertices(const NodeMesh& nodeMesh,
                                                                                     const UvLayout& layout) const {
    const Mesh& source = m_model->meshes[nodeMesh.mesh];
    Mesh mesh = source;
    std::vector<glm::vec3> skinPositions(mesh.vertices.size());
    std::vector<bool> isUsed(mesh.vertices.size());
    std::unordered_map<uint64_t, uint32_t> copies; // Keyed by vertex, body part and face.
    std::map<int, const UvLayout::Island*> islands;
    for (size_t triangle = 0; triangle < nodeMesh.partIndices.size(); ++triangle) {
        const int index = nodeMesh.partIndices[triangle];
        const UvLayout::Island*& island = islands[index];
        if (island = island ? island : layout.findIsland(m_parts[index].name); !island)
            return std::nullopt;
        const Aabb& box = m_parts[index].box;
        const UvLayout::Face face = UvLayout::selectFace(computeAreaVector(source, nodeMesh.positions, triangle) *
                                                         (nodeMesh.mirrored ? -1.0F : 1.0F));
        for (uint32_t& vertexIndex : std::span(&mesh.indices[3 * triangle], 3)) {
            const uint32_t vertex = vertexIndex;
            const auto [copy, isNew] =
                copies.try_emplace(uint64_t(vertex) << 32 | uint64_t(index) << 3 | uint64_t(face), vertex);
            if (isNew && isUsed[vertex]) {
                copy->second = uint32_t(mesh.vertices.size());
                mesh.vertices.push_back(source.vertices[vertex]);
                mesh.attributes.push_back(source.attributes[vertex]);
                if (mesh.isSkinned())
                    mesh.jointWeights.push_back(source.jointWeights[vertex]);
                for (MorphTarget& morph : mesh.morphs)
                    morph.offsets.push_back(Vertex(morph.offsets[vertex]));
                skinPositions.emplace_back();
            }
            isUsed[vertex] = true;
            vertexIndex = copy->second;
            const glm::dvec3 offset = glm::dvec3(nodeMesh.positions[vertex]) - box.min;
            skinPositions[vertexIndex] = island->getPosition(face, offset / glm::max(box.size(), 1e-12));
        }
    }
    return std::pair(std::move(mesh), std::move(skinPositions));
}

std::shared_ptr<const Model> ModelUnwrapper::makeUnwrappedModel(const UvLayout& layout) const {
    Model model = *m_model;
    std::map<int, int> skinMaterials; // Maps a material index to its copy that uses the skin.
    for (const NodeMesh& nodeMesh : m_nodeMeshes) {
        auto splitMesh = splitVertices(nodeMesh, layout);
        if (!splitMesh)
            continue;
        auto& [mesh, skinPositions] = *splitMesh;
        // The skin uses the second UV set. The colour map's set becomes the first, and textures on the other set are
        // dropped.
        const int colorUvSet = m_model->materials[mesh.material].params.colorMap.uvSet;
        for (size_t i = 0; i < skinPositions.size(); ++i)
            mesh.attributes[i].uv = {mesh.attributes[i].uv[2 * colorUvSet], mesh.attributes[i].uv[2 * colorUvSet + 1],
                                     skinPositions[i].x, skinPositions[i].y};
        const auto [copy, isNew] = skinMaterials.try_emplace(mesh.material, int(model.materials.size()));
        if (isNew) {
            MaterialParams& params = model.materials.emplace_back(m_model->materials[mesh.material]).params;
            params.usesSkinTexture = true;
            for (TextureBinding* binding :
                 {&params.colorMap, &params.emissionMap, &params.normalMap, &params.heightMap, &params.metalMap})
                binding->image = std::exchange(binding->uvSet, 0) == colorUvSet ? binding->image : -1;
        }
        mesh.material = copy->second;
        std::ranges::replace(model.skeleton.nodes[nodeMesh.node].meshes, nodeMesh.mesh, int(model.meshes.size()));
        model.meshes.push_back(std::move(mesh));
    }
    return std::make_shared<const Model>(std::move(model));
}

std::shared_ptr<const Model> ModelUnwrapper::makeFlattenedModel(const UvLayout& layout) const {
    Model model{.skeleton = {{Node()}}, .materials = m_model->materials, .images = m_model->images};
    for (Material& material : model.materials) {
        material.params.doubleSided = true;
        if (material.params.alphaMode != AlphaMode::Cutout)
            material.params.alphaMode = AlphaMode::Opaque;
    }
    for (const NodeMesh& nodeMesh : m_nodeMeshes) {
        if (const auto splitMesh = splitVertices(nodeMesh, layout)) {
            const auto& [mesh, skinPositions] = *splitMesh;
            Mesh flatMesh{.attributes = mesh.attributes, .indices = mesh.indices, .material = mesh.material};
            for (const glm::vec3& position : skinPositions)
                flatMesh.vertices.push_back({position * glm::vec3(1, -1, 1), {0, 0, 1}});
            model.skeleton.nodes[0].meshes.push_back(int(model.meshes.size()));
            model.meshes.push_back(std::move(flatMesh));
        }
    }
    return std::make_shared<const Model>(std::move(model));
}

} // namespace cel
