#pragma once

#include "render/passes/MeshProgram.h"

namespace cel {

/// Draws the layer above the lit surface: emissive materials, then blended materials from far to near. Writes
/// "overlayMap" in premultiplied linear colour, and sets the switch "hasOverlay".
class OverlayPass {
public:
    void run(FrameContext& frame, const MeshPartList& parts);

private:
    MeshProgram m_program{u"mesh.vert"_s, u"overlay.frag"_s, {QRhiTexture::RGBA16F, RenderTarget::LoadOp::Clear}};
};

} // namespace cel
