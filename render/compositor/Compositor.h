#pragma once

#include "core/paint/CompositeRequest.h"
#include "render/rhi/Program.h"
#include "render/rhi/RasterTexture.h"

namespace cel {

/// Composites the 2D layers of the paint editors. The output has premultiplied alpha and is transparent outside the
/// image. The previous result is cached, and only the areas in which a request differs from the previous request are
/// redrawn.
class Compositor {
public:
    explicit Compositor(QRhi& rhi) : m_gpu(rhi) {}

    /// Records the commands that draw `request` into `target`, with the preconditions of Renderer::render(). `target`
    /// must be cleared on load.
    void render(QRhiCommandBuffer& commands, const CompositeRequest& request, QRhiTextureRenderTarget& target);
    [[nodiscard]] const RenderStatistics& statistics() const { return m_gpu.statistics; }

private:
    struct LayerResources {
        RasterTexture raster;
        RasterTexture skin;
        Program::Bindings bindings;
        DrawResources drawResources;
    };

    GpuContext m_gpu;
    std::array<Look, 2> m_defaultLooks; ///< Required by ShaderInputs, although these shaders read no look key.
    Program m_program{u"screen.vert"_s, u"composite.frag"_s, {}, {"Draw"}};
    std::vector<LayerResources> m_layerResources; ///< Indexed by layer.
    RasterTexture m_mask;
    UniformBlockArray m_blocks;
    RenderTarget m_cache{{.format = QRhiTexture::RGBA8}};
    QSize m_cacheSize;
    CompositeRequest m_cachedRequest;
    Program m_copyProgram{u"screen.vert"_s, u"copy.frag"_s};
};

} // namespace cel
