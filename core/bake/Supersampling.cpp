#include "core/bake/Supersampling.h"

#include "core/sampling/SurfaceResolver.h"

namespace cel {
namespace {

/// Returns an image of `format` whose pixels are the results of `encode` for the pixels of `image`.
QImage encodePixels(const ResolvedImage& image, QImage::Format format, const auto& encode) {
    QImage result(image.size.x, image.size.y, format);
    std::ranges::transform(image.pixels, reinterpret_cast<decltype(encode(ResolvedPixel()))*>(result.bits()), encode);
    return result;
}

std::shared_ptr<const QImage> encodeSurfaceImage(const ResolvedImage& image) {
    return std::make_shared<const QImage>(encodePixels(image, surfaceImageFormat, [](const ResolvedPixel& resolved) {
        SurfaceTexel texel = resolved.texel;
        if (!resolved.isSky()) {
            texel.setNormal(resolved.lighting.normal);
            texel.setAlbedoAndSunlight(texel.albedo(), resolved.lighting.sunlight);
        }
        return texel;
    }));
}

} // namespace

int chooseSamplesPerSide(int requestedCount, int automaticCount, const Look& look, QSize size) {
    const int count = requestedCount > 0 ? requestedCount : look.palette.mode.is(PaletteMode::Off) ? 1 : automaticCount;
    return std::max(std::min(count, maxSampledSide / std::max(size.width(), size.height())), 1);
}

ReadbackLayers getSampledLayers(const ReadbackLayers& layers) {
    return layers.contains(ReadbackLayer::Texels) ? ReadbackLayers{ReadbackLayer::Surface, ReadbackLayer::Texels}
                                                  : ReadbackLayers{ReadbackLayer::Surface};
}

ResolvedImage resolveStill(const RenderRequest& request, int samplesPerSide, const BakeContext& context) {
    const Camera camera = request.camera();
    RenderRequest sampling = request;
    sampling.size = QSize(camera.size.x, camera.size.y) * samplesPerSide;
    sampling.look.pixel.scale = 1;
    sampling.look.camera.pixelsPerUnit = camera.pixelsPerUnit / request.cameraOverride.zoom * samplesPerSide;
    sampling.debugView = DebugView::Final;
    sampling.sampleScale = samplesPerSide;
    // Aligns the top left corners of the two images.
    sampling.cameraOverride.pan *= samplesPerSide;
    const Camera unaligned = sampling.camera();
    sampling.cameraOverride.pan +=
        unaligned.project(camera.unproject({0, 0}, camera.distance)) - unaligned.panRemainder;
    return SurfaceResolver(request, samplesPerSide)
        .resolveFrame(context.render(sampling, getSampledLayers({})), camera);
}

RenderRequest supersampleStill(RenderRequest request, int requestedCount, const BakeContext& context) {
    const glm::ivec2 size = request.camera().size;
    if (const int count = chooseSamplesPerSide(requestedCount, 1, request.look, {size.x, size.y}); count > 1)
        request.surface = encodeSurfaceImage(resolveStill(request, count, context));
    return request;
}

FrameReadback shadeResolvedImage(const ResolvedImage& image, RenderRequest request, const ReadbackLayers& layers,
                                 const BakeContext& context) {
    request.surface = encodeSurfaceImage(image);
    ReadbackLayers shadedLayers = layers;
    const bool needsNormals = shadedLayers.erase(ReadbackLayer::Normal) > 0;
    const bool needsTexels = shadedLayers.erase(ReadbackLayer::Texels) > 0;
    FrameReadback readback = context.render(request, shadedLayers);
    if (needsNormals)
        readback.layers[ReadbackLayer::Normal] =
            encodePixels(image, QImage::Format_RGBA8888, [](const ResolvedPixel& resolved) {
                return glm::u8vec4(glm::round(resolved.normal * 127.5F + 127.5F), 255);
            });
    if (needsTexels)
        readback.layers[ReadbackLayer::Texels] = encodePixels(
            image, QImage::Format_RGBA8888, [](const ResolvedPixel& resolved) { return resolved.skinTexel; });
    return readback;
}

} // namespace cel
