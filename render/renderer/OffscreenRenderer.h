#pragma once

#include "render/compositor/Compositor.h"
#include "render/renderer/Renderer.h"
#include "render/rhi/Device.h"

namespace cel {

/// A Renderer with its own Device, for rendering without a window.
class OffscreenRenderer {
public:
    explicit OffscreenRenderer(Backend backend = getDefaultBackend());

    /// Returns the image of `request` as RGBA8888 with straight alpha.
    QImage renderImage(const RenderRequest& request);

    /// Renders `request` and blocks until the device has finished.
    void renderWithoutReadback(const RenderRequest& request, Renderer::Redraw redraw);
    /// Composites `request` into an image of `size` pixels with premultiplied alpha.
    QImage renderImage(const CompositeRequest& request, QSize size);
    [[nodiscard]] const RenderStatistics& compositorStatistics() const { return m_compositor->statistics(); }
    /// Renders `request` and returns `layers` of the entire image. Blocks until the device has finished.
    FrameReadback readLayers(const RenderRequest& request, const ReadbackLayers& layers);
    /// Renders `request` and reads back its image and buffers. See Renderer::renderReference().
    ReferenceFrame renderReference(const RenderRequest& request);

    [[nodiscard]] const Device& device() const { return m_device; }
    [[nodiscard]] const RenderStatistics& statistics() const { return m_renderer->statistics(); }

private:
    /// Runs `recordCommands` in an offscreen frame and blocks until the device has finished. Throws Error on failure,
    /// or if the renderer reports a warning.
    void submitFrame(const std::function<void(QRhiCommandBuffer&)>& recordCommands);

    QImage renderAndReadBack(RenderTarget& target, const std::function<void(QRhiCommandBuffer&)>& recordCommands);

    Device m_device;
    RenderTarget m_target{{.format = QRhiTexture::RGBA8}};
    RenderTarget m_compositorTarget{{.loadOp = RenderTarget::LoadOp::Clear}};
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<Compositor> m_compositor;
};

} // namespace cel
