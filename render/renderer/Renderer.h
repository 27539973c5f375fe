#pragma once

#include "render/frame/ReadbackRequest.h"
#include "render/rhi/GpuContext.h"

namespace cel {

struct ReferenceFrame;

/// Renders RenderRequests for the viewport, the command line and the tests. The output of each pass is cached, and a
/// pass runs again only when one of its inputs has changed. The result never depends on the cached state.
class Renderer {
public:
    /// For benchmarks: the index of the first pass that is redrawn even if its inputs are unchanged. Pass 0 poses the
    /// scene.
    enum class Redraw : int { All = 0, Changed = INT_MAX };

    explicit Renderer(QRhi& rhi);
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// Records the commands that render `request` into `target`, top row first. `target` must have the size
    /// `request.size`. Call it inside a frame and outside a render pass. After an exception, the renderer must be
    /// replaced.
    void render(QRhiCommandBuffer& commands, const RenderRequest& request, QRhiTextureRenderTarget& target,
                Redraw redraw = Redraw::Changed);

    /// Like render(), but also records `readback`, without waiting for the device. `target` may be null. No other
    /// image may follow in the same frame.
    void readLayers(QRhiCommandBuffer& commands, const RenderRequest& request, const ReadbackRequest& readback,
                    QRhiTextureRenderTarget* target = nullptr);
    /// Returns whether a readback will not complete until the window begins another frame.
    [[nodiscard]] bool needsFrameForReadback() const;

    /// Runs the passes of render() to compile their pipelines, and blocks until the device has finished.
    void precompilePipelines(QRhiCommandBuffer& commands, const RenderRequest& request);

    /// Runs the passes of render(), blocks until the device has finished, and returns the image together with its input
    /// buffers. The view of `request` must not be panned.
    ReferenceFrame renderReference(QRhiCommandBuffer& commands, const RenderRequest& request);

    [[nodiscard]] const RenderStatistics& statistics() const { return m_gpu.statistics; }

private:
    struct Passes;

    GpuContext m_gpu;
    std::unique_ptr<Passes> m_passes;
};

} // namespace cel
