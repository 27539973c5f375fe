#pragma once

#include "core/bake/SheetPlan.h"

namespace cel {

/// The frames of one clip in the directions of one batch.
struct BatchRenderRequest {
    const SheetPlan& plan;
    const SheetPlan::SampledClip& clip;
    const SheetPlan::DirectionBatch& batch;
    ReadbackLayers layers;
};

/// Renders each frame of `request`, with the plan's samples per pixel, and passes its layers to `onFrame` in order.
void renderBatchFrames(const BatchRenderRequest& request, const BakeContext& context,
                       const std::function<void(const FrameReadback&)>& onFrame);

} // namespace cel
