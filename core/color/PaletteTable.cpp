#include "core/color/PaletteTable.h"

#include <glm/gtx/matrix_operation.hpp>
#include <glm/gtx/norm.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace cel {
namespace {

constexpr int cellSide = 256 / PaletteTable::cellsPerSide;
constexpr size_t firstSortedTexel = 256;
constexpr size_t firstDisplayTexel = 512;

/// Returns the factors of the Oklab coordinates. Must match toMetricSpace() in lib/palette.glsl.
glm::dvec3 getOklabScale(ColorMetric metric) {
    return glm::dvec3(metric == ColorMetric::Hue ? 0.4 : 1, 1, 1) * PaletteTable::oklabScale;
}

/// Bounds an sRGB cube in the metric's space: `center` plus each of `halfAxes` times a factor from -1 to 1.
struct CellBounds {
    glm::dvec3 center;
    std::array<glm::dvec3, 6> halfAxes;
    double roundingError = 0;

    [[nodiscard]] double computeExtent(glm::dvec3 direction) const {
        double extent = roundingError * (std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z));
        for (const glm::dvec3& halfAxis : halfAxes)
            extent += std::abs(glm::dot(halfAxis, direction));
        return extent;
    }
};

CellBounds computeRgbCellBounds(glm::ivec3 minCorner, int side) {
    const double halfSide = (side - 1) / 2.0;
    return {glm::dvec3(minCorner) + halfSide, {{{halfSide, 0, 0}, {0, halfSide, 0}, {0, 0, halfSide}}}};
}

/// The cube is also a box in linear RGB, and the only non-linear step of Oklab is the cube root. That is concave, so it
/// lies between its chord and the tangent parallel to the chord, which adds three half axes.
CellBounds computeOklabCellBounds(glm::ivec3 minCorner, int side, ColorMetric metric) {
    static const auto linear = [] {
        std::array<double, 256> table{};
        for (int level = 0; level < 256; ++level)
            table[level] = srgbToLinear(glm::dvec3(level / 255.0)).x;
        return table;
    }();
    const auto toLinear = [](glm::ivec3 c) { return glm::dvec3(linear[c.r], linear[c.g], linear[c.b]); };
    const glm::dvec3 low = toLinear(minCorner);
    const glm::dvec3 high = toLinear(minCorner + side - 1);
    const glm::dvec3 conesLow = oklab::conesFromLinear * low;
    const glm::dvec3 conesHigh = oklab::conesFromLinear * high;
    glm::dvec3 slope;
    glm::dvec3 middle;
    glm::dvec3 halfGap;
    for (int k = 0; k < 3; ++k) {
        const double from = std::cbrt(conesLow[k]);
        const double to = std::cbrt(conesHigh[k]);
        slope[k] = (to - from) / (conesHigh[k] - conesLow[k]);
        const double tangentRoot = 1 / std::sqrt(3 * slope[k]);
        halfGap[k] = (tangentRoot - from - slope[k] * (tangentRoot * tangentRoot * tangentRoot - conesLow[k])) / 2;
        middle[k] = (from + to) / 2 + halfGap[k];
    }
    const glm::dmat3 toLab = glm::diagonal3x3(getOklabScale(metric)) * oklab::labFromCones;
    CellBounds bounds{.center = toLab * middle, .roundingError = 2};
    for (int k = 0; k < 3; ++k) {
        bounds.halfAxes[k] = toLab * (slope * oklab::conesFromLinear[k]) * ((high[k] - low[k]) / 2);
        bounds.halfAxes[k + 3] = toLab[k] * halfGap[k];
    }
    return bounds;
}

/// Fills the cells and candidates of a PaletteTable by recursive subdivision of the sRGB cube.
class PaletteTableBuilder {
public:
    PaletteTableBuilder(const Palette& palette, ColorMetric metric, std::vector<glm::vec4>& texels)
        : m_palette(palette), m_metric(metric), m_texels(texels) {
        std::vector<int> distinct;
        for (const Rgb color : palette) {
            if (std::ranges::find(palette, color) - palette.begin() == std::ssize(m_points))
                distinct.push_back(int(m_points.size()));
            m_points.push_back(toMetricSpace(color, metric));
        }
        for (const glm::dvec3& point : m_points) {
            std::vector<int>& neighbors = m_neighborLists.emplace_back(distinct);
            std::ranges::stable_sort(neighbors, {},
                                     [&](int neighbor) { return glm::length2(m_points[neighbor] - point); });
            neighbors.erase(neighbors.begin());
            neighbors.resize(std::min<size_t>(neighbors.size(), 16));
        }
        subdivide(glm::ivec3(0), 256, distinct);
    }

private:
    void subdivide(glm::ivec3 minCorner, int side, std::span<const int> parentCandidates) {
        const CellBounds bounds = m_metric == ColorMetric::Rgb ? computeRgbCellBounds(minCorner, side)
                                                               : computeOklabCellBounds(minCorner, side, m_metric);
        const glm::dvec3 nearestPoint = m_points[std::ranges::min(
            parentCandidates, {}, [&](int i) { return glm::length2(m_points[i] - bounds.center); })];
        std::array<int, 256> filtered; // NOLINT(cppcoreguidelines-pro-type-member-init): filled up to `count`
        size_t count = 0;
        for (const int index : parentCandidates) {
            // A colour remains a candidate if `bounds` reaches the bisector plane between it and `nearestPoint`.
            const glm::dvec3 direction = m_points[index] - nearestPoint;
            const double maxProjection =
                glm::dot(direction, bounds.center - nearestPoint) + bounds.computeExtent(direction);
            if (maxProjection >= glm::length2(direction) / 2)
                filtered[count++] = index;
        }
        const std::span candidates(filtered.data(), count);
        if (side == cellSide)
            return storeCell(minCorner / cellSide, candidates);
        for (int child = 0; child < 8; ++child)
            subdivide(minCorner + glm::ivec3(child >> 2, child >> 1 & 1, child & 1) * (side / 2), side / 2, candidates);
    }

    void storeCell(glm::ivec3 cell, std::span<const int> candidates) {
        const glm::u8vec3 middle(cell * cellSide + cellSide / 2);
        const glm::dvec3 center = toMetricSpace({middle.r, middle.g, middle.b}, m_metric);
        constexpr int n = PaletteTable::cellsPerSide;
        const size_t firstTexel = m_texels.size();
        for (const int index : candidates)
            m_texels.emplace_back(m_points[index], index + 256 * findDitherPartner(index, center));
        m_texels[PaletteTable::firstCell + (cell.r * n + cell.g) * n + cell.b] =
            glm::vec4(firstTexel, candidates.size(), m_texels[firstTexel].w, m_palette[candidates[0]].toPacked());
    }

    /// Returns the neighbour whose mix with colour `index` is nearest to `target`. Distant neighbours are penalized,
    /// because their pattern has more contrast. lib/palette.glsl has the same search, for games.
    [[nodiscard]] int findDitherPartner(int index, glm::dvec3 target) const {
        const glm::dvec3 contrastPenalty = m_metric == ColorMetric::Hue ? glm::dvec3(0.03, 1, 1) : glm::dvec3(0.03);
        const glm::dvec3 error = target - m_points[index];
        int partner = index;
        double minCost = HUGE_VAL;
        for (const int neighbor : m_neighborLists[index]) {
            const glm::dvec3 step = m_points[neighbor] - m_points[index];
            const double projection = glm::dot(error, step);
            if (projection <= 0)
                continue;
            const double fraction = std::min(projection / glm::length2(step), 1.0);
            const double cost =
                glm::length2(error - fraction * step) + fraction * glm::dot(contrastPenalty, step * step);
            if (cost < minCost) {
                minCost = cost;
                partner = neighbor;
            }
        }
        return partner;
    }

    const Palette& m_palette;
    ColorMetric m_metric;
    std::vector<glm::vec4>& m_texels;
    std::vector<glm::dvec3> m_points;
    std::vector<std::vector<int>> m_neighborLists;
};

} // namespace

glm::dvec3 toMetricSpace(Rgb color, ColorMetric metric) {
    return metric == ColorMetric::Rgb ? glm::dvec3(color.r, color.g, color.b)
                                      : glm::round(oklab::fromRgb(color) * getOklabScale(metric));
}

PaletteTable::PaletteTable(const Palette& palette, ColorMetric metric, size_t shadeCount)
    : texels(firstCell + cellsPerSide * cellsPerSide * cellsPerSide) {
    for (size_t i = 0; i < palette.size(); ++i)
        texels[i] = glm::vec4(palette[i].r, palette[i].g, palette[i].b, palette.size());
    Palette sorted = palette;
    std::ranges::stable_sort(sorted, {}, [](Rgb c) { return c.r + c.g + c.b; });
    const size_t count = shadeCount > 0 ? std::min(shadeCount, sorted.size()) : sorted.size();
    for (size_t i = 0; i < count; ++i) {
        const std::span group(&sorted[i * sorted.size() / count], sorted.data() + (i + 1) * sorted.size() / count);
        const Rgb grayest =
            std::ranges::min(group, {}, [](Rgb c) { return std::max({c.r, c.g, c.b}) - std::min({c.r, c.g, c.b}); });
        texels[firstSortedTexel + i] = glm::vec4(grayest.r, grayest.g, grayest.b, count);
    }
    const PaletteTableBuilder builder(palette, metric, texels);
    texels.resize((texels.size() + width - 1) / width * width);
}

void PaletteTable::setDisplayPalette(const Palette& displayPalette) {
    for (size_t i = 0; i < 256; ++i) {
        const Rgb color = displayPalette[i % displayPalette.size()];
        texels[firstDisplayTexel + i] = glm::vec4(color.r, color.g, color.b, 0);
    }
}

} // namespace cel
