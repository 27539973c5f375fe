#include "render/frame/FrameContext.h"

#include "render/rhi/BackendConventions.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <ranges>

namespace cel {

FrameContext::FrameContext(GpuContext& context, const RenderRequest& renderRequest)
    : gpu(context), request(renderRequest), categoryLooks(resolveCategoryLooks(request.look)),
      camera(renderRequest.camera()), canvas(camera, gpu.rhi.resourceLimit(QRhi::TextureSizeMax)),
      inputs(categoryLooks),
      sunDirection(computeDirection(request.look.light.azimuth, request.look.light.elevation) * camera.axes),
      groundPlane(glm::dvec3(0, 1, 0) * camera.axes, camera.anchor.y - request.sceneBounds->groundLevel),
      hasGround(request.scene.hasGround && !request.transparent &&
                (camera.perspective ? groundPlane.z * camera.distance + groundPlane.w > 0 : groundPlane.z >= 0)) {
    const Look& look = request.look;
    size_t bandCount = 0;
    bool shadesInk = false;
    for (const Look& categoryLook : categoryLooks) {
        bandCount = std::max(bandCount, categoryLook.cel.enabled ? categoryLook.cel.bands.size() : 0);
        shadesInk = shadesInk || categoryLook.outline.ink.rule == int(InkRule::Darken) ||
                    (categoryLook.outline.crease && categoryLook.outline.convex.is(ConvexEdge::Lighten));
    }
    inputs.set("bandCount", bandCount);
    inputs.set("shadesInk", shadesInk);
    inputs.set("strokesBothKinds", categoryLooks[0].outline.geometry && categoryLooks[1].outline.geometry);
    inputs.set("twoKinds",
               request.expectsOverrides || !std::ranges::all_of(std::views::keys(look.overrides), isPartOwner));
    inputs.set("needsRoughnessAndMetalness",
               isEnabled("metal_enabled") || isEnabled("reflections_enabled") || request.debugView == DebugView::Gloss);
    inputs.set("hasReflections", isEnabled("reflections_enabled") && !request.image);
    inputs.set("hasLineMap", isEnabled("outline_depth_enabled") || isEnabled("outline_object_enabled") ||
                                 isEnabled("outline_crease_enabled") || isEnabled("outline_color_enabled") ||
                                 isEnabled("highlights_enabled"));
    inputs.set("antialiased", look.pixel.antialias && look.pixel.scale == 1 && look.palette.mode.is(PaletteMode::Off));
    inputs.set("widensLines", inputs.getMaxValue("outline_width") > 1);
    inputs.set("shadesLast", !isEnabled("hasReflections") && !isEnabled("outline_color_enabled"));
    inputs.set("listsPalette", false);
    inputs.set("swapsPalette", look.palette.isSwapped());
    inputs.set("emissionStrength",
               isEnabled("emission_enabled") ? getParamValue<double>(look, "emission.strength") : 0);
    inputs.set("sparedCount", look.pixelate.excludedRects.size());

    inputs.set("time", request.time);
    inputs.set("sunDirection", sunDirection);
    const glm::dmat4 worldFromView = glm::affineInverse(camera.getViewFromWorld());
    inputs.set("worldFromView", worldFromView);
    inputs.set("groundPlane", groundPlane);
    inputs.set("hasGround", hasGround);
    inputs.set("shadowOnGround", hasGround && categoryLooks[0].shadow.enabled);
    inputs.set("hasGroundDots", request.groundDotSpacing > 0);
    inputs.set("dotGridFromView", worldFromView / (request.groundDotSpacing > 0 ? request.groundDotSpacing : 1));
    inputs.set("debugView", request.debugView);
    inputs.set("transparent", request.transparent);
    inputs.set("clipYSign", conventions::getDeviceFromClip(gpu.rhi)[1][1]);
    // Defaults, which the passes override where they apply.
    for (const char* name : {"fromImage", "hasImageDepth", "hasOverlay", "hasPartTable", "lampCount", "lamps",
                             "foldsEmission", "reports", "writesSkinTexels"})
        inputs.set(name, 0);
}

} // namespace cel
