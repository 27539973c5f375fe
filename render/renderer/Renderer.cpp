#include "render/renderer/Renderer.h"

#include "render/export/ReferenceFrame.h"
#include "render/frame/ContentScissor.h"
#include "render/passes/GeometryLinePass.h"
#include "render/passes/ImageUploader.h"
#include "render/passes/OverlayPass.h"
#include "render/passes/PaletteUploader.h"
#include "render/passes/PartTable.h"
#include "render/passes/ReadbackPass.h"
#include "render/passes/ScreenPass.h"
#include "render/passes/ShadowPass.h"
#include "render/passes/SurfacePass.h"
#include "render/rhi/BackendConventions.h"

namespace cel {

struct Renderer::Passes {
    MeshPartList parts;
    PartTable partTable;
    PaletteUploader palette;
    ImageUploader images;
    ShadowPass shadow;
    SurfacePass surface;
    OverlayPass overlay;
    GeometryLinePass geometryLines;
    std::vector<ScreenPass> screenPasses{getScreenPasses().begin(), getScreenPasses().end()};
    ScreenProgram upscale{"upscale"};

    // These passes run only for a readback or for a debug view.
    ScreenPass debugView{{.shader = "debugView",
                          .inputs = {"occlusionMap", "reflectionMap", "unquantizedMap", "lineMap", "depthEdgeMap",
                                     "pixelationSourceMap"},
                          .outputs = {"pictureMap"}}};
    SurfacePass texelSurface; ///< Writes skin texel coordinates in place of colours.
    ReadbackPass readback;

    void runPasses(FrameContext& frame, ReadbackLayers requestedLayers);
    void runScenePasses(FrameContext& frame, bool surfaceOnly);
    void runScreenPasses(FrameContext& frame, const ReadbackLayers& requestedLayers);
    /// Upscales "pictureMap" into `target`.
    void present(FrameContext& frame, QRhiTextureRenderTarget& target);
};

void Renderer::Passes::runPasses(FrameContext& frame, ReadbackLayers requestedLayers) {
    static const std::map<DebugView, ReadbackLayer> requiredLayers{
        {DebugView::EdgeDetectors, ReadbackLayer::DepthEdges},
        {DebugView::Unquantized, ReadbackLayer::Unquantized},
        {DebugView::Mask, ReadbackLayer::PixelationSource}};
    if (requiredLayers.contains(frame.request.debugView))
        requestedLayers.insert(requiredLayers.at(frame.request.debugView));
    palette.run(frame); // -> paletteMap, rampMap
    images.run(frame);  // -> environmentMap, maskMap; or an input image as surfaceMap
    const bool readsSurface = requestedLayers.contains(ReadbackLayer::Surface);
    frame.inputs.set("foldsEmission", readsSurface);
    frame.allowCropping = frame.allowCropping && !readsSurface && !frame.request.surface;
    if (!frame.request.image)
        runScenePasses(frame, readsSurface);
    if (!readsSurface)
        runScreenPasses(frame, requestedLayers);
    if (requestedLayers.contains(ReadbackLayer::Texels)) {
        const TextureInput surfaceMap = frame.inputs.getTexture("surfaceMap");
        frame.inputs.set("writesSkinTexels", true);
        texelSurface.run(frame, parts);
        frame.inputs.setTexture("texelMap", frame.inputs.getTexture("surfaceMap"));
        frame.inputs.setTexture("surfaceMap", surfaceMap);
    }
    frame.inputs.setTexture("finalMap", frame.inputs.getTexture("pictureMap"));
    if (frame.request.debugView != DebugView::Final)
        debugView.run(frame);
}

void Renderer::Passes::runScenePasses(FrameContext& frame, bool surfaceOnly) {
    parts.update(frame,
                 frame.request.viewInstances.size() > 1 ? ShadowPass::computeInstanceStride(frame) : glm::dvec3(0));
    if (frame.allowCropping)
        cropToContent(frame, parts);
    frame.canvas.setShaderInputs(frame.camera, frame.inputs);
    partTable.run(frame, parts, palette); // -> partMap
    if (!frame.request.surface || std::ranges::any_of(parts.list(), &MeshPart::isBlended))
        shadow.run(frame, parts); // -> shadowMap
    if (frame.request.surface) {
        images.uploadSurface(frame);             // -> surfaceMap
        frame.inputs.set("cel_clusters", false); // Its light is clustered already.
    } else {
        surface.run(frame, parts); // shadowMap -> surfaceMap
    }
    if (surfaceOnly)
        return;
    overlay.run(frame, parts); // shadowMap, surfaceMap -> overlayMap
    if (frame.isEnabled("outline_geometry_enabled"))
        geometryLines.run(frame, parts); // surfaceMap -> strokeMap
}

void Renderer::Passes::runScreenPasses(FrameContext& frame, const ReadbackLayers& requestedLayers) {
    frame.inputs.set("readbackUnquantized", requestedLayers.contains(ReadbackLayer::Unquantized));
    frame.inputs.set("readbackDepthEdges", requestedLayers.contains(ReadbackLayer::DepthEdges));
    frame.inputs.set("readbackCreases", requestedLayers.contains(ReadbackLayer::CreaseEdges));
    frame.inputs.set("readbackPixelationSource", requestedLayers.contains(ReadbackLayer::PixelationSource));
    for (ScreenPass& pass : screenPasses) {
        pass.run(frame);
        // Precompiled, because dragging the pixel size to 1 enables this pass.
        if (pass.descriptor().shader == "antialias" && frame.isEnabled("pixel_antialias") &&
            frame.isEnabled("!antialiased"))
            pass.precompile(frame);
    }
}

void Renderer::Passes::present(FrameContext& frame, QRhiTextureRenderTarget& target) {
    const DisplayOptions& display = frame.request.displayOptions;
    const Camera& camera = frame.camera;
    const int scale = display.scale > 0 ? display.scale : camera.scale;
    const bool showGrid = display.showGrid && scale > 2;
    frame.inputs.set("displayScale", scale);
    frame.inputs.set("upscaledOrigin", glm::round((camera.panRemainder + double(frame.canvas.margin)) * double(scale)) -
                                           glm::dvec2(display.origin.x(), display.origin.y()));
    frame.inputs.set("hasDisplayOverlay", showGrid || display.highlightedColor);
    frame.inputs.set("gridStrength", showGrid ? 0.22 : 0);
    frame.inputs.set("highlightedColor", glm::dvec4(display.highlightedColor.value_or(Rgb()).toNormalized(),
                                                    display.highlightedColor.has_value()));
    upscale.draw(frame.gpu, frame.inputs, target,
                 QRect(display.origin, toQSize(camera.size * scale)) & QRect({}, target.pixelSize()));
}

Renderer::Renderer(QRhi& rhi) : m_gpu(rhi), m_passes(std::make_unique<Passes>()) {
    std::vector<ScreenPassDescriptor> descriptors = getScreenPasses();
    descriptors.push_back(m_passes->debugView.descriptor());
    validateScreenPasses(descriptors);
}

Renderer::~Renderer() = default;

void Renderer::render(QRhiCommandBuffer& commands, const RenderRequest& request, QRhiTextureRenderTarget& target,
                      Redraw redraw) {
    m_gpu.beginRecording(commands);
    FrameContext frame(m_gpu, request);
    frame.reusablePassCount = int(redraw);
    m_passes->runPasses(frame, {});
    m_passes->present(frame, target);
}

void Renderer::readLayers(QRhiCommandBuffer& commands, const RenderRequest& request, const ReadbackRequest& readback,
                          QRhiTextureRenderTarget* target) {
    m_gpu.beginRecording(commands);
    FrameContext frame(m_gpu, request);
    m_passes->runPasses(frame, readback.layers);
    m_passes->readback.run(frame, m_passes->parts, readback);
    if (target)
        m_passes->present(frame, *target);
}

bool Renderer::needsFrameForReadback() const {
    return m_passes->readback.hasPendingReadbacks() && !conventions::completesReadbacksAtEndOfFrame(m_gpu.rhi);
}

void Renderer::precompilePipelines(QRhiCommandBuffer& commands, const RenderRequest& request) {
    m_gpu.beginRecording(commands);
    FrameContext frame(m_gpu, request);
    m_passes->runPasses(frame, {});
    // The next image of this frame overwrites the uniform buffers and replaces the bindings that these commands use.
    if (m_gpu.rhi.finish() != QRhi::FrameOpSuccess)
        throw makeDeviceLostError();
}

ReferenceFrame Renderer::renderReference(QRhiCommandBuffer& commands, const RenderRequest& request) {
    m_gpu.beginRecording(commands);
    FrameContext frame(m_gpu, request);
    frame.allowCropping = false;
    m_passes->runPasses(frame, {});
    return ReferenceFrame::capture(frame);
}

} // namespace cel
