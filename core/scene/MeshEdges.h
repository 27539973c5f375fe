#pragma once

#include "core/scene/Camera.h"

namespace cel {

/// One segment of a geometry line, in view space.
struct EdgeSegment {
    glm::vec3 from;
    float width; ///< In rendered pixels.
    glm::vec3 to;
};

/// The edges of a mesh, each with its two adjacent triangles. Vertices at the same position are welded, so that a hard
/// edge or a texture seam is still one edge.
class MeshEdges {
public:
    explicit MeshEdges(const Mesh& mesh);

    /// Appends the silhouette edges, the open borders and the creases of more than `creaseDegrees` to `segments`.
    /// `positions` are the mesh's vertices in view space, and `width` is in rendered pixels.
    void addSegments(std::span<const glm::vec3> positions, const Camera& camera, double creaseDegrees, float width,
                     std::vector<EdgeSegment>& segments) const;

private:
    struct Edge {
        uint32_t from;
        uint32_t to;
        uint32_t left;  ///< The third vertex of the triangle that runs from `from` to `to`.
        uint32_t right; ///< The third vertex of the other triangle, or `left` at an open border.
    };

    std::vector<Edge> m_edges;
};

} // namespace cel
