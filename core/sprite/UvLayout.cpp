#include "core/sprite/UvLayout.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/image/PixelRange.h"

namespace cel {
namespace {

/// Packs `islands`, sorted by descending height, into rows of `width` with one texel of padding. Returns the total
/// size.
QSize packShelves(std::vector<UvLayout::Island>& islands, int width) {
    std::vector<QRect> rows;
    QRect totalBounds;
    for (UvLayout::Island& island : islands) {
        const QSize size = island.bounds().size();
        auto row = std::ranges::find_if(rows, [&](QRect shelf) { return shelf.width() + size.width() <= width; });
        if (row == rows.end())
            row = rows.emplace(row, 0, rows.empty() ? 0 : rows.back().bottom() + 2, 0, size.height());
        island.topLeft = {row->width(), row->y()};
        row->setWidth(row->width() + size.width() + 1);
        totalBounds |= island.bounds();
    }
    return totalBounds.size();
}

/// Returns the island of `to` that has the name of `island`. For a renamed island, pairs the unmatched islands of equal
/// proportions in order. Returns null if there is no match.
const UvLayout::Island* findMatchingIsland(const UvLayout::Island& island, const UvLayout& from, const UvLayout& to) {
    if (const UvLayout::Island* sameName = to.findIsland(island.name))
        return sameName;
    const auto findUnmatched = [&](const UvLayout& layout, const UvLayout& otherLayout) {
        std::vector<const UvLayout::Island*> unmatched;
        for (const UvLayout::Island& candidate : layout.islands)
            if (!otherLayout.findIsland(candidate.name) &&
                glm::dot(glm::normalize(glm::vec3(candidate.size)), glm::normalize(glm::vec3(island.size))) > 0.99F)
                unmatched.push_back(&candidate);
        return unmatched;
    };
    const auto sourceUnmatched = findUnmatched(from, to);
    const auto targetUnmatched = findUnmatched(to, from);
    return sourceUnmatched.size() == targetUnmatched.size()
               ? targetUnmatched[std::ranges::find(sourceUnmatched, &island) - sourceUnmatched.begin()]
               : nullptr;
}

} // namespace

QRect UvLayout::Island::getRect(Face face) const {
    const auto [w, h, d] = std::array{size.x, size.y, size.z};
    const std::array rects{QRect(0, d, d, h),         QRect(d, d, w, h), QRect(d + w, d, d, h),
                           QRect(2 * d + w, d, w, h), QRect(d, 0, w, d), QRect(d + w, 0, w, d)};
    return rects[size_t(face)].translated(topLeft);
}

glm::vec3 UvLayout::Island::getPosition(Face face, glm::vec3 boxPosition) const {
    const glm::vec3 p = glm::clamp(boxPosition, 0.001F, 0.999F); // Avoids the texels of adjacent faces.
    const glm::vec3 q = 1.0F - p;
    const std::array<glm::vec3, 6> facePositions{
        {{p.z, q.y, q.x}, {p.x, q.y, p.z}, {q.z, q.y, p.x}, {q.x, q.y, q.z}, {p.x, p.z, p.y}, {p.x, q.z, q.y}}};
    const QRect rect = getRect(face);
    return facePositions[size_t(face)] * glm::vec3(rect.width(), rect.height(), 1) + glm::vec3(rect.x(), rect.y(), 0);
}

UvLayout::Face UvLayout::selectFace(glm::vec3 normal) {
    // The weights break ties at 45 degrees, which are common in models.
    const glm::vec3 weighted = glm::abs(normal) * glm::vec3(0.99F, 0.98F, 1);
    if (weighted.z >= std::max(weighted.x, weighted.y))
        return normal.z >= 0 ? Face::Front : Face::Back;
    if (weighted.x >= weighted.y)
        return normal.x > 0 ? Face::Left : Face::Right;
    return normal.y > 0 ? Face::Top : Face::Bottom;
}

UvLayout UvLayout::pack(const std::vector<std::pair<QString, glm::dvec3>>& boxes, double texelsPerUnit) {
    for (int iteration = 0; iteration < 200; ++iteration, texelsPerUnit *= 0.96) {
        UvLayout layout;
        for (const auto& [name, size] : boxes)
            layout.islands.push_back({name, glm::clamp(glm::round(size * texelsPerUnit), 1.0, 1e4)});
        std::ranges::stable_sort(layout.islands, std::greater(),
                                 [](const Island& island) { return island.bounds().height(); });
        for (int width = 16; width <= limits::skinSide; width += 8) {
            layout.size = packShelves(layout.islands, width);
            if (layout.size.width() <= width && layout.size.height() <= width)
                return layout;
        }
    }
    throw Error(u"the model has %1 parts, which is more than a skin has room for"_s.arg(boxes.size()),
                u"Hide or merge some parts"_s);
}

const UvLayout::Island* UvLayout::findIsland(const QString& name) const {
    const auto island = std::ranges::find(islands, name, &Island::name);
    return island == islands.end() ? nullptr : &*island;
}

Raster UvLayout::remapRaster(const Raster& raster, const UvLayout& oldLayout) const {
    Raster result(size);
    for (const Island& island : islands)
        if (const Island* oldIsland = findMatchingIsland(island, *this, oldLayout))
            for (const Face face : faces)
                result.paste(island.getRect(face).topLeft(), Raster(raster.toImage(oldIsland->getRect(face)))
                                                                 .createScaled(island.getRect(face).size())
                                                                 .toImage());
    return result;
}

QPoint UvLayout::remapTexel(QPoint texel, const UvLayout& oldLayout) const {
    for (const Island& oldIsland : oldLayout.islands) {
        const Island* island =
            oldIsland.bounds().contains(texel) ? findMatchingIsland(oldIsland, oldLayout, *this) : nullptr;
        for (const Face face : faces) {
            if (const QRect from = oldIsland.getRect(face); island && from.contains(texel)) {
                const QRect to = island->getRect(face);
                const QPoint doubledCenter = 2 * (texel - from.topLeft()) + QPoint(1, 1);
                return to.topLeft() + QPoint(doubledCenter.x() * to.width() / (2 * from.width()),
                                             doubledCenter.y() * to.height() / (2 * from.height()));
            }
        }
    }
    return {-1, -1};
}

Raster transferSkin(const Raster& skin, const UvLayout& oldLayout, const UvLayout& layout,
                    const Raster& fallbackColors) {
    Raster result = layout.remapRaster(skin, oldLayout);
    for (const QPoint texel : PixelRange(result.rect()))
        if (result.getPixel(texel).a == 0)
            result.setPixel(texel, fallbackColors.getPixel(texel));
    return result;
}

} // namespace cel
