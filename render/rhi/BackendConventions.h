#pragma once

#include <glm/glm.hpp>
#include <rhi/qrhi.h>

/// Encapsulates all differences between the graphics back ends. Every render target is stored top row first, so
/// `gl_FragCoord` and `texelFetch` count from the top left on all back ends. In Celsmith's clip space, y ranges from -1
/// at the top to 1 at the bottom, and depth from 0 to 1.
namespace cel::conventions {

/// Returns the transform from Celsmith's clip space to the clip space of the device.
inline glm::dmat4 getDeviceFromClip(const QRhi& rhi) {
    glm::dmat4 matrix(1);
    if (rhi.isYUpInNDC() != rhi.isYUpInFramebuffer())
        matrix[1][1] = -1;
    if (!rhi.isClipDepthZeroToOne()) {
        matrix[2][2] = 2;
        matrix[3][2] = -1;
    }
    return matrix;
}

/// Returns the device winding of a triangle that is counter-clockwise in the image, or clockwise if `mirrored` is true.
inline QRhiGraphicsPipeline::FrontFace getFrontFace(const QRhi& rhi, bool mirrored) {
    return rhi.isYUpInFramebuffer() != mirrored ? QRhiGraphicsPipeline::CW : QRhiGraphicsPipeline::CCW;
}

/// Converts `area`, in pixels from the top left of a target that is `targetHeight` pixels high, to a scissor rectangle.
inline QRhiScissor makeScissor(const QRhi& rhi, QRect area, int targetHeight) {
    return {area.x(), rhi.isYUpInFramebuffer() ? area.y() : targetHeight - area.y() - area.height(), area.width(),
            area.height()};
}

/// Returns whether a readback completes when its frame is submitted, instead of at the start of a later frame.
inline bool completesReadbacksAtEndOfFrame(const QRhi& rhi) {
    return rhi.backend() == QRhi::OpenGLES2;
}

} // namespace cel::conventions
