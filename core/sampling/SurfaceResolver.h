#pragma once

#include "core/sampling/FineDetails.h"
#include "core/sampling/ResolvedPixel.h"

namespace cel {

/// Reduces a supersampled G-buffer to one surface per pixel, chosen as a pixel artist would: by material instead of by
/// average, with thin parts and small features intact, and with stable clusters of light. One object resolves the
/// consecutive frames of one animation.
class SurfaceResolver {
public:
    /// `request` provides the look and the models of all frames.
    SurfaceResolver(const RenderRequest& request, int samplesPerSide);

    /// Resolves the next frame. `samples` has ReadbackLayer::Surface, and optionally ReadbackLayer::Texels. `camera` is
    /// that of the resolved image.
    ResolvedImage resolveFrame(const FrameReadback& samples, const Camera& camera);

private:
    std::array<Look, 2> m_categoryLooks;
    ColorClassifier m_classifier;
    int m_samplesPerSide;
    FineDetails m_details;  ///< Of the previous frame.
    ResolvedImage m_pixels; ///< Of the previous frame.
};

} // namespace cel
