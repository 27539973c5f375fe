#include "render/passes/ReadbackPass.h"

namespace cel {

std::optional<QRhiReadbackDescription> ReadbackPass::packLayer(FrameContext& frame, ReadbackLayer layer, QRect area) {
    static const std::map<ReadbackLayer, QByteArray> sourceNames{
        {ReadbackLayer::FinalColor, "finalMap"},
        {ReadbackLayer::Unquantized, "unquantizedMap"},
        {ReadbackLayer::DepthEdges, "depthEdgeMap"},
        {ReadbackLayer::CreaseEdges, "creaseEdgeMap"},
        {ReadbackLayer::PixelationSource, "pixelationSourceMap"}};
    const auto describeArea = [](QRhiTexture* texture, QRect rect) {
        QRhiReadbackDescription description(texture);
        description.setRect(rect);
        return description;
    };
    if (layer == ReadbackLayer::Surface && frame.canvas.seam == glm::ivec2(0))
        return describeArea(frame.inputs.getTexture("surfaceMap").texture,
                            area.translated(frame.canvas.margin, frame.canvas.margin));
    ShaderInputs inputs(&frame.inputs);
    inputs.set("layer", layer);
    if (layer == ReadbackLayer::Texels)
        inputs.setTexture("surfaceMap", frame.inputs.getTexture("texelMap"));
    if (sourceNames.contains(layer)) {
        inputs.setTexture("layerMap", frame.inputs.getTexture(sourceNames.at(layer)));
        if (!inputs.getTexture("layerMap").texture)
            return std::nullopt;
    }
    if (layer == ReadbackLayer::FinalColor) {
        if (const QRect canvasArea = area.translated(frame.canvas.margin, frame.canvas.margin);
            frame.canvas.renderedArea.contains(canvasArea)) // No backdrop needs filling in.
            return describeArea(inputs.getTexture("finalMap").texture, canvasArea);
        // Sheet bakes read only this layer, and the upscale shader compiles faster.
        inputs.setTexture("pictureMap", inputs.getTexture("finalMap"));
        inputs.set("displayScale", 1);
        inputs.set("upscaledOrigin", glm::ivec2(frame.canvas.margin));
        for (const char* name : {"hasDisplayOverlay", "highlightedColor", "gridStrength"})
            inputs.set(name, 0);
    }
    LayerReader& reader = m_readers.try_emplace(layer, layer).first->second;
    reader.target.resize(frame.gpu.rhi, toQSize(frame.camera.size));
    reader.program.draw(frame.gpu, inputs, reader.target.get(), area);
    return describeArea(reader.target.texture(), area);
}

void ReadbackPass::run(FrameContext& frame, const MeshPartList& parts, const ReadbackRequest& request) {
    FrameReadback readback{.request = frame.request, .camera = frame.camera};
    for (const MeshPart& part : parts.list())
        readback.parts.push_back(
            {part.objectName, part.nodeName, part.materialName, part.style.category, part.style.params.priority.get()});
    const int radius =
        request.layers.contains(ReadbackLayer::PixelationSource) ? computeFootprint(frame.categoryLooks).radius : 0;
    const QRect area = request.area.adjusted(-radius, -radius, radius, radius) & readback.rect();
    readback.origin = area.topLeft();
    std::map<ReadbackLayer, QRhiReadbackDescription> sources;
    for (const ReadbackLayer layer : request.layers) {
        if (const auto source = area.isEmpty() ? std::nullopt : packLayer(frame, layer, area))
            sources[layer] = *source;
        else
            (readback.layers[layer] = QImage(area.size(), QImage::Format_RGBA8888)).fill(0);
    }

    PendingReadback& pending = m_pendingReadbacks->emplace_back(std::move(readback), request.callback, sources.size());
    QRhiResourceUpdateBatch* updates = frame.gpu.rhi.nextResourceUpdateBatch();
    for (const auto& [layer, source] : sources) {
        pending.results[layer].completed = [&pending, queue = m_pendingReadbacks] {
            --pending.incompleteCount;
            deliverCompleted(*std::shared_ptr(queue)); // Copied, because the delivery destroys this closure.
        };
        updates->readBackTexture(source, &pending.results[layer]);
    }
    frame.gpu.commands().resourceUpdate(updates);
    deliverCompleted(*m_pendingReadbacks);
}

void ReadbackPass::deliverCompleted(PendingQueue& queue) {
    while (!queue.empty() && queue.front().incompleteCount == 0) {
        PendingReadback completed = std::move(queue.front());
        queue.pop_front();
        for (const auto& [layer, result] : completed.results)
            completed.readback.layers[layer] = toImage(result);
        completed.callback(std::move(completed.readback));
    }
}

} // namespace cel
