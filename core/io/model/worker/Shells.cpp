#include "core/io/model/worker/Shells.h"

#include <meshoptimizer.h>

#include <numeric>
#include <unordered_map>

namespace cel {
namespace {

/// Returns an id for each vertex, which is equal for vertices that coincide in every pose.
std::vector<unsigned> computePositionIds(const Mesh& mesh) {
    const auto coincide = [&](unsigned a, unsigned b) {
        const auto hasSameOffset = [&](const MorphTarget& morph) {
            return morph.offsets[a].position == morph.offsets[b].position;
        };
        return (!mesh.isSkinned() || mesh.jointWeights[a] == mesh.jointWeights[b]) &&
               std::ranges::all_of(mesh.morphs, hasSameOffset);
    };
    std::vector<unsigned> positionIds(mesh.vertices.size());
    meshopt_generateVertexRemapCustom(positionIds.data(), nullptr, positionIds.size(), &mesh.vertices[0].position.x,
                                      positionIds.size(), sizeof(Vertex), coincide);
    return positionIds;
}

uint64_t hashEdge(uint64_t from, uint64_t to) {
    uint64_t bits = (from << 32 | to) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93;
    return bits ^ bits >> 32;
}

/// Enumerators are in the sort order of sortShells().
enum class ShellType : uint8_t { Inward, Closed, Open };

/// The sums over the triangles of one shell.
struct Shell {
    uint64_t edgeBalance = 0; ///< Sum of signed edge hashes; 0 if each edge is traversed once in each direction.
    double volume = 0;        ///< Six times the signed volume about the origin.
    double unsignedVolume = 0;
    double area = 0; ///< Twice the area.
    glm::dvec3 normalSum{0};
    glm::dvec3 centroidSum{0};

    [[nodiscard]] ShellType classify() const {
        // A surface that was duplicated to be double-sided is closed, but has no volume.
        if (edgeBalance == 0 && volume > unsignedVolume * 1e-9)
            return ShellType::Closed;
        // The normals of a shell that is nearly closed nearly cancel.
        const bool enclosesVolume = glm::length(normalSum) < 0.35 * area;
        return enclosesVolume && volume - glm::dot(centroidSum / area, normalSum) < -0.004 * std::pow(area, 1.5)
                   ? ShellType::Inward
                   : ShellType::Open;
    }
};

std::span<const glm::uvec3> getTriangles(const Mesh& mesh) {
    return {reinterpret_cast<const glm::uvec3*>(mesh.indices.data()), mesh.indices.size() / 3};
}

/// Returns the shell type of each triangle. Shells are found by union-find over the position ids.
std::vector<ShellType> classifyTriangles(const Mesh& mesh) {
    const std::vector<unsigned> positionIds = computePositionIds(mesh);
    std::vector<unsigned> parents(positionIds.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto findRoot = [&](unsigned vertex) {
        unsigned id = positionIds[vertex];
        while (parents[id] != id)
            id = parents[id] = parents[parents[id]];
        return id;
    };
    for (const glm::uvec3& triangle : getTriangles(mesh))
        for (int k = 1; k < 3; ++k)
            parents[findRoot(triangle[k])] = findRoot(triangle[0]);

    std::unordered_map<unsigned, Shell> shells;
    for (const glm::uvec3& triangle : getTriangles(mesh)) {
        Shell& shell = shells[findRoot(triangle[0])];
        glm::dmat3 points;
        for (int k = 0; k < 3; ++k) {
            const unsigned from = positionIds[triangle[k]];
            const unsigned to = positionIds[triangle[(k + 1) % 3]];
            shell.edgeBalance += hashEdge(from, to) - hashEdge(to, from);
            points[k] = mesh.vertices[triangle[k]].position;
        }
        const glm::dvec3 normal = glm::cross(points[1] - points[0], points[2] - points[0]);
        shell.volume += glm::determinant(points);
        shell.unsignedVolume += std::abs(glm::determinant(points));
        shell.area += glm::length(normal);
        shell.normalSum += normal;
        shell.centroidSum += points * glm::dvec3(glm::length(normal) / 3);
    }
    std::vector<ShellType> typesByRoot(positionIds.size());
    for (const auto& [root, shell] : shells)
        typesByRoot[root] = shell.classify();
    std::vector<ShellType> types;
    for (const glm::uvec3& triangle : getTriangles(mesh))
        types.push_back(typesByRoot[findRoot(triangle[0])]);
    return types;
}

} // namespace

void sortShells(Mesh& mesh, bool doubleSided) {
    std::vector<ShellType> types = classifyTriangles(mesh);
    if (doubleSided)
        std::ranges::replace(types, ShellType::Inward, ShellType::Open);
    std::vector<uint32_t> sorted;
    sorted.reserve(mesh.indices.size());
    const auto append = [&](ShellType type) {
        for (size_t triangle = 0; triangle < types.size(); ++triangle)
            if (types[triangle] == type)
                sorted.append_range(std::span(mesh.indices).subspan(3 * triangle, 3));
        return uint32_t(sorted.size());
    };
    mesh.inwardIndexCount = append(ShellType::Inward);
    mesh.closedIndexCount = append(ShellType::Closed);
    append(ShellType::Open);
    mesh.indices = std::move(sorted);
}

double measureInwardFraction(const Mesh& mesh) {
    const std::vector<ShellType> types = classifyTriangles(mesh);
    return double(std::ranges::count(types, ShellType::Inward)) / double(types.size());
}

double measureBorderFraction(const Mesh& mesh) {
    const std::vector<unsigned> positionIds = computePositionIds(mesh);
    const auto getEdgeKey = [&](const glm::uvec3& triangle, int k) {
        const auto [low, high] = std::minmax(positionIds[triangle[k]], positionIds[triangle[(k + 1) % 3]]);
        return uint64_t(low) << 32 | high;
    };
    std::unordered_map<uint64_t, int> useCounts;
    for (const glm::uvec3& triangle : getTriangles(mesh))
        for (int k = 0; k < 3; ++k)
            ++useCounts[getEdgeKey(triangle, k)];
    const auto hasBorder = [&](const glm::uvec3& triangle) {
        return std::ranges::any_of(std::array{0, 1, 2}, [&](int k) { return useCounts[getEdgeKey(triangle, k)] == 1; });
    };
    return double(std::ranges::count_if(getTriangles(mesh), hasBorder)) / double(getTriangles(mesh).size());
}

} // namespace cel
