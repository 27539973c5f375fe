#include "core/analysis/PaletteCoverage.h"

#include "core/image/PixelRows.h"

#include <QHash>

#include <ranges>

namespace cel {

std::vector<double> computePaletteCoverage(const FrameReadback& readback) {
    const Palette& palette = readback.request.look.palette.colors;
    QHash<uint32_t, size_t> indexByColor;
    for (size_t i = palette.size(); i-- > 0;)
        indexByColor.insert(palette[i].toPacked(), i);
    std::vector<double> fractions(palette.size() + 1); // The last is for all other colours.
    const QImage& image = readback.layers.at(ReadbackLayer::FinalColor);
    const double pixelFraction = 1.0 / image.width() / image.height();
    for (const auto run : getPixels(image) | std::views::chunk_by(std::equal_to())) {
        const Rgb color{run[0].r, run[0].g, run[0].b};
        fractions[indexByColor.value(color.toPacked(), palette.size())] += pixelFraction * double(run.size());
    }
    fractions.pop_back();
    return fractions;
}

std::map<QString, int> findAutomaticRamps(const FrameReadback& readback) {
    const PaletteParams& params = readback.request.look.palette;
    const Palette& palette = params.getQuantizationPalette();
    const Ramps ramps = params.listEffectiveRamps();
    const std::vector<glm::vec4> rampPositions = buildRampTable(palette, ramps);
    const auto getPoint = [&](Rgb color) { return toMetricSpace(color, params.metric.get()); };
    const int rampComponent = params.mode.is(PaletteMode::Material) ? 2 : 0;
    const auto points = palette | std::views::transform(getPoint) | std::ranges::to<std::vector>();

    // A sample of about 20,000 pixels is sufficient.
    const int stride = std::max(1, int(std::sqrt(readback.camera.size.x * readback.camera.size.y / 20'000.0)));
    std::map<QString, std::vector<int>> votes;
    for (int y = 0; y < readback.camera.size.y; y += stride) {
        for (int x = 0; x < readback.camera.size.x; x += stride) {
            const FrameReadback::PartInfo* part = readback.getPartAt({x, y});
            if (!part || part->material.isEmpty())
                continue;
            const glm::dvec3 point = getPoint(readback.getColorAt(ReadbackLayer::Albedo, {x, y}));
            const auto nearest = std::ranges::min_element(
                points, {}, [&](glm::dvec3 other) { return glm::dot(other - point, other - point); });
            std::vector<int>& counts = votes.try_emplace(part->material, ramps.size()).first->second;
            ++counts[size_t(rampPositions[nearest - points.begin()][rampComponent])];
        }
    }
    std::map<QString, int> rampIndices;
    for (const auto& [material, counts] : votes)
        rampIndices[material] = int(std::ranges::max_element(counts) - counts.begin());
    return rampIndices;
}

} // namespace cel
