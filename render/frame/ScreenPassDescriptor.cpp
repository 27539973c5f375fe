#include "render/frame/ScreenPassDescriptor.h"

#include "core/base/Error.h"
#include "render/rhi/Shader.h"

namespace cel {

const std::vector<ScreenPassDescriptor>& getScreenPasses() {
    const QByteArrayList resolveInputs{"occlusionMap", "pictureMap", "reflectionMap"};
    const ScreenPassDescriptor::SwitchOverride shadeIfNeeded{"shadingEnabled", 0, "!hasReflections"};
    const ScreenPassDescriptor::SwitchOverride quantize{"quantizationEnabled", 1};
    const ScreenPassDescriptor::SwitchOverride noOutline{"outlineEnabled", 0};
    // clang-format off
    static const std::vector<ScreenPassDescriptor> passes{
        {.shader = "occlusion", .outputs = {"occlusionMap"}, .conditions = {"ao_enabled"}},
        {.shader = "occlusionBlur", .inputs = {"occlusionMap"}, .outputs = {"occlusionMap"},
         .conditions = {"ao_enabled"}, .overrides = {{"vertical", 0}}},
        {.shader = "occlusionBlur", .inputs = {"occlusionMap"}, .outputs = {"occlusionMap"},
         .conditions = {"ao_enabled"}, .overrides = {{"vertical", 1}}},
        {.shader = "resolve", .inputs = {"occlusionMap"}, .outputs = {"pictureMap"},
         .conditions = {"hasReflections"}, .overrides = {{"shadingEnabled", 1}, {"quantizationEnabled", 0}, noOutline}},
        {.shader = "reflect", .inputs = {"pictureMap"}, .outputs = {"reflectionMap"}, .conditions = {"hasReflections"}},
        {.shader = "resolve", .inputs = resolveInputs, .outputs = {"unquantizedMap"},
         .conditions = {"readbackUnquantized"}, .overrides = {shadeIfNeeded, quantize, noOutline, {"palette_mode", 0}}},
        {.shader = "resolve", .inputs = resolveInputs, .outputs = {"quantizedMap", "pictureMap"},
         .conditions = {"outline_color_enabled"}, .overrides = {shadeIfNeeded, quantize, noOutline}},
        {.shader = "edges", .inputs = {"quantizedMap"}, .outputs = {"lineMap"},
         .conditions = {"hasLineMap"}, .outlineAreaOnly = true},
        {.shader = "edges", .inputs = {"quantizedMap"}, .outputs = {"depthEdgeMap"},
         .conditions = {"readbackDepthEdges"}, .overrides = {{"reports", 1}}},
        {.shader = "resolve", .inputs = resolveInputs, .outputs = {"quantizedMap"},
         .conditions = {"readbackCreases", "!outline_color_enabled"},
         .overrides = {shadeIfNeeded, quantize, noOutline}},
        {.shader = "edges", .inputs = {"quantizedMap"}, .outputs = {"creaseEdgeMap"},
         .conditions = {"readbackCreases"}, .overrides = {{"reports", 2}}},
        {.shader = "lineCleanup", .inputs = {"lineMap"}, .outputs = {"lineMap"},
         .conditions = {"hasLineMap", "outline_cleanCorners"}, .outlineAreaOnly = true},
        {.shader = "lineDilation", .inputs = {"lineMap"}, .outputs = {"lineMap"},
         .conditions = {"hasLineMap", "widensLines"}, .outlineAreaOnly = true},
        {.shader = "resolve", .inputs = {"occlusionMap", "pictureMap", "reflectionMap", "lineMap"},
         .outputs = {"pictureMap"}, .overrides = {{"shadingEnabled", 0, "shadesLast"},
         {"quantizationEnabled", 0, "!outline_color_enabled"}, {"outlineEnabled", 1}}},
        {.shader = "antialias", .inputs = {"pictureMap"}, .outputs = {"pictureMap"}, .conditions = {"antialiased"}},
        {.shader = "pixelate", .inputs = {"pictureMap"}, .outputs = {"pixelationSourceMap"},
         .conditions = {"readbackPixelationSource", "pixelate_mode"}, .overrides = {{"reports", 1}}},
        {.shader = "pixelate", .inputs = {"pictureMap"}, .outputs = {"pictureMap"}, .conditions = {"pixelate_mode"}},
    };
    // clang-format on
    return passes;
}

void validateScreenPasses(std::span<const ScreenPassDescriptor> passes) {
    // The outputs of the mesh passes and the uploaders, which run before all screen passes.
    const QByteArrayList sceneTextures{"surfaceMap",   "imageDepthMap", "overlayMap",     "strokeMap",
                                       "partMap",      "shadowMap",     "environmentMap", "maskMap",
                                       "maskPaintMap", "paletteMap",    "rampMap"};
    QByteArrayList producedTextures = sceneTextures;
    for (const ScreenPassDescriptor& pass : passes) {
        const auto makeError = [&](const QString& cause, const QByteArray& texture) {
            return Error(cause.arg(QString::fromUtf8(pass.shader), QString::fromUtf8(texture)));
        };
        for (const QByteArray& input : pass.inputs)
            if (!producedTextures.contains(input))
                throw makeError(u"screen pass \"%1\" has the input \"%2\", which no earlier pass produces"_s, input);
        const QString fileName = QString::fromUtf8(pass.shader) + u".frag"_s;
        for (const auto& sampler : Shader::loadCached(fileName).description().combinedImageSamplers())
            if (!sceneTextures.contains(sampler.name) &&
                std::ranges::none_of(passes, [&](const ScreenPassDescriptor& other) {
                    return other.shader == pass.shader && other.inputs.contains(sampler.name);
                }))
                throw makeError(u"screen pass \"%1\" samples \"%2\", which is not among its inputs"_s, sampler.name);
        if (pass.outputs.contains(QByteArray("pictureMap")) &&
            (pass.format != QRhiTexture::RGBA8 || pass.downscale != 1))
            throw makeError(u"screen pass \"%1\" must write \"%2\" as RGBA8 with a downscale of 1"_s, "pictureMap");
        producedTextures += pass.outputs;
    }
}

} // namespace cel
