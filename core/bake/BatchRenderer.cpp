#include "core/bake/BatchRenderer.h"

#include "core/bake/Supersampling.h"
#include "core/sampling/LightClustering.h"
#include "core/sampling/SurfaceResolver.h"

#include <deque>
#include <future>

namespace cel {
namespace {

/// Renders one sample per pixel. Two devices render alternate frames.
void renderSingleSampled(const BatchRenderRequest& request, const BakeContext& context,
                         const std::function<void(const FrameReadback&)>& onFrame) {
    const size_t deviceCount = context.renderSecondary ? 2 : 1;
    std::deque<std::future<FrameReadback>> pendingRenders;
    const auto startRender = [&](size_t frame) {
        if (frame < request.clip.times.size())
            pendingRenders.push_back(std::async(deviceCount > 1 ? std::launch::async : std::launch::deferred,
                                                frame % deviceCount == 0 ? context.render : context.renderSecondary,
                                                request.plan.makeRequest(request.clip, frame, request.batch),
                                                request.layers));
    };
    for (size_t frame = 0; frame < deviceCount; ++frame)
        startRender(frame);
    for (size_t frame = 0; frame < request.clip.times.size(); ++frame) {
        const FrameReadback readback = pendingRenders.front().get();
        pendingRenders.pop_front();
        startRender(frame + deviceCount);
        onFrame(readback);
    }
}

/// Renders the surfaces at a higher resolution, resolves them, and applies the look to the result. A second device
/// samples the next frame meanwhile.
void renderSupersampled(const BatchRenderRequest& request, const BakeContext& context,
                        const std::function<void(const FrameReadback&)>& onFrame) {
    const auto& [plan, clip, batch, layers] = request;
    const int frameCount = int(clip.times.size());
    const auto makeRequest = [&](int frame, int scale) {
        return plan.makeRequest(clip, (frame + frameCount) % frameCount, batch, scale);
    };
    const auto startSampling = [&](int frame) {
        return std::async(context.renderSecondary ? std::launch::async : std::launch::deferred,
                          context.renderSecondary ? context.renderSecondary : context.render,
                          makeRequest(frame, plan.samplesPerSide()), getSampledLayers(layers));
    };
    // A loop starts with its last frame, so that the first frame has a predecessor too.
    const bool wraps = clip.loops && frameCount > 1;
    int sampledFrame = wraps ? -1 : 0;
    std::future<FrameReadback> pendingSamples = startSampling(sampledFrame);
    SurfaceResolver resolver(makeRequest(0, 1), plan.samplesPerSide());
    const auto resolveNextFrame = [&] {
        const FrameReadback samples = pendingSamples.get();
        const Camera camera = makeRequest(sampledFrame, 1).camera();
        if (++sampledFrame < frameCount)
            pendingSamples = startSampling(sampledFrame);
        return resolver.resolveFrame(samples, camera);
    };
    ResolvedImage previous = wraps ? resolveNextFrame() : ResolvedImage();
    ResolvedImage current = resolveNextFrame();
    ResolvedImage afterLast;
    for (int frame = 0; frame < frameCount; ++frame) {
        ResolvedImage next = frame + 1 < frameCount ? resolveNextFrame() : std::exchange(afterLast, {});
        removeBandFlicker(previous, current, next);
        onFrame(shadeResolvedImage(current, makeRequest(frame, 1), layers, context));
        if (wraps && frame == 0)
            afterLast = current;
        previous = std::exchange(current, std::move(next));
    }
}

} // namespace

void renderBatchFrames(const BatchRenderRequest& request, const BakeContext& context,
                       const std::function<void(const FrameReadback&)>& onFrame) {
    (request.plan.samplesPerSide() > 1 ? renderSupersampled : renderSingleSampled)(request, context, onFrame);
}

} // namespace cel
