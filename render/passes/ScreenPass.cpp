#include "render/passes/ScreenPass.h"

namespace cel {

void ScreenProgram::draw(GpuContext& gpu, const ShaderInputs& inputs, QRhiTextureRenderTarget& target, QRect area) {
    const DrawResources resources = m_program.prepare(gpu, inputs, {}, target);
    gpu.beginPass(m_name, target);
    gpu.drawScreenTriangle(resources, area);
    gpu.commands().endPass();
}

void ScreenPass::resizeTarget(FrameContext& frame) {
    m_target.resize(frame.gpu.rhi, toQSize((frame.canvas.size - 1) / m_descriptor.downscale + 1));
}

void ScreenPass::run(FrameContext& frame) {
    if (!std::ranges::all_of(m_descriptor.conditions, std::bind_front(&FrameContext::isEnabled, &frame)))
        return;
    ShaderInputs inputs(&frame.inputs);
    for (const auto& [name, value, condition] : m_descriptor.overrides)
        inputs.set(name, condition.isEmpty() ? value : int(frame.isEnabled(condition)));
    const QRect area = frame.canvas.renderedArea &
                       (m_descriptor.outlineAreaOnly ? frame.canvas.outlineArea : frame.canvas.renderedArea);
    const QByteArray signature = m_program.program().computeSignature(inputs) + toBytes(frame.canvas.size);
    if (m_dirtyTracker.checkDirty(frame, signature + toBytes(area))) {
        resizeTarget(frame);
        const int downscale = m_descriptor.downscale;
        m_program.draw(frame.gpu, inputs, m_target.get(),
                       QRect(QPoint(area.left() / downscale, area.top() / downscale),
                             QPoint(area.right() / downscale, area.bottom() / downscale)));
    }
    for (const QByteArray& name : m_descriptor.outputs)
        frame.inputs.setTexture(name, {.texture = m_target.texture(), .version = m_dirtyTracker.version()});
}

void ScreenPass::precompile(FrameContext& frame) {
    m_dirtyTracker.checkDirty(frame, {});
    resizeTarget(frame);
    m_program.program().prepare(frame.gpu, frame.inputs, {}, m_target.get());
}

} // namespace cel
