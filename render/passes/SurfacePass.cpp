#include "render/passes/SurfacePass.h"

namespace cel {

void SurfacePass::run(FrameContext& frame, const MeshPartList& parts) {
    const PagedTarget& target = m_meshProgram.target();
    const QByteArray backdropSignature = m_backdropProgram.computeSignature(frame.inputs);
    if (m_meshProgram.beginBatch(frame, parts, frame.canvas.pages, frame.canvas.size, backdropSignature)) {
        for (const MeshPart& part : parts.list())
            m_meshProgram.addDepthTestedPart(part, part.materialParams->doubleSided,
                                             frame.camera.distance - part.bounds.max.z > frame.camera.nearDepth);
        // The depth of the sky equals the depth clear value, so it needs no depth write.
        const DrawState state{.depth = frame.hasGround ? DrawState::Depth::WriteAlways : DrawState::Depth::Disabled};
        const DrawResources backdrop =
            m_backdropProgram.prepare(frame.gpu, frame.inputs, state, target.get(), {{"Page", target.pageBuffer()}});
        m_meshProgram.endBatch("surface", [&] {
            for (size_t i = 0; i < target.pages().size(); ++i)
                frame.gpu.drawScreenTriangle(backdrop, target.pages()[i].area, std::array{target.getPageOffset(i)});
        });
    }
    frame.inputs.setTexture("surfaceMap", target.output());
}

} // namespace cel
