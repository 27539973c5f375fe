#pragma once

#include "core/scene/MeshEdges.h"
#include "render/rhi/GpuContext.h"
#include "render/rhi/ShaderInputs.h"

namespace cel {

/// Vertex and index buffers of one mesh.
struct GpuMesh {
    std::unique_ptr<QRhiBuffer> vertices; ///< Null for a skinned or morphed mesh.
    std::unique_ptr<QRhiBuffer> attributes;
    std::unique_ptr<QRhiBuffer> indices;
    Aabb bounds; ///< In the rest pose.
};

/// GPU buffers and textures of one model.
class GpuModel {
public:
    GpuModel(GpuContext& gpu, std::shared_ptr<const Model> model);

    /// Returns the layout with Vertex in binding 0 and VertexAttributes in binding 1. The normal is included only if
    /// `withNormals` is true.
    static QRhiVertexInputLayout makeVertexLayout(bool withNormals);

    [[nodiscard]] const GpuMesh& getMesh(int index) const { return m_meshes[index]; }

    /// Returns the edges of mesh `index`, which are computed on first use.
    const MeshEdges& getEdges(int index) { return m_edges.try_emplace(index, m_model->meshes[index]).first->second; }

    /// Returns the value of the switch of the same name in drawUniforms.glsl: whether the base colour is a product of
    /// several factors.
    static bool hasLinearTint(const MaterialParams& material);
    /// Sets the switches of material.glsl in `inputs`.
    static void setMaterialSwitches(const MaterialParams& material, ShaderInputs& inputs);
    /// Sets the switches and the textures of `material` in `inputs`.
    void setMaterialInputs(GpuContext& gpu, const MaterialParams& material, ShaderInputs& inputs);

private:
    /// Uploads the image of `binding` on first use. `hasCoverage` states that its alpha is coverage.
    TextureInput getTexture(GpuContext& gpu, const TextureBinding& binding, bool hasCoverage = false,
                            float alphaCutoff = 0);

    std::shared_ptr<const Model> m_model;
    std::vector<GpuMesh> m_meshes;
    std::map<int, MeshEdges> m_edges;
    std::map<std::tuple<int, bool, float>, std::unique_ptr<QRhiTexture>> m_textures; ///< By image index and coverage.
};

} // namespace cel
