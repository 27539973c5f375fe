#include "render/compositor/Compositor.h"

namespace cel {

void Compositor::render(QRhiCommandBuffer& commands, const CompositeRequest& request, QRhiTextureRenderTarget& target) {
    // Memory layout of the uniform block `Draw` in composite.frag.
    struct LayerUniforms {
        glm::vec4 tint;
        glm::vec2 origin;
        float zoom;
        float opacity;
        glm::ivec4 anchors;
        glm::ivec2 scale;
        glm::ivec2 colorRange;
        glm::ivec2 variant;
        int depth;
        int maxDepth;
    };
    m_gpu.beginRecording(commands);
    const TextureInput mask = m_mask.update(m_gpu, request.mask);
    m_blocks.upload(m_gpu, request.layers, [&](const CompositeRequest::Layer& layer) {
        const ImageTransform& transform = layer.transform;
        const int scale = transform.getFixedPointScale();
        return LayerUniforms{layer.tint,
                             {request.origin.x(), request.origin.y()},
                             float(request.zoom),
                             float(layer.opacity),
                             {transform.position.x(), transform.position.y(), transform.pivot.x(), transform.pivot.y()},
                             {transform.mirrored ? -scale : scale, scale},
                             request.colorRange,
                             {layer.variantSize.width(), layer.variantSize.height()},
                             layer.depth,
                             request.farthestDepth};
    });

    const QRect targetRect({}, target.pixelSize());
    m_cache.resize(m_gpu.rhi, targetRect.size());
    const bool sizeChanged = std::exchange(m_cacheSize, targetRect.size()) != targetRect.size();
    const std::vector<QRect> dirtyRects =
        sizeChanged ? std::vector{targetRect} : request.findChangedAreas(m_cachedRequest);
    m_cachedRequest = request;

    m_layerResources.resize(request.layers.size());
    for (size_t i = 0; i < request.layers.size(); ++i) {
        auto& [raster, skin, bindings, drawResources] = m_layerResources[i];
        ShaderInputs inputs(m_defaultLooks);
        inputs.set("layerType", request.layers[i].type);
        inputs.setTexture("rasterMap", raster.update(m_gpu, request.layers[i].raster));
        inputs.setTexture("maskMap", mask);
        inputs.setTexture("skinMap", skin.update(m_gpu, request.layers[i].skin));
        // The bottom layer covers the whole image, so it overwrites the previous contents without blending.
        drawResources = m_program.getResources(m_gpu, inputs, {.blend = i > 0}, m_cache.get(),
                                               {{"Draw", m_blocks.buffer()}}, bindings);
    }
    ShaderInputs copyInputs(m_defaultLooks);
    copyInputs.setTexture("cachedMap", {m_cache.texture()});
    const DrawResources copyResources = m_copyProgram.prepare(m_gpu, copyInputs, {}, target);

    m_gpu.beginPass("composite", m_cache.get());
    for (const QRect& dirtyRect : dirtyRects)
        for (size_t i = 0; i < request.layers.size(); ++i)
            if (const QRect area = dirtyRect & request.computeArea(request.layers[i]) & targetRect; !area.isEmpty())
                m_gpu.drawScreenTriangle(
                    m_layerResources[i].drawResources, area,
                    std::array{QRhiCommandBuffer::DynamicOffset(drawBlockBinding, m_blocks.getOffset(i))});
    commands.endPass();
    m_gpu.beginPass("copy", target);
    if (const QRect area = request.layers.empty() ? QRect() : request.computeArea({}) & targetRect; !area.isEmpty())
        m_gpu.drawScreenTriangle(copyResources, area);
    commands.endPass();
}

} // namespace cel
