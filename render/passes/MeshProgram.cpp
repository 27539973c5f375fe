#include "render/passes/MeshProgram.h"

#include "render/rhi/BackendConventions.h"
#include "render/rhi/Device.h"

#include <glm/gtx/transform.hpp>

namespace cel {
namespace {

/// Returns false if `part` lies entirely outside `page`. `targetSize` is in pixels.
bool isPartVisible(const MeshPart& part, const CanvasPage& page, glm::dvec2 targetSize) {
    constexpr int margin = Canvas::fullMargin;
    const QRectF area = page.area.adjusted(-margin, -margin, margin, margin);
    // Whether all corners are outside the left, right, top and bottom edge.
    glm::bvec4 outside(page.cullsParts);
    for (const glm::dvec3& corner : part.corners) {
        const glm::dvec4 clip = page.clipFromView * glm::dvec4(corner, 1);
        const double x = (clip.x + clip.w) / 2 * targetSize.x;
        const double y = (clip.y + clip.w) / 2 * targetSize.y;
        outside = outside && glm::bvec4(x < area.left() * clip.w, area.right() * clip.w < x, y < area.top() * clip.w,
                                        area.bottom() * clip.w < y);
    }
    return !glm::any(outside);
}

} // namespace

bool PagedTarget::update(FrameContext& frame, QByteArray signature, const std::vector<CanvasPage>& pages,
                         glm::ivec2 size) {
    // Memory layout of the uniform block `Page` in canvasPage.glsl.
    struct PageUniforms {
        glm::mat4 clipFromView;
        glm::vec4 origin;
    };
    for (const CanvasPage& page : pages)
        signature += toBytes(page.clipFromView) + toBytes(page.area);
    if (!m_dirtyTracker.checkDirty(frame, signature))
        return false;
    m_target.resize(frame.gpu.rhi, toQSize(size));
    m_pages = pages;
    m_size = size;
    m_blocks.upload(frame.gpu, pages, [&](const CanvasPage& page) {
        return PageUniforms{conventions::getDeviceFromClip(frame.gpu.rhi) * page.clipFromView,
                            glm::vec4(page.origin, 0, 0)};
    });
    return true;
}

bool MeshProgram::beginBatch(FrameContext& frame, const MeshPartList& parts, const std::vector<CanvasPage>& pages,
                             glm::ivec2 size, const QByteArray& extraSignature) {
    // The version of `parts` covers the materials, so default values suffice for the material switches.
    ShaderInputs inputs(&frame.inputs);
    GpuModel::setMaterialSwitches({}, inputs);
    const QByteArray signature = m_program.computeSignature(inputs) + toBytes(parts.version()) + extraSignature;
    if (!m_target.update(frame, signature, pages, size))
        return false;
    m_frame = &frame;
    m_parts = &parts;
    m_program.uploadUniforms(frame.gpu, frame.inputs);
    m_previousBindings = std::exchange(m_bindings, {});
    m_pipelines.clear();
    m_draws.clear();
    m_culledIndices.clear();
    return true;
}

void MeshProgram::addDepthTestedPart(const MeshPart& part, bool doubleSided, bool eyeOutside) {
    const auto indexCount = quint32(part.mesh->indices.size());
    const bool hidesBackFaces = eyeOutside && part.materialParams->alphaMode == AlphaMode::Opaque;
    const quint32 oneSidedCount = !doubleSided     ? indexCount
                                  : hidesBackFaces ? part.mesh->closedIndexCount
                                                   : part.mesh->inwardIndexCount;
    const size_t drawCount = m_draws.size();
    addRange(part, {.depth = DrawState::Depth::LessOrEqual, .cull = QRhiGraphicsPipeline::Back}, 0, oneSidedCount);
    addRange(part, {.depth = DrawState::Depth::LessOrEqual}, oneSidedCount, indexCount);
    const auto firstIndex = quint32(m_culledIndices.size());
    if (!tryCullTriangles(part, oneSidedCount))
        return;
    // One draw of the remaining triangles replaces both ranges. Either pipeline can draw them, because the back faces
    // of a closed mesh are occluded.
    const DrawResources resources = m_draws.back().resources;
    m_draws.resize(drawCount);
    if (m_culledIndices.size() > firstIndex)
        m_draws.push_back({&part, resources, firstIndex, quint32(m_culledIndices.size()) - firstIndex, true});
}

bool MeshProgram::tryCullTriangles(const MeshPart& part, quint32 oneSidedCount) {
    // Culling on the CPU is faster than rasterising only on a software rasteriser.
    if (m_frame->camera.perspective || m_target.pages().size() != 1 || !isSoftwareRasterizer(m_frame->gpu.rhi))
        return false;
    const std::span indices = part.mesh->indices;
    const glm::dvec2 size = m_target.size();
    const glm::dmat4 pixelsFromView = glm::scale(glm::dvec3(size / 2.0, 1)) * glm::translate(glm::dvec3(1, 1, 0)) *
                                      m_target.pages()[0].clipFromView *
                                      glm::translate(m_drawsShadowMap ? part.shadowShift : glm::dvec3(0));
    const Aabb pixelBounds = part.bounds.transformed(pixelsFromView);
    constexpr double maxPixelsPerIndex = 12;
    if (pixelBounds.size().x * pixelBounds.size().y > maxPixelsPerIndex * double(indices.size()) ||
        !m_culler.projectVertices(part.posedVertices, glm::dmat4x2(pixelsFromView * part.viewFromMesh), size))
        return false;
    using enum TriangleCuller::Facing;
    m_culler.cullTriangles(indices.first(oneSidedCount), part.mirrored ? Clockwise : CounterClockwise, m_culledIndices);
    m_culler.cullTriangles(indices.subspan(oneSidedCount), Both, m_culledIndices);
    return true;
}

void MeshProgram::addRange(const MeshPart& part, DrawState state, quint32 firstIndex, quint32 endIndex) {
    // With a perspective camera a parameter change can move the eye inside a closed mesh, so the pipeline is
    // precompiled even for an empty range.
    FrameContext& frame = *m_frame;
    if (firstIndex == endIndex && !(frame.camera.perspective && part.materialParams->doubleSided))
        return;
    state.mirrored = part.mirrored;
    QRhiGraphicsPipeline*& pipeline = m_pipelines[{part.materialParams, state}];
    Program::Bindings& bindings = m_bindings[part.materialParams];
    if (!pipeline) {
        if (!bindings)
            bindings = std::move(m_previousBindings[part.materialParams]);
        ShaderInputs inputs(&frame.inputs);
        part.model->setMaterialInputs(frame.gpu, *part.materialParams, inputs);
        inputs.setTexture("modelSkinMap", part.skin);
        const Program::DrawBuffers buffers{{"Draw", m_parts->drawUniformBuffer()}, {"Page", m_target.pageBuffer()}};
        pipeline = m_program.getResources(frame.gpu, inputs, state, m_target.get(), buffers, bindings).pipeline;
    }
    if (firstIndex != endIndex)
        m_draws.push_back({&part, {pipeline, bindings.get()}, firstIndex, endIndex - firstIndex});
}

void MeshProgram::endBatch(const QByteArray& passName, const std::function<void()>& drawBackdrop) {
    GpuContext& gpu = m_frame->gpu;
    QRhiCommandBuffer& commands = gpu.commands();
    if (!m_culledIndices.empty())
        gpu.uploadBuffer(m_culledIndexBuffer, QRhiBuffer::IndexBuffer, m_culledIndices);
    gpu.beginPass(passName, m_target.get());
    if (drawBackdrop)
        drawBackdrop();
    for (size_t pageIndex = 0; pageIndex < m_target.pages().size(); ++pageIndex) {
        const CanvasPage& page = m_target.pages()[pageIndex];
        const QRhiGraphicsPipeline* boundPipeline = nullptr;
        for (const auto& [part, resources, firstIndex, indexCount, isCulled] : m_draws) {
            if (!isPartVisible(*part, page, m_target.size()))
                continue;
            if (resources.pipeline != std::exchange(boundPipeline, resources.pipeline))
                gpu.bindPipeline(*resources.pipeline, page.area);
            const QRhiCommandBuffer::DynamicOffset drawOffset(drawBlockBinding, part->blockOffset);
            const std::array offsets{drawOffset, m_target.getPageOffset(pageIndex)};
            commands.setShaderResources(resources.bindings, int(offsets.size()), offsets.data());
            const std::array<QRhiCommandBuffer::VertexInput, 2> buffers{
                {{part->vertexBuffer, 0}, {part->gpuMesh->attributes.get(), 0}}};
            QRhiBuffer* indices = (isCulled ? m_culledIndexBuffer : part->gpuMesh->indices).get();
            commands.setVertexInput(0, int(buffers.size()), buffers.data(), indices, 0, QRhiCommandBuffer::IndexUInt32);
            commands.drawIndexed(indexCount, 1, firstIndex);
        }
    }
    commands.endPass();
}

} // namespace cel
