#include "core/paint/PixelOperator.h"

#include <QHash>

namespace cel {

PixelOperator makeSolidOperator(Rgba color) {
    return [color](Rgba /*original*/, Rgba /*composited*/) { return color; };
}

PixelOperator makeReplaceOperator(Rgba from, Rgba to) {
    return [from, to](Rgba original, Rgba composited) { return composited.isEquivalent(from) ? to : original; };
}

PixelOperator makeShadeOperator(const Palette& palette, const Ramps& ramps, int steps) {
    const auto shadeColor = [=, rampPositions = buildRampTable(palette, ramps)](Rgb color) {
        const glm::dvec3 point = oklab::fromRgb(color);
        const auto nearest = std::ranges::min_element(
            palette, {}, [&](Rgb entry) { return glm::distance(oklab::fromRgb(entry), point); });
        const glm::ivec2 position = rampPositions[nearest - palette.begin()];
        const std::vector<int>& ramp = ramps[position.x].colors;
        return palette[ramp[std::clamp(position.y - steps, 0, int(ramp.size()) - 1)]];
    };
    return [shadeColor, cache = QHash<uint32_t, Rgb>()](Rgba original, Rgba composited) mutable {
        const Rgba source = original.a > 0 ? original : composited;
        if (source.a == 0)
            return original;
        if (!cache.contains(source.rgb().toPacked()))
            cache.insert(source.rgb().toPacked(), shadeColor(source.rgb()));
        return Rgba::fromRgb(cache.value(source.rgb().toPacked()), source.a);
    };
}

PixelOperator withLockedAlpha(PixelOperator pixelOperator) {
    return [pixelOperator = std::move(pixelOperator)](Rgba original, Rgba composited) {
        const Rgba painted = pixelOperator(original, composited);
        return composited.a == 0 ? original : original.a == 0 ? painted : Rgba::fromRgb(painted.rgb(), original.a);
    };
}

Rgba blendOver(Rgba top, Rgba bottom) {
    if (top.a == 0 || top.a == 255)
        return top.a == 0 ? bottom : top;
    const double topWeight = top.a / 255.0;
    const double bottomWeight = bottom.a / 255.0 * (1 - topWeight);
    const double alpha = topWeight + bottomWeight;
    const glm::dvec3 premultiplied = top.rgb().toNormalized() * topWeight + bottom.rgb().toNormalized() * bottomWeight;
    return Rgba::fromRgb(Rgb::fromNormalized(premultiplied / alpha), uint8_t(std::lround(alpha * 255)));
}

} // namespace cel
