#include "render/passes/ImageUploader.h"

#include "core/evaluation/ImageStylization.h"
#include "core/evaluation/SurfaceImage.h"
#include "core/image/EnvironmentMap.h"
#include "core/io/image/ImageFile.h"
#include "core/io/look/LookMask.h"

namespace cel {
namespace {

std::unique_ptr<QRhiTexture> uploadImage(GpuContext& gpu, const QImage& image) {
    std::unique_ptr<QRhiTexture> texture = create(gpu.rhi.newTexture(QRhiTexture::RGBA8, image.size()));
    gpu.updates().uploadTexture(texture.get(), image);
    return texture;
}

} // namespace

std::optional<QImage> ImageUploader::loadIfChanged(FrameContext& frame, CachedTexture& cached, const ImageLink& link,
                                                   QString cacheKey) {
    const FileStamp stamp = FileStamp::fromFile(link.path);
    cacheKey += u"\n%1 %2 "_s.arg(stamp.modificationTime).arg(stamp.size) + link.path;
    std::optional<QImage> loaded;
    if (cacheKey != cached.cacheKey) {
        const Result<QImage> image = link.path.isEmpty() ? QImage() : tryInvoke([&] {
            return &cached == &m_mask ? loadImage(link.path) : loadSrgbImage(link.path);
        });
        cached.cacheKey = cacheKey;
        cached.warning = image ? std::nullopt : std::optional(image.error());
        cached.version = frame.gpu.allocateVersion();
        loaded = image.value_or(QImage());
    }
    if (cached.warning)
        frame.gpu.statistics.warnings.push_back(*cached.warning);
    return loaded;
}

void ImageUploader::uploadEnvironment(FrameContext& frame) {
    // Shaders declare the cube map even if they do not sample it; in that case a minimal default is uploaded.
    const bool isNeeded = frame.isEnabled("needsRoughnessAndMetalness");
    const Look& look = frame.request.look;
    if (const auto panorama = loadIfChanged(frame, m_environment, isNeeded ? look.backdrop.environment : ImageLink(),
                                            isNeeded ? QString::number(look.light.azimuth) : QString())) {
        const std::array faces = buildEnvironmentFaces(*panorama, look.light.azimuth, isNeeded ? 0 : 1);
        auto& texture = m_environment.texture;
        texture = create(frame.gpu.rhi.newTexture(QRhiTexture::RGBA8, faces[0].size(), 1, QRhiTexture::CubeMap));
        for (int face = 0; face < std::ssize(faces); ++face) {
            const QRhiTextureUploadEntry entry(face, 0, QRhiTextureSubresourceUploadDescription(faces[face]));
            frame.gpu.updates().uploadTexture(texture.get(), entry);
        }
    }
    frame.inputs.setTexture("environmentMap", m_environment.toInput());
}

void ImageUploader::uploadInputImage(FrameContext& frame) {
    const InputImage& image = *frame.request.image;
    GpuContext& gpu = frame.gpu;
    if (std::exchange(m_inputImage, frame.request.image) != frame.request.image) {
        m_inputColor = {uploadImage(gpu, image.color), gpu.allocateVersion()};
        m_inputDepth =
            image.depth.empty() ? nullptr : create(gpu.rhi.newTexture(QRhiTexture::R32F, image.color.size()));
        if (m_inputDepth)
            gpu.updates().uploadTexture(
                m_inputDepth.get(),
                QRhiTextureUploadEntry(0, 0, {image.depth.data(), quint32(std::span(image.depth).size_bytes())}));
    }
    // An input image has no margin, and dither patterns start at its top left corner.
    frame.canvas.renderedArea = QRect(QPoint(frame.canvas.margin, frame.canvas.margin), image.color.size());
    frame.canvas.setShaderInputs(frame.camera, frame.inputs);
    frame.inputs.set("seam", glm::ivec2(-frame.canvas.margin));
    frame.inputs.set("patternOrigin", glm::ivec2(-frame.canvas.margin));
    frame.inputs.set("fromImage", true);
    frame.inputs.set("hasImageDepth", m_inputDepth != nullptr);
    frame.inputs.set("outline_geometry_enabled", false);
    frame.inputs.setTexture("surfaceMap", m_inputColor.toInput());
    frame.inputs.setTexture("imageDepthMap", {.texture = m_inputDepth.get(), .version = m_inputColor.version});
}

void ImageUploader::uploadSurface(FrameContext& frame) {
    const QImage& surface = *frame.request.surface;
    const Canvas& canvas = frame.canvas;
    Q_ASSERT(surface.size() == toQSize(frame.camera.size));
    // The margin repeats the image's border.
    const std::span<const SurfaceTexel> source = getSurfaceTexels(surface);
    std::vector<SurfaceTexel> texels;
    texels.reserve(size_t(canvas.size.x) * size_t(canvas.size.y));
    for (int y = 0; y < canvas.size.y; ++y) {
        const auto row = source.subspan(
            size_t(std::clamp(y - canvas.margin, 0, surface.height() - 1)) * surface.width(), surface.width());
        texels.insert(texels.end(), canvas.margin, row.front());
        texels.append_range(row);
        texels.insert(texels.end(), canvas.margin, row.back());
        std::rotate(texels.end() - canvas.size.x, texels.end() - canvas.seam.x, texels.end());
    }
    std::ranges::rotate(texels, texels.end() - ptrdiff_t(canvas.seam.y) * canvas.size.x);
    if (!m_surface || m_surface->pixelSize() != toQSize(canvas.size))
        m_surface = create(frame.gpu.rhi.newTexture(QRhiTexture::RGBA32F, toQSize(canvas.size)));
    frame.gpu.updates().uploadTexture(
        m_surface.get(), QRhiTextureUploadEntry(0, 0, {texels.data(), quint32(std::span(texels).size_bytes())}));
    frame.inputs.setTexture("surfaceMap", {.texture = m_surface.get(), .version = frame.gpu.allocateVersion()});
}

void ImageUploader::run(FrameContext& frame) {
    uploadEnvironment(frame);
    if (frame.request.image)
        uploadInputImage(frame);
    const PixelateParams& pixelate = frame.request.look.pixelate;
    if (pixelate.mode.is(PixelateMode::Off) || !pixelate.mask.is(PixelateMask::Painted))
        return;
    if (const std::optional<QImage> mask = loadIfChanged(frame, m_mask, pixelate.image, {}))
        m_mask.texture = mask->isNull() ? nullptr : uploadImage(frame.gpu, *mask);
    if (const std::optional<Diagnostic> warning = diagnoseMissingMask(frame.request.look))
        frame.gpu.statistics.warnings.push_back(*warning);
    frame.inputs.setTexture("maskPaintMap", m_maskPaint.update(frame.gpu, frame.request.look.maskPaint));
    frame.inputs.setTexture("maskMap", m_mask.toInput());
}

} // namespace cel
