#pragma once

#include "core/image/Raster.h"
#include "render/rhi/GpuContext.h"
#include "render/rhi/ShaderInputs.h"

namespace cel {

/// A texture that holds the bytes of a Raster, without colour conversion.
class RasterTexture {
public:
    /// Uploads the areas in which `raster` differs from the raster of the previous call, and returns the texture.
    TextureInput update(GpuContext& gpu, const Raster& raster);

private:
    Raster m_uploadedRaster;
    VersionedTexture m_texture;
};

} // namespace cel
