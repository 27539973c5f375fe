#include "render/rhi/RasterTexture.h"

#include <algorithm>

namespace cel {

TextureInput RasterTexture::update(GpuContext& gpu, const Raster& raster) {
    if (raster.size().isEmpty())
        return {};
    auto& [texture, version] = m_texture;
    const bool needsNewTexture = !texture || raster.size() != m_uploadedRaster.size();
    if (needsNewTexture)
        texture = create(gpu.rhi.newTexture(QRhiTexture::RGBA8, raster.size()));
    std::vector<QRhiTextureUploadEntry> entries;
    std::vector<QRect> dirtyRects =
        needsNewTexture ? std::vector{raster.rect()} : raster.findChangedAreas(m_uploadedRaster);
    if (dirtyRects.size() > 256) // One large upload is faster than this many small uploads.
        dirtyRects = {std::ranges::fold_left(dirtyRects, QRect(), std::bit_or())};
    for (const QRect& area : dirtyRects) {
        QRhiTextureSubresourceUploadDescription subresource(raster.toImage(area));
        subresource.setDestinationTopLeft(area.topLeft());
        entries.emplace_back(0, 0, subresource);
        gpu.statistics.uploadedPixelCount += qint64(area.width()) * area.height();
    }
    if (!entries.empty()) {
        gpu.uploadTexture(*texture, entries);
        version = gpu.allocateVersion();
    }
    m_uploadedRaster = raster;
    return m_texture.toInput();
}

} // namespace cel
