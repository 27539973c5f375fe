#include "tests/support/TestMesh.h"

#include <numbers>

namespace cel::test {
namespace {

void addQuad(TestMesh& mesh, glm::vec3 center, glm::vec3 right, glm::vec3 up) {
    for (const uint32_t vertexIndex : {0U, 1U, 2U, 0U, 2U, 3U})
        mesh.indices.push_back(uint32_t(mesh.positions.size()) + vertexIndex);
    for (const glm::vec2 uv : {glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0)}) {
        mesh.positions.push_back(center + right * (2 * uv.x - 1) + up * (1 - 2 * uv.y));
        mesh.normals.push_back(glm::normalize(glm::cross(right, up)));
        mesh.uvs.push_back(uv);
    }
}

} // namespace

TestMesh makeQuad(glm::vec3 center, glm::vec3 right, glm::vec3 up) {
    TestMesh mesh;
    addQuad(mesh, center, right, up);
    return mesh;
}

TestMesh makeWall(glm::vec3 center, glm::vec2 size) {
    return makeQuad(center, {size.x / 2, 0, 0}, {0, size.y / 2, 0});
}

TestMesh makeFloorTile(glm::vec3 center, glm::vec2 size) {
    return makeQuad(center, {size.x / 2, 0, 0}, {0, 0, -size.y / 2});
}

TestMesh makeBox(glm::vec3 center, glm::vec3 size) {
    const glm::mat3 halfAxes(size.x / 2, 0, 0, 0, size.y / 2, 0, 0, 0, size.z / 2);
    TestMesh mesh;
    for (int axis = 0; axis < 3; ++axis)
        for (const float sign : {1.0F, -1.0F})
            addQuad(mesh, center + halfAxes[axis] * sign, halfAxes[(axis + 1) % 3] * sign, halfAxes[(axis + 2) % 3]);
    return mesh;
}

TestMesh makeSphere(glm::vec3 center, float radius, uint32_t ringCount) {
    const uint32_t columnCount = 2 * ringCount;
    const float angleStep = std::numbers::pi_v<float> / float(ringCount);
    TestMesh mesh;
    for (uint32_t ring = 0; ring <= ringCount; ++ring) {
        const float ringRadius = ring % ringCount == 0 ? 0 : std::sin(float(ring) * angleStep);
        for (uint32_t column = 0; column < columnCount; ++column) {
            const float longitude = float(column) * angleStep;
            const glm::vec3 normal(ringRadius * std::sin(longitude), std::cos(float(ring) * angleStep),
                                   ringRadius * std::cos(longitude));
            mesh.positions.push_back(center + normal * radius);
            mesh.normals.push_back(normal);
            mesh.uvs.emplace_back(float(column) / float(columnCount), float(ring) / float(ringCount));
            const uint32_t current = ring * columnCount + column;
            const uint32_t next = ring * columnCount + (column + 1) % columnCount;
            if (ring < ringCount)
                mesh.indices.insert(mesh.indices.end(), {current, current + columnCount, next + columnCount, current,
                                                         next + columnCount, next});
        }
    }
    return mesh;
}

} // namespace cel::test
