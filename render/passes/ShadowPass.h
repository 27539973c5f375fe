#pragma once

#include "render/passes/MeshProgram.h"

namespace cel {

/// Renders the depth of all parts as seen from the sun. Writes "shadowMap" and the members of the uniform block
/// `Shadow` in shadow.glsl.
class ShadowPass {
public:
    void run(FrameContext& frame, const MeshPartList& parts);
    /// Returns the view-space offset between consecutive view instances, which corresponds to an integer number of
    /// texels along x in the shadow map.
    static glm::dvec3 computeInstanceStride(const FrameContext& frame);

private:
    MeshProgram m_program{u"shadow.vert"_s, u"shadow.frag"_s, {.format = QRhiTexture::D32F}};
};

} // namespace cel
