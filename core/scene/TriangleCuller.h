#pragma once

#include "core/scene/Model.h"

namespace cel {

/// Culls back-facing triangles and triangles that cover no pixel centre, which are the majority in a sprite. A triangle
/// is kept if rounding could change the result.
class TriangleCuller {
public:
    enum class Facing : int8_t { CounterClockwise = -1, Both = 0, Clockwise = 1 };

    /// Projects `vertices` by `pixelsFromMesh`, whose y increases downward. Returns false if the mesh extends beyond
    /// `targetSize`: clipping would move its vertices, so it cannot be culled.
    bool projectVertices(std::span<const Vertex> vertices, const glm::mat4x2& pixelsFromMesh, glm::vec2 targetSize);
    /// Appends the indices of the potentially visible triangles to `visibleIndices`, in order. Call projectVertices()
    /// first.
    void cullTriangles(std::span<const uint32_t> indices, Facing visibleFacing, std::vector<uint32_t>& visibleIndices);

private:
    std::vector<glm::vec2> m_points; ///< Pixel centres are at integer coordinates, all above 0.
    std::vector<uint32_t> m_candidates;
};

} // namespace cel
