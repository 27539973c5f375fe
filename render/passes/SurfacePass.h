#pragma once

#include "render/passes/MeshProgram.h"

namespace cel {

/// Draws the sky, the ground and all opaque surfaces. Writes "surfaceMap", whose format surface.glsl describes.
class SurfacePass {
public:
    void run(FrameContext& frame, const MeshPartList& parts);

private:
    MeshProgram m_meshProgram{u"mesh.vert"_s, u"mesh.frag"_s, {.format = QRhiTexture::RGBA32F, .hasDepthBuffer = true}};
    Program m_backdropProgram{u"backdrop.vert"_s, u"backdrop.frag"_s, {}, {"Page"}};
};

} // namespace cel
