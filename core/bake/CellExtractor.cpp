#include "core/bake/CellExtractor.h"

#include "core/image/PixelRows.h"

namespace cel {
namespace {

/// Returns the surface pixel in `cell` that is nearest to `pixel`. Outline pixels outside a surface take their normal,
/// depth and texel from that pixel.
std::optional<QPoint> findNearestSurface(const FrameReadback& readback, QRect cell, QPoint pixel) {
    for (int radius = 0; radius < std::max(cell.width(), cell.height()); ++radius)
        for (int i = 0; i <= 2 * radius; ++i) {
            const int lateral = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
            for (const QPoint offset :
                 {QPoint(lateral, radius), QPoint(radius, lateral), QPoint(-radius, lateral), QPoint(lateral, -radius)})
                if (cell.contains(pixel + offset) && readback.getPartAt(pixel + offset))
                    return pixel + offset;
        }
    return std::nullopt;
}

} // namespace

ReadbackLayers CellExtractor::getRequiredLayers() const {
    ReadbackLayers layers{ReadbackLayer::FinalColor};
    if (withNormals)
        layers.insert({ReadbackLayer::Parts, ReadbackLayer::Normal});
    if (unitsPerLevel)
        layers.insert({ReadbackLayer::Parts, ReadbackLayer::Depth});
    if (shades)
        layers.insert({ReadbackLayer::Parts, ReadbackLayer::Shade, ReadbackLayer::Texels});
    return layers;
}

std::map<QString, QImage> CellExtractor::extractCell(const FrameReadback& readback, QRect cell) const {
    QImage colors = readback.layers.at(ReadbackLayer::FinalColor).copy(cell);
    for (uint32_t& pixel : std::span(reinterpret_cast<uint32_t*>(colors.bits()), size_t(cell.width()) * cell.height()))
        pixel = std::bit_cast<Rgba>(pixel).a < 128 ? 0 : pixel | std::bit_cast<uint32_t>(Rgba{.a = 255});
    std::map<QString, QImage> layers{{{}, colors}};
    const auto addLayer = [&](bool enabled, const QString& name) {
        return enabled ? &(layers[name] = makeZeroedImage(cell.size())) : nullptr;
    };
    QImage* normal = addLayer(withNormals, u"normal"_s);
    QImage* depth = addLayer(unitsPerLevel.has_value(), u"depth"_s);
    QImage* lookup = addLayer(shades != nullptr, u"lookup"_s);
    const double footDepth = readback.camera.getDepth({0, 0, 0});
    bool hasSurface = true;
    for (int y = 0; y < cell.height() && layers.size() > 1; ++y) {
        for (int x = 0; x < cell.width(); ++x) {
            const glm::u8vec4 rendered = getRow(colors, y)[x];
            if (rendered.a == 0)
                continue;
            const QPoint pixel = cell.topLeft() + QPoint(x, y);
            const std::optional<QPoint> source = hasSurface ? findNearestSurface(readback, cell, pixel) : std::nullopt;
            hasSurface = source.has_value();
            if (normal)
                getWritableRow(*normal, y)[x] =
                    source ? getRow(readback.layers.at(ReadbackLayer::Normal), source->y())[source->x()]
                           : glm::u8vec4(128, 128, 255, 255);
            if (unitsPerLevel) {
                const double level =
                    source ? std::round((readback.getDepthAt(*source) - footDepth) / *unitsPerLevel) : 0;
                getWritableRow(*depth, y)[x] = {glm::u8vec3(uint8_t(std::clamp(128 + level, 0.0, 255.0))), 255};
            }
            if (lookup) {
                const QPoint texel = source ? readback.getTexelAt(*source).value_or(QPoint()) : QPoint();
                const auto light =
                    std::bit_cast<Rgba>(getRow(readback.layers.at(ReadbackLayer::Shade), pixel.y())[pixel.x()]);
                getWritableRow(*lookup, y)[x] = {
                    texel.x(), texel.y(),
                    shades->findShadeIndex(light, {rendered.r, rendered.g, rendered.b}, source == pixel), 255};
            }
        }
    }
    return layers;
}

} // namespace cel
