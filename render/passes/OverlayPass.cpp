#include "render/passes/OverlayPass.h"

namespace cel {

void OverlayPass::run(FrameContext& frame, const MeshPartList& parts) {
    std::vector<const MeshPart*> overlayParts;
    // A resolved surface contains its emission.
    const bool drawsEmission = frame.isEnabled("emission_enabled") && !frame.request.surface;
    for (const MeshPart& part : parts.list())
        if (part.isBlended() || (part.isEmissive() && drawsEmission))
            overlayParts.push_back(&part);
    frame.inputs.set("hasOverlay", !overlayParts.empty());
    if (overlayParts.empty())
        return;

    if (m_program.beginBatch(frame, parts, frame.canvas.pages, frame.canvas.size)) {
        std::ranges::stable_sort(overlayParts, {}, [](const MeshPart* part) {
            return std::pair(part->isBlended(), part->bounds.center().z);
        });
        for (const MeshPart* part : overlayParts) {
            // Back faces are drawn first, because they are visible through the translucent front faces.
            if (part->materialParams->doubleSided)
                m_program.addPart(*part, {.cull = QRhiGraphicsPipeline::Front, .blend = true});
            m_program.addPart(*part, {.cull = QRhiGraphicsPipeline::Back, .blend = true});
        }
        m_program.endBatch("overlay");
    }
    frame.inputs.setTexture("overlayMap", m_program.target().output());
}

} // namespace cel
