#include "core/sprite/Lookup.h"

#include "core/base/Limits.h"
#include "core/image/PixelRange.h"
#include "core/image/PixelRows.h"

#include <bit>

namespace cel {
namespace {

/// Throws if the non-transparent lookup `pixel` has an invalid alpha, texel position or shade index.
void checkLookupPixel(glm::u8vec4 pixel, QPoint position, QSize skinSize, int shadeCount) {
    const auto makeError = [&](const QString& cause, const QString& remedy) {
        return Error({.cause = cause, .remedy = remedy, .location = formatPixel(position)});
    };
    if (pixel.a != 255)
        throw makeError(u"the pixel has an alpha of %1, expected 0 or 255 in a lookup sheet"_s.arg(pixel.a),
                        u"Bake the sheet again, and do not filter or scale it"_s);
    if (pixel.r >= skinSize.width() || pixel.g >= skinSize.height())
        throw makeError(u"the pixel points at %1, outside the skin of %2"_s.arg(formatPixel({pixel.r, pixel.g}),
                                                                                formatSize(skinSize)),
                        u"Use a skin as large as the map"_s);
    if (pixel.b > shadeCount)
        throw makeError(u"the pixel selects shade %1, but the sheet's JSON has %2"_s.arg(pixel.b).arg(shadeCount),
                        u"Add it to meta.shades, or set the pixel's blue to 0"_s);
}

} // namespace

void checkSkinSize(QSize size, const QString& imageType) {
    if (size.width() > limits::skinSide || size.height() > limits::skinSide)
        throw Error(u"the %1 is %2 pixels"_s.arg(imageType, formatSize(size)),
                    u"Use at most %1x%1, which is what a lookup sheet can address"_s.arg(limits::skinSide));
}

MapIndex::MapIndex(const QImage& map) {
    checkSkinSize(map.size(), u"map"_s);
    const QImage texels = map.convertToFormat(QImage::Format_RGBA8888);
    m_table.resize(std::bit_ceil(size_t(2) * texels.width() * texels.height()));
    for (const QPoint position : PixelRange(texels.rect())) {
        const glm::u8vec4 texel = getRow(texels, position.y())[position.x()];
        if (texel.a == 0)
            continue;
        const Rgb color{texel.r, texel.g, texel.b};
        if (Entry& entry = m_table[getSlot(color.toPacked())]; entry.count == 0) {
            entry = {color.toPacked(), uint8_t(position.x()), uint8_t(position.y()), 1};
            m_oklab.emplace_back(position, oklab::fromRgb(color));
        } else {
            entry.count = 2;
            m_duplicateColors.push_back({{entry.x, entry.y}, position, color});
        }
    }
}

size_t MapIndex::getSlot(uint32_t color) const {
    constexpr uint64_t fibonacciMultiplier = 0x9e3779b97f4a7c15; // Fibonacci hashing: 2^64 / golden ratio.
    const size_t mask = m_table.size() - 1;
    size_t slot = (color * fibonacciMultiplier >> 40) & mask;
    while (m_table[slot].count > 0 && m_table[slot].color != color)
        slot = (slot + 1) & mask;
    return slot;
}

std::optional<QPoint> MapIndex::findTexel(Rgb color) const {
    const Entry& entry = getEntry(color);
    return entry.count > 0 ? std::optional(QPoint(entry.x, entry.y)) : std::nullopt;
}

std::optional<QPoint> MapIndex::findNearest(Rgb color) const {
    const glm::dvec3 target = oklab::fromRgb(color);
    const auto best = std::ranges::min_element(
        m_oklab, {}, [&](const auto& texel) { return glm::dot(texel.second - target, texel.second - target); });
    return best != m_oklab.end() ? std::optional(best->first) : std::nullopt;
}

BakedFrame bakeFrame(const QImage& source, const MapIndex& map) {
    using enum UnmappedPixel::Cause;
    const QImage pixels = source.convertToFormat(QImage::Format_RGBA8888);
    BakedFrame baked{makeZeroedImage(pixels.size())};
    for (int y = 0; y < pixels.height(); ++y) {
        const auto sourceRow = getRow(pixels, y);
        const auto outputRow = getWritableRow(baked.lookup, y);
        for (int x = 0; x < std::ssize(sourceRow); ++x) {
            if (sourceRow[x].a == 0)
                continue;
            const Rgb color{sourceRow[x].r, sourceRow[x].g, sourceRow[x].b};
            if (sourceRow[x].a != 255)
                baked.unmappedPixels.push_back({{x, y}, color, Translucent});
            else if (const MapIndex::Entry& entry = map.getEntry(color); entry.count == 1)
                outputRow[x] = {entry.x, entry.y, 0, 255};
            else
                baked.unmappedPixels.push_back({{x, y}, color, entry.count == 0 ? NotOnMap : Ambiguous});
        }
    }
    return baked;
}

QImage applySkin(const QImage& lookup, const QImage& skin, const Json& meta) {
    LookupShades shades(meta);
    return applySkin(lookup, skin, shades);
}

QImage applySkin(const QImage& lookup, const QImage& skin, LookupShades& shades) {
    checkSkinSize(skin.size(), u"skin"_s);
    const QImage pixels = lookup.convertToFormat(QImage::Format_RGBA8888);
    const QImage texels = skin.convertToFormat(QImage::Format_RGBA8888);
    QImage image = makeZeroedImage(pixels.size());
    for (int y = 0; y < pixels.height(); ++y) {
        const auto sourceRow = getRow(pixels, y);
        const auto outputRow = getWritableRow(image, y);
        for (int x = 0; x < std::ssize(sourceRow); ++x) {
            if (sourceRow[x].a == 0)
                continue;
            checkLookupPixel(sourceRow[x], {x, y}, texels.size(), shades.shadeCount());
            if (const glm::u8vec4 texel = getRow(texels, sourceRow[x].g)[sourceRow[x].r]; texel.a > 0) {
                const Rgb color = shades.applyShade({texel.r, texel.g, texel.b}, sourceRow[x].b);
                outputRow[x] = {color.r, color.g, color.b, texel.a};
            }
        }
    }
    return image;
}

} // namespace cel
