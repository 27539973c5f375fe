#pragma once

#include "render/frame/MeshPartList.h"
#include "render/frame/ReadbackRequest.h"
#include "render/passes/ScreenPass.h"

#include <deque>

namespace cel {

/// Reads the outputs of the other passes back from the GPU, without waiting for it.
class ReadbackPass {
public:
    /// Records the commands that read back the layers of `request` from `frame`. Call it at most once per frame.
    void run(FrameContext& frame, const MeshPartList& parts, const ReadbackRequest& request);
    /// Returns whether the callback of any request has not been called yet.
    [[nodiscard]] bool hasPendingReadbacks() const { return !m_pendingReadbacks->empty(); }

private:
    struct LayerReader {
        explicit LayerReader(ReadbackLayer layer)
            : program(layer == ReadbackLayer::FinalColor ? "upscale" : "readback"),
              target({.format = layer == ReadbackLayer::Surface ? QRhiTexture::RGBA32F : QRhiTexture::RGBA8}) {}

        ScreenProgram program;
        RenderTarget target;
    };
    struct PendingReadback {
        FrameReadback readback;
        std::function<void(FrameReadback)> callback;
        size_t incompleteCount = 0; ///< The number of `results` that the device has not filled yet.
        std::map<ReadbackLayer, QRhiReadbackResult> results;
    };
    using PendingQueue = std::deque<PendingReadback>;

    /// Packs `area` of `layer` into RGBA8 and returns its location, or nothing if the layer's effect is disabled.
    std::optional<QRhiReadbackDescription> packLayer(FrameContext& frame, ReadbackLayer layer, QRect area);
    /// Removes the completed readbacks from the front of `queue` and calls their callbacks.
    static void deliverCompleted(PendingQueue& queue);

    std::map<ReadbackLayer, LayerReader> m_readers;
    /// In request order. Its incomplete entries share ownership, because the device may write to them after this pass
    /// has been destroyed.
    std::shared_ptr<PendingQueue> m_pendingReadbacks = std::make_shared<PendingQueue>();
};

} // namespace cel
