#pragma once

#include "core/evaluation/PosedScene.h"
#include "core/scene/FreeStandingCopies.h"
#include "render/frame/FrameContext.h"
#include "render/frame/GpuModel.h"
#include "render/rhi/RasterTexture.h"

namespace cel {

/// One mesh of one node of one object, ready to draw.
struct MeshPart {
    GpuModel* model = nullptr;
    const Mesh* mesh = nullptr;
    const GpuMesh* gpuMesh = nullptr;
    const MaterialParams* materialParams = nullptr;
    QRhiBuffer* vertexBuffer = nullptr;
    std::span<const Vertex> posedVertices; ///< CPU copy of the contents of `vertexBuffer`.
    bool mirrored = false;
    PartStyle style;
    QString objectName;
    QString nodeName;
    QString materialName;
    glm::dvec3 origin;                 ///< World-space point that moves with the part.
    std::array<glm::dvec3, 8> corners; ///< Corners of the part's bounding box, in view space.
    Aabb bounds;                       ///< Axis-aligned bounds of `corners`.
    glm::dmat4 viewFromMesh;
    /// View-space offset of the part's view instance in the shadow map.
    glm::dvec3 shadowShift{0};
    TextureInput skin;
    quint32 blockOffset = 0; ///< Byte offset of the part's `Draw` uniform block.

    [[nodiscard]] bool isBlended() const { return materialParams->alphaMode == AlphaMode::Blend; }
    [[nodiscard]] bool isEmissive() const { return materialParams->emission != glm::vec3(0); }
};

/// Lists the mesh parts of the PosedScene in view space. Each mesh is morphed and skinned once, for all passes that
/// draw it.
class MeshPartList {
public:
    /// Rebuilds the list if its inputs have changed. `shadowStride` is the view-space offset between consecutive view
    /// instances in the shadow map.
    void update(FrameContext& frame, glm::dvec3 shadowStride);

    [[nodiscard]] const std::vector<MeshPart>& list() const { return m_list; }
    /// In view space. Empty if point lights are disabled.
    [[nodiscard]] const std::vector<LightInstance>& pointLights() const { return m_pointLights; }
    /// In view space. Empty if geometry lines are disabled.
    [[nodiscard]] const std::vector<EdgeSegment>& edgeSegments() const { return m_edgeSegments; }
    [[nodiscard]] QRhiBuffer* drawUniformBuffer() const { return m_blocks.buffer(); }
    /// Changes whenever any part changes.
    [[nodiscard]] quint64 version() const { return m_dirtyTracker.version(); }

private:
    struct DeformedMesh {
        std::vector<Vertex> vertices;
        std::unique_ptr<QRhiBuffer> buffer;
    };

    /// Returns the offset that moves `node` of `object` to a whole pixel if it is a free-standing copy, or else zero.
    [[nodiscard]] glm::dvec3 computeCopyOffset(const SceneObject& object, int node) const;
    void addPart(FrameContext& frame, const SceneObject& object, const Pose& pose, const PosedMesh& posedMesh,
                 const TextureInput& skin);

    Scene m_scene;
    int m_sceneVersion = 0;
    /// Of `m_scene`. Computed only while the look snaps them.
    std::optional<std::map<SceneNodeKey, glm::dvec3>> m_copies;
    Camera m_snapCamera; ///< Has the pixel grid that objects snap to.
    DirtyTracker m_dirtyTracker;
    std::map<const Model*, GpuModel> m_models;
    std::map<QString, RasterTexture> m_skins; ///< By object name.
    /// View-from-world matrix and shadow offset of each view instance.
    std::vector<std::pair<glm::dmat4, glm::dvec3>> m_viewInstances;
    std::vector<MeshPart> m_list;
    std::vector<LightInstance> m_pointLights;
    std::vector<EdgeSegment> m_edgeSegments;
    std::vector<DeformedMesh> m_deformedMeshes; ///< Indexed like `m_list`.
    UniformBlockArray m_blocks;
};

} // namespace cel
