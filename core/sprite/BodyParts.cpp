#include "core/sprite/BodyParts.h"

#include "core/color/Rgb.h"
#include "core/image/PixelRows.h"

#include <map>
#include <numeric>

namespace cel {
namespace {

/// Oklab distance, with lightness halved, that the steps of a shading ramp stay below.
constexpr double maxShadeContrast = 0.1;
constexpr int maxPartSide = 32;
constexpr int neighborRadius = 3;

/// Union-find over texels, which are identified by their row-major index.
class DisjointSets {
public:
    explicit DisjointSets(int texelCount) : m_parent(texelCount), m_size(texelCount, 1) {
        std::iota(m_parent.begin(), m_parent.end(), 0);
    }

    /// Returns the root of the set of `texel`, which is the set's lowest index.
    int findRoot(int texel) {
        while (m_parent[texel] != texel)
            texel = m_parent[texel] = m_parent[m_parent[texel]];
        return texel;
    }
    int getSize(int texel) { return m_size[findRoot(texel)]; }
    void merge(int a, int b) {
        const auto [lowRoot, highRoot] = std::minmax({findRoot(a), findRoot(b)});
        m_size[lowRoot] += lowRoot != highRoot ? m_size[highRoot] : 0;
        m_parent[highRoot] = lowRoot;
    }

private:
    std::vector<int> m_parent;
    std::vector<int> m_size;
};

struct TexelEdge {
    double contrast = 0;
    int a = 0;
    int b = 0;
    auto operator<=>(const TexelEdge&) const = default;
};

void addTexel(BodyPart& part, QPoint texel) {
    part.texels.push_back(texel);
    part.bounds |= QRect(texel, texel);
}

/// Returns the edges between all adjacent `texels`, sorted by ascending contrast.
std::vector<TexelEdge> findTexelEdges(const QImage& shape, const std::vector<QPoint>& texels) {
    const int width = shape.width();
    std::vector<std::optional<glm::dvec3>> colors(size_t(width) * shape.height());
    std::vector<TexelEdge> edges;
    for (const QPoint texel : texels) {
        const glm::u8vec4 stored = getRow(shape, texel.y())[texel.x()];
        const glm::dvec3 color = oklab::fromRgb({stored.r, stored.g, stored.b}) * glm::dvec3(0.5, 1, 1);
        const int index = texel.y() * width + texel.x();
        colors[index] = color;
        for (const int neighbor : {texel.x() > 0 ? index - 1 : -1, index - width})
            if (const std::optional<glm::dvec3> neighborColor = neighbor >= 0 ? colors[neighbor] : std::nullopt)
                edges.push_back({glm::distance(color, *neighborColor), neighbor, index});
    }
    std::ranges::sort(edges);
    return edges;
}

std::map<int, BodyPart> findColorRegions(const QImage& shape, const std::vector<QPoint>& texels) {
    const int minRegionSize = std::clamp(int(texels.size()) / 24, 5, 128); // Smaller regions are merged.
    DisjointSets regions(shape.width() * shape.height());
    for (const TexelEdge& edge : findTexelEdges(shape, texels))
        if (edge.contrast < maxShadeContrast ||
            std::min(regions.getSize(edge.a), regions.getSize(edge.b)) < minRegionSize)
            regions.merge(edge.a, edge.b);
    std::map<int, BodyPart> parts;
    for (const QPoint texel : texels)
        addTexel(parts[regions.findRoot(texel.y() * shape.width() + texel.x())], texel);
    return parts;
}

/// Splits `region` into grid cells. A region that covers most of the figure is split into thirds along its longer axis,
/// which separates head, torso and legs.
std::map<int, BodyPart> splitIntoCells(const BodyPart& region, size_t totalTexelCount) {
    const QRect box = region.bounds;
    const bool isDominant = region.texels.size() >= 48 && region.texels.size() * 3 > totalTexelCount * 2;
    const int cellSide =
        isDominant ? std::min(maxPartSide, (std::max(box.width(), box.height()) + 2) / 3) : maxPartSide;
    const int columnCount = (box.width() + cellSide - 1) / cellSide;
    const int rowCount = (box.height() + cellSide - 1) / cellSide;
    std::map<int, BodyPart> cells;
    for (const QPoint texel : region.texels) {
        const QPoint offset = texel - box.topLeft();
        const int row = offset.y() * rowCount / box.height();
        addTexel(cells[row * columnCount + offset.x() * columnCount / box.width()], texel);
    }
    return cells;
}

void linkNeighbors(std::vector<BodyPart>& parts, QSize size) {
    std::vector<int> owners(size_t(size.width()) * size.height(), -1);
    for (int i = 0; i < std::ssize(parts); ++i)
        for (const QPoint texel : parts[i].texels)
            owners[texel.y() * size.width() + texel.x()] = i;
    for (int i = 0; i < std::ssize(parts); ++i)
        for (const QPoint texel : parts[i].texels)
            for (const QPoint direction : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
                for (int step = 1; step <= neighborRadius && QRect({}, size).contains(texel + direction * step);
                     ++step) {
                    const QPoint position = texel + direction * step;
                    if (const int owner = owners[position.y() * size.width() + position.x()]; owner >= 0 && owner != i)
                        parts[i].neighbors.insert(owner);
                }
}

} // namespace

std::vector<BodyPart> findBodyParts(const QImage& shape) {
    std::vector<QPoint> texels;
    for (int y = 0; y < shape.height(); ++y)
        for (int x = 0; x < shape.width(); ++x)
            if (getRow(shape, y)[x].a > 0)
                texels.emplace_back(x, y);
    std::vector<BodyPart> parts;
    for (const auto& [root, region] : findColorRegions(shape, texels))
        for (auto& [cell, part] : splitIntoCells(region, texels.size()))
            parts.push_back(std::move(part));
    linkNeighbors(parts, shape.size());
    return parts;
}

} // namespace cel
