#include "core/scene/TriangleCuller.h"

#include <glm/gtx/component_wise.hpp>

namespace cel {
namespace {

// In pixels: half a step of Mesa's subpixel grid of 1/256, plus an equal margin for floating-point error.
constexpr float maxVertexError = 1.0F / 256;

struct Triangle {
    glm::vec2 a;
    glm::vec2 b;
    glm::vec2 c;
    glm::vec2 minPoint = glm::min(glm::min(a, b), c);
    glm::vec2 maxPoint = glm::max(glm::max(a, b), c);
    /// The first and the last pixel centre within its bounds.
    glm::ivec2 firstCenter = glm::ivec2(minPoint - maxVertexError) + 1;
    glm::ivec2 lastCenter = glm::ivec2(maxPoint + maxVertexError);
    /// The maximum error of an area if each vertex moves by `maxVertexError`.
    float areaTolerance = 2 * maxVertexError * (maxPoint.x - minPoint.x + maxPoint.y - minPoint.y + 4 * maxVertexError);

    /// Returns twice the signed area, which is positive if `p`, `q` and `r` wind clockwise.
    static float computeDoubleArea(glm::vec2 p, glm::vec2 q, glm::vec2 r) {
        return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    }

    /// Tests 4x4 pixel centres at once. A larger triangle always passes.
    [[nodiscard]] bool mayCoverPixelCenter() const {
        const glm::vec2 corner(firstCenter);
        const glm::vec3 cornerAreas(computeDoubleArea(corner, a, b), computeDoubleArea(corner, b, c),
                                    computeDoubleArea(corner, c, a));
        const glm::vec3 right(a.y - b.y, b.y - c.y, c.y - a.y);
        const glm::vec3 down(b.x - a.x, c.x - b.x, a.x - c.x);
        static constexpr std::array<float, 16> columns{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
        static constexpr std::array<float, 16> rows{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
        int covered = int(std::max(lastCenter.x - firstCenter.x, lastCenter.y - firstCenter.y) > 3);
#pragma GCC unroll 1 // Unrolled, it is not vectorised.
        for (size_t i = 0; i < columns.size(); ++i) {
            const glm::vec3 edgeAreas = cornerAreas + right * columns[i] + down * rows[i];
            covered |= int(glm::compMin(edgeAreas) >= -areaTolerance) | int(glm::compMax(edgeAreas) <= areaTolerance);
        }
        return covered != 0;
    }
};

} // namespace

bool TriangleCuller::projectVertices(std::span<const Vertex> vertices, const glm::mat4x2& pixelsFromMesh,
                                     glm::vec2 targetSize) {
    m_points.resize(vertices.size());
    glm::vec2 minPoint(INFINITY);
    glm::vec2 maxPoint(-INFINITY);
    for (size_t i = 0; i < vertices.size(); ++i) {
        const glm::vec2 point = pixelsFromMesh * glm::vec4(vertices[i].position, 1);
        minPoint = glm::min(minPoint, point);
        maxPoint = glm::max(maxPoint, point);
        m_points[i] = point + 0.5F;
    }
    return minPoint.x >= 0 && minPoint.y >= 0 && maxPoint.x <= targetSize.x && maxPoint.y <= targetSize.y;
}

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::target_clones("avx2", "default"), gnu::flatten]] // The loader selects the clone that the processor supports.
#endif
void TriangleCuller::cullTriangles(std::span<const uint32_t> indices, Facing visibleFacing,
                                   std::vector<uint32_t>& visibleIndices) {
    const auto getTriangleAt = [&](size_t offset) {
        return Triangle{m_points[indices[offset]], m_points[indices[offset + 1]], m_points[indices[offset + 2]]};
    };
    // The fast tests are branchless, because their results are unpredictable.
    m_candidates.resize(indices.size() / 3);
    size_t count = 0;
    for (uint32_t offset = 0; offset < indices.size(); offset += 3) {
        const Triangle t = getTriangleAt(offset);
        m_candidates[count] = offset;
        count += size_t(t.firstCenter.x <= t.lastCenter.x) & size_t(t.firstCenter.y <= t.lastCenter.y) &
                 size_t(Triangle::computeDoubleArea(t.a, t.b, t.c) * float(visibleFacing) >= -t.areaTolerance);
    }
    size_t end = visibleIndices.size();
    visibleIndices.resize(end + 3 * count);
    for (const uint32_t offset : std::span(m_candidates).first(count)) {
        std::copy_n(&indices[offset], 3, &visibleIndices[end]);
        end += getTriangleAt(offset).mayCoverPixelCenter() ? 3 : 0;
    }
    visibleIndices.resize(end);
}

} // namespace cel
