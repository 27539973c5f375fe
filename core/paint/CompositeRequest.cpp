#include "core/paint/CompositeRequest.h"

#include <numeric>

namespace cel {

QRect CompositeRequest::mapToTarget(QRect canvasRect) const {
    return QRectF(QPointF(canvasRect.topLeft()) * zoom + origin, QSizeF(canvasRect.size()) * zoom).toAlignedRect();
}

QRect CompositeRequest::computeArea(const Layer& layer) const {
    const QRect fullArea(origin, canvasSize * zoom);
    const bool isBillboard = layer.type == Layer::LayerType::Billboard;
    return isBillboard ? fullArea & mapToTarget(layer.transform.computeBounds(layer.raster.size())) : fullArea;
}

std::vector<QRect> CompositeRequest::findChangedAreas(const CompositeRequest& previous) const {
    const QRect fullArea = computeArea({});
    const auto getLayout = [](const CompositeRequest& request) {
        return std::tuple(request.canvasSize, request.origin, request.zoom, request.layers.size(), request.mask.size(),
                          request.farthestDepth, request.colorRange);
    };
    if (getLayout(*this) != getLayout(previous))
        return {fullArea};
    std::vector<QRect> areas;
    const auto addChanges = [&](const Raster& current, const Raster& original) {
        // An outline depends on adjacent pixels, so each area grows by one pixel.
        for (const QRect& canvasRect : current.findChangedAreas(original))
            areas.push_back(mapToTarget(canvasRect).adjusted(-1, -1, 1, 1) & fullArea);
    };
    addChanges(mask, previous.mask);
    for (size_t i = 0; i < layers.size(); ++i) {
        const Layer& current = layers[i];
        const Layer& original = previous.layers[i];
        Layer repainted = original;
        repainted.raster = current.raster;
        if (current == repainted && current.type != Layer::LayerType::Billboard &&
            current.raster.size() == canvasSize && original.raster.size() == canvasSize)
            addChanges(current.raster, original.raster);
        else if (current != original)
            areas.insert(areas.end(), {computeArea(current), computeArea(original)});
    }
    if (areas.size() > 8 || std::ranges::contains(areas, fullArea))
        return {std::accumulate(areas.begin(), areas.end(), QRect(), std::bit_or())};
    return areas;
}

} // namespace cel
