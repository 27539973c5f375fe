#pragma once

#include "core/scene/TriangleCuller.h"
#include "render/frame/MeshPartList.h"
#include "render/rhi/Program.h"

namespace cel {

/// The cached output of a pass that draws once per CanvasPage, with a uniform block (canvasPage.glsl) for each page.
class PagedTarget {
public:
    explicit PagedTarget(RenderTarget::Options options) : m_target(options) {}

    /// Returns whether the pass must be redrawn, because `signature` or `pages` has changed. In that case it resizes
    /// the texture to `size` and uploads the uniform blocks.
    bool update(FrameContext& frame, QByteArray signature, const std::vector<CanvasPage>& pages, glm::ivec2 size);

    [[nodiscard]] QRhiTextureRenderTarget& get() const { return m_target.get(); }
    [[nodiscard]] TextureInput output() const { return {m_target.texture(), m_dirtyTracker.version()}; }
    [[nodiscard]] const std::vector<CanvasPage>& pages() const { return m_pages; }
    [[nodiscard]] QRhiBuffer* pageBuffer() const { return m_blocks.buffer(); }
    [[nodiscard]] glm::dvec2 size() const { return m_size; }
    /// Returns the binding and offset of the uniform block of the page at `pageIndex`.
    [[nodiscard]] QRhiCommandBuffer::DynamicOffset getPageOffset(size_t pageIndex) const {
        return {pageBlockBinding, m_blocks.getOffset(pageIndex)};
    }

private:
    static constexpr int pageBlockBinding = 6; ///< Must match canvasPage.glsl.

    RenderTarget m_target;
    DirtyTracker m_dirtyTracker;
    std::vector<CanvasPage> m_pages;
    glm::ivec2 m_size{0};
    UniformBlockArray m_blocks;
};

/// Draws mesh parts into its own PagedTarget, each part with the shader variant of its material.
class MeshProgram {
public:
    /// A depth `target` (D32F) makes this the program of the shadow map, which needs no normals.
    MeshProgram(const QString& vertexShader, const QString& fragmentShader, RenderTarget::Options target)
        : m_drawsShadowMap(target.format == QRhiTexture::D32F), m_target(target),
          m_program(vertexShader, fragmentShader, GpuModel::makeVertexLayout(!m_drawsShadowMap), {"Draw", "Page"}) {}

    [[nodiscard]] const PagedTarget& target() const { return m_target; }

    /// Returns false if the cached output is valid for the program's inputs and `extraSignature`. Otherwise the caller
    /// adds the parts in drawing order and calls endBatch(). `size` is the size of the target, in pixels.
    bool beginBatch(FrameContext& frame, const MeshPartList& parts, const std::vector<CanvasPage>& pages,
                    glm::ivec2 size, const QByteArray& extraSignature = {});
    void addPart(const MeshPart& part, DrawState state) { addRange(part, state, 0, part.mesh->indices.size()); }
    /// Adds `part` with depth testing. Back faces are culled unless `doubleSided` is true; back faces that cannot be
    /// visible are always culled. `eyeOutside` states that the viewpoint is outside the mesh.
    void addDepthTestedPart(const MeshPart& part, bool doubleSided, bool eyeOutside);
    /// Records the render pass `passName`: the commands of `drawBackdrop`, if any, and then the added parts.
    void endBatch(const QByteArray& passName, const std::function<void()>& drawBackdrop = {});

private:
    struct DrawCall {
        const MeshPart* part;
        DrawResources resources;
        quint32 firstIndex;
        quint32 indexCount;
        bool isCulled = false; ///< The index range refers to `m_culledIndices`.
    };
    using Bindings = std::map<const MaterialParams*, Program::Bindings>;

    void addRange(const MeshPart& part, DrawState state, quint32 firstIndex, quint32 endIndex);
    /// Appends the triangles of `part` that pass culling on the CPU to `m_culledIndices`. The first `oneSidedCount`
    /// indices are back-face culled. Returns false and appends nothing if culling would cost more than it saves.
    bool tryCullTriangles(const MeshPart& part, quint32 oneSidedCount);

    bool m_drawsShadowMap;
    PagedTarget m_target;
    Program m_program;
    FrameContext* m_frame = nullptr; ///< Argument of beginBatch(), like `m_parts`.
    const MeshPartList* m_parts = nullptr;
    Bindings m_bindings;
    Bindings m_previousBindings; ///< Bindings of the previous batch; released unless reused.
    std::map<std::pair<const MaterialParams*, DrawState>, QRhiGraphicsPipeline*> m_pipelines;
    std::vector<DrawCall> m_draws;
    TriangleCuller m_culler;
    std::vector<uint32_t> m_culledIndices;
    std::unique_ptr<QRhiBuffer> m_culledIndexBuffer;
};

} // namespace cel
