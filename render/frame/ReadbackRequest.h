#pragma once

#include "core/evaluation/FrameReadback.h"

namespace cel {

/// The layers and the area of an image to read back from the GPU, and the receiver of the result.
struct ReadbackRequest {
    /// An area that contains any image.
    static constexpr QRect entireImage{0, 0, 1 << 20, 1 << 20};

    ReadbackLayers layers;
    /// In rendered pixels. With ReadbackLayer::PixelationSource, the source of each of its pixels is read back too.
    QRect area = entireImage;
    /// Called on the rendering thread once the device has finished: at the end of an offscreen frame, or up to
    /// QRhi::MaxAsyncReadbackFrames frames later in a window. Callbacks are called in request order.
    std::function<void(FrameReadback)> callback;
};

} // namespace cel
