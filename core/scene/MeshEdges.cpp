#include "core/scene/MeshEdges.h"

#include <ranges>

namespace cel {
namespace {

/// Returns, for each vertex, the index of the first vertex with the same position.
std::vector<uint32_t> computeWeldedIndices(const std::vector<Vertex>& vertices) {
    const auto getPosition = [&](uint32_t i) {
        return std::tie(vertices[i].position.x, vertices[i].position.y, vertices[i].position.z);
    };
    auto order = std::views::iota(0U, uint32_t(vertices.size())) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(order, {}, getPosition);
    std::vector<uint32_t> weldedIndices(vertices.size());
    for (size_t i = 0; i < order.size(); ++i)
        weldedIndices[order[i]] =
            i > 0 && getPosition(order[i]) == getPosition(order[i - 1]) ? weldedIndices[order[i - 1]] : order[i];
    return weldedIndices;
}

} // namespace

MeshEdges::MeshEdges(const Mesh& mesh) {
    const std::vector<uint32_t> weldedIndices = computeWeldedIndices(mesh.vertices);
    std::vector<Edge> halfEdges;
    halfEdges.reserve(mesh.indices.size());
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::array corners{weldedIndices[mesh.indices[i]], weldedIndices[mesh.indices[i + 1]],
                                 weldedIndices[mesh.indices[i + 2]]};
        for (int k = 0; k < 3 && corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]; ++k)
            halfEdges.push_back({corners[k], corners[(k + 1) % 3], corners[(k + 2) % 3], corners[(k + 2) % 3]});
    }
    const auto getEndpoints = [](const Edge& edge) {
        return std::pair(std::min(edge.from, edge.to), std::max(edge.from, edge.to));
    };
    std::ranges::stable_sort(halfEdges, {}, getEndpoints);
    for (size_t i = 0; i < halfEdges.size(); ++i) {
        Edge& edge = m_edges.emplace_back(halfEdges[i]);
        if (i + 1 < halfEdges.size() && getEndpoints(halfEdges[i + 1]) == getEndpoints(edge))
            edge.right = halfEdges[++i].left;
    }
}

void MeshEdges::addSegments(std::span<const glm::vec3> positions, const Camera& camera, double creaseDegrees,
                            float width, std::vector<EdgeSegment>& segments) const {
    const auto creaseCosine = float(std::cos(glm::radians(creaseDegrees)));
    const auto nearZ = float(camera.distance - camera.nearDepth);
    for (const Edge& edge : m_edges) {
        const glm::vec3 from = positions[edge.from];
        // Pixel units keep the products below within the range of a float.
        const glm::vec3 direction = (positions[edge.to] - from) * float(camera.pixelsPerUnit);
        const glm::vec3 leftNormal = glm::cross(direction, positions[edge.left] - from);
        const glm::vec3 rightNormal = glm::cross(positions[edge.right] - from, direction);
        const glm::vec3 toEye = camera.perspective ? glm::vec3(0, 0, camera.distance) - from : glm::vec3(0, 0, 1);
        const bool isSilhouette = (glm::dot(leftNormal, toEye) > 0) != (glm::dot(rightNormal, toEye) > 0);
        const bool isCrease =
            glm::dot(leftNormal, rightNormal) < creaseCosine * glm::length(leftNormal) * glm::length(rightNormal);
        if ((edge.left == edge.right || isSilhouette || isCrease) && std::max(from.z, positions[edge.to].z) < nearZ)
            segments.push_back({from, width, positions[edge.to]});
    }
}

} // namespace cel
