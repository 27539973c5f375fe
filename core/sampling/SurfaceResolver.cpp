#include "core/sampling/SurfaceResolver.h"

#include "core/image/PixelRange.h"
#include "core/image/PixelRows.h"
#include "core/sampling/ClassVoting.h"
#include "core/sampling/LightClustering.h"
#include "core/scene/ScenePalette.h"

namespace cel {
namespace {

/// Appends the colours of `skin` that are unlike all of `colors`.
void appendSkinColors(const Raster& skin, Palette& colors) {
    Rgba last;
    for (const QPoint texel : PixelRange(skin.rect()))
        if (const Rgba color = skin.getPixel(texel); color.a >= 128 && std::exchange(last, color) != color &&
                                                     colors.size() < ColorClassifier::skyClass &&
                                                     !hasColorWithin(colors, color.rgb(), materialTolerance / 2))
            colors.push_back(color.rgb());
}

Palette selectClassColors(const RenderRequest& request) {
    Palette colors = listFlatColors(request.scene);
    if (request.scene.hasGround && !request.transparent)
        colors.insert(colors.begin(), getParamValue<Rgb>(request.look, "backdrop.ground"));
    for (const SceneObject& object : request.scene.objects)
        appendSkinColors(object.skin, colors);
    return colors;
}

LightBands getLightBands(const Look& look, const Camera& camera) {
    LightBands bands{computeDirection(look.light.azimuth, look.light.elevation) * camera.axes,
                     float(getParamValue<double>(look, "shadow.strength")), getParamValue<bool>(look, "cel.clusters")};
    if (!look.cel.enabled)
        return bands;
    for (const CelBand& band : look.cel.bands | std::views::drop(1))
        bands.thresholds.push_back(float(band.from));
    if (look.palette.mode.is(PaletteMode::Material))
        bands.thresholds.push_back(float(getParamValue<double>(look, "palette.highlightLevel")));
    return bands;
}

} // namespace

SurfaceResolver::SurfaceResolver(const RenderRequest& request, int samplesPerSide)
    : m_categoryLooks(resolveCategoryLooks(request.look)), m_classifier(selectClassColors(request)),
      m_samplesPerSide(samplesPerSide) {}

ResolvedImage SurfaceResolver::resolveFrame(const FrameReadback& samples, const Camera& camera) {
    const SampleGrid grid(samples, m_samplesPerSide, m_classifier);
    m_details = findFineDetails(grid, m_classifier, m_details);
    ResolvedImage image = voteForClasses(grid, m_details, m_pixels);
    clusterLighting(image, m_pixels,
                    {getLightBands(m_categoryLooks[0], camera), getLightBands(m_categoryLooks[1], camera)},
                    grid.unitsPerPixel);
    const bool usesClassColors = samples.request.look.palette.mode.is(PaletteMode::Material);
    const auto skinTexels = samples.layers.find(ReadbackLayer::Texels);
    image.forEachPixel([&](glm::ivec2, ResolvedPixel& resolved) {
        if (resolved.isSky())
            return;
        resolved.texel.depth += float(camera.distance - samples.camera.distance);
        if (usesClassColors)
            resolved.texel.setAlbedoAndSunlight(m_classifier.classColors()[resolved.colorClass],
                                                resolved.texel.sunlight());
        if (skinTexels != samples.layers.end())
            resolved.skinTexel = getPixels(skinTexels->second)[resolved.sample];
    });
    return m_pixels = std::move(image);
}

} // namespace cel
