#pragma once

#include "core/io/image/InputImageFile.h"
#include "render/frame/FrameContext.h"
#include "render/rhi/RasterTexture.h"

namespace cel {

/// Uploads the images of the look (the rendering style) as "environmentMap", "maskMap" and "maskPaintMap", and an input
/// image as "surfaceMap" and "imageDepthMap". A linked file is reloaded when it changes. An unreadable file adds a
/// warning to the RenderStatistics and is treated as absent.
class ImageUploader {
public:
    void run(FrameContext& frame);
    /// Uploads RenderRequest::surface as "surfaceMap", with sky in the canvas's margin.
    void uploadSurface(FrameContext& frame);

private:
    /// A texture that is created from a linked image file.
    struct CachedTexture : VersionedTexture {
        QString cacheKey; ///< Identifies the inputs from which `texture` was created.
        std::optional<Diagnostic> warning;
    };

    /// If `cacheKey` or the file of `link` has changed, assigns `cached` a new version and returns the file's image,
    /// which is null if none can be loaded. Otherwise returns nothing.
    std::optional<QImage> loadIfChanged(FrameContext& frame, CachedTexture& cached, const ImageLink& link,
                                        QString cacheKey);
    void uploadEnvironment(FrameContext& frame);
    void uploadInputImage(FrameContext& frame);

    CachedTexture m_environment;
    CachedTexture m_mask;
    RasterTexture m_maskPaint;
    VersionedTexture m_inputColor;
    std::unique_ptr<QRhiTexture> m_inputDepth;
    std::unique_ptr<QRhiTexture> m_surface;
    std::shared_ptr<const InputImage> m_inputImage;
};

} // namespace cel
