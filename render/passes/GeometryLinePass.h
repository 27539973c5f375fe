#pragma once

#include "render/passes/MeshProgram.h"

namespace cel {

/// Draws the unoccluded geometry lines, which are mesh edges rendered as outlines. Writes "strokeMap".
class GeometryLinePass {
public:
    GeometryLinePass();

    void run(FrameContext& frame, const MeshPartList& parts);

private:
    Program m_program;
    std::unique_ptr<QRhiBuffer> m_segmentBuffer;
    PagedTarget m_target{{.loadOp = RenderTarget::LoadOp::Clear}};
};

} // namespace cel
