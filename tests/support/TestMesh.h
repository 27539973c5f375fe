#pragma once

#include <glm/glm.hpp>

#include <vector>

namespace cel::test {

/// An indexed triangle mesh with counter-clockwise front faces.
struct TestMesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<uint32_t> indices;
};

/// Creates a quad with the half-axes `right` and `up`. The vertex order is top left, bottom left, bottom right, top
/// right; UV (0, 0) is at the top left.
TestMesh makeQuad(glm::vec3 center, glm::vec3 right, glm::vec3 up);
/// Creates a quad that faces +Z.
TestMesh makeWall(glm::vec3 center, glm::vec2 size);
/// Creates a quad that faces +Y. `size` is along X and Z.
TestMesh makeFloorTile(glm::vec3 center, glm::vec2 size);
/// Creates an axis-aligned box with flat normals.
TestMesh makeBox(glm::vec3 center, glm::vec3 size);
/// Creates a closed UV sphere with smooth normals.
TestMesh makeSphere(glm::vec3 center, float radius, uint32_t ringCount = 24);

} // namespace cel::test
