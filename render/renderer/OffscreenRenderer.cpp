#include "render/renderer/OffscreenRenderer.h"

#include "render/export/ReferenceFrame.h"

namespace cel {

OffscreenRenderer::OffscreenRenderer(Backend backend)
    : m_device(backend), m_renderer(std::make_unique<Renderer>(m_device.rhi())) {}

void OffscreenRenderer::submitFrame(const std::function<void(QRhiCommandBuffer&)>& recordCommands) {
    QRhi& rhi = m_device.rhi();
    QRhiCommandBuffer* commands = nullptr;
    if (rhi.beginOffscreenFrame(&commands) != QRhi::FrameOpSuccess)
        throw makeDeviceLostError();
    const Result<void> recordResult = tryInvoke([&] { recordCommands(*commands); });
    if (rhi.endOffscreenFrame() != QRhi::FrameOpSuccess || !recordResult) {
        m_renderer = std::make_unique<Renderer>(rhi);
        m_compositor.reset();
        throw recordResult ? makeDeviceLostError() : Error(recordResult.error());
    }
    if (!statistics().warnings.empty())
        throw Error(statistics().warnings.front());
}

void OffscreenRenderer::renderWithoutReadback(const RenderRequest& request, Renderer::Redraw redraw) {
    m_target.resize(m_device.rhi(), request.size);
    submitFrame([&](QRhiCommandBuffer& commands) { m_renderer->render(commands, request, m_target.get(), redraw); });
}

QImage OffscreenRenderer::renderAndReadBack(RenderTarget& target,
                                            const std::function<void(QRhiCommandBuffer&)>& recordCommands) {
    QRhiReadbackResult result;
    submitFrame([&](QRhiCommandBuffer& commands) {
        recordCommands(commands);
        QRhiResourceUpdateBatch* updates = m_device.rhi().nextResourceUpdateBatch();
        updates->readBackTexture({target.texture()}, &result);
        commands.resourceUpdate(updates);
    });
    return toImage(result);
}

QImage OffscreenRenderer::renderImage(const RenderRequest& request) {
    m_target.resize(m_device.rhi(), request.size);
    return renderAndReadBack(
        m_target, [&](QRhiCommandBuffer& commands) { m_renderer->render(commands, request, m_target.get()); });
}

QImage OffscreenRenderer::renderImage(const CompositeRequest& request, QSize size) {
    m_compositorTarget.resize(m_device.rhi(), size);
    if (!m_compositor)
        m_compositor = std::make_unique<Compositor>(m_device.rhi());
    return renderAndReadBack(m_compositorTarget, [&](QRhiCommandBuffer& commands) {
        m_compositor->render(commands, request, m_compositorTarget.get());
    });
}

FrameReadback OffscreenRenderer::readLayers(const RenderRequest& request, const ReadbackLayers& layers) {
    // Shared, because a lost device may call the callback after submitFrame() has thrown.
    const auto result = std::make_shared<FrameReadback>();
    const ReadbackRequest readback{.layers = layers,
                                   .callback = [result](FrameReadback completed) { *result = std::move(completed); }};
    submitFrame([&](QRhiCommandBuffer& commands) { m_renderer->readLayers(commands, request, readback); });
    return std::move(*result);
}

ReferenceFrame OffscreenRenderer::renderReference(const RenderRequest& request) {
    ReferenceFrame result;
    submitFrame([&](QRhiCommandBuffer& commands) { result = m_renderer->renderReference(commands, request); });
    return result;
}

} // namespace cel
