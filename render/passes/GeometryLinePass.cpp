#include "render/passes/GeometryLinePass.h"

namespace cel {
namespace {

QRhiVertexInputLayout makeEdgeSegmentLayout() {
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(EdgeSegment), QRhiVertexInputBinding::PerInstance}});
    layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float4, offsetof(EdgeSegment, from)},
                          {0, 1, QRhiVertexInputAttribute::Float3, offsetof(EdgeSegment, to)}});
    return layout;
}

} // namespace

GeometryLinePass::GeometryLinePass()
    : m_program(u"geometryLine.vert"_s, u"geometryLine.frag"_s, makeEdgeSegmentLayout(), {"Page"}) {}

void GeometryLinePass::run(FrameContext& frame, const MeshPartList& parts) {
    GpuContext& gpu = frame.gpu;
    const QByteArray signature = m_program.computeSignature(frame.inputs) + toBytes(parts.version());
    if (m_target.update(frame, signature, frame.canvas.pages, frame.canvas.size)) {
        const std::vector<EdgeSegment>& segments = parts.edgeSegments();
        if (!segments.empty())
            gpu.uploadBuffer(m_segmentBuffer, QRhiBuffer::VertexBuffer, segments);
        const auto [pipeline, bindings] =
            m_program.prepare(gpu, frame.inputs, {.blend = true}, m_target.get(), {{"Page", m_target.pageBuffer()}});

        gpu.beginPass("strokes", m_target.get());
        for (size_t pageIndex = 0; !segments.empty() && pageIndex < m_target.pages().size(); ++pageIndex) {
            gpu.bindPipeline(*pipeline, m_target.pages()[pageIndex].area);
            const QRhiCommandBuffer::DynamicOffset offset = m_target.getPageOffset(pageIndex);
            gpu.commands().setShaderResources(bindings, 1, &offset);
            const QRhiCommandBuffer::VertexInput input(m_segmentBuffer.get(), 0);
            gpu.commands().setVertexInput(0, 1, &input);
            gpu.commands().draw(6, quint32(segments.size())); // One quad per segment.
        }
        gpu.commands().endPass();
    }
    frame.inputs.setTexture("strokeMap", m_target.output());
}

} // namespace cel
