#pragma once

#include "core/evaluation/FrameReadback.h"

namespace cel {

/// The callbacks that the caller of a bake provides. A bake renders a 3D scene into 2D assets.
struct BakeContext {
    /// Renders a request and reads back the given layers.
    std::function<FrameReadback(const RenderRequest&, const ReadbackLayers&)> render;
    /// Receives the progress from 0 to 1. May throw to cancel the bake.
    std::function<void(double)> reportProgress = [](double) {};
    /// Like `render`, on a second device; may be empty. If it is set, both may be called concurrently from any thread.
    std::function<FrameReadback(const RenderRequest&, const ReadbackLayers&)> renderSecondary;

    /// Returns a context that maps its progress onto the range between `from` and `to` of this context.
    [[nodiscard]] BakeContext makeSubrange(double from, double to) const {
        return {
            render,
            [from, to, reportTotal = reportProgress](double fraction) { reportTotal(from + (to - from) * fraction); },
            renderSecondary};
    }
};

/// Returns scene bounds for a manually framed request: the world-space `box`, rotated by `axes`.
std::shared_ptr<const SceneBounds> makeSceneBounds(const Aabb& box, const glm::dmat3& axes = glm::dmat3(1));

} // namespace cel
