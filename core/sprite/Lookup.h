#pragma once

#include "core/base/Json.h"
#include "core/color/Rgb.h"
#include "core/sprite/LookupShades.h"

#include <QImage>

/// A map converts source frames to lookup frames, and a skin converts lookup frames to colour images. All images are
/// RGBA8888 with straight alpha. The format is described in docs/sprites.md.
namespace cel {

/// Throws if `size` is too large for 8-bit texel coordinates. `imageType`, "map" or "skin", is used in the message.
void checkSkinSize(QSize size, const QString& imageType);

/// Index from colour to texel position on a map. Fully transparent texels are not indexed.
class MapIndex {
public:
    /// Two texels of a map that have the same colour.
    struct DuplicateColor {
        QPoint first;
        QPoint second;
        Rgb color;
    };
    /// The position of a colour's first texel, and its number of occurrences.
    struct Entry {
        uint32_t color = 0; ///< 0xrrggbb
        uint8_t x = 0;
        uint8_t y = 0;
        uint8_t count = 0; ///< 0, 1, or 2 for two or more.
    };

    /// Throws if `map` is larger than 256x256.
    explicit MapIndex(const QImage& map);

    /// Returns the first texel in row-major order that has `color`.
    [[nodiscard]] std::optional<QPoint> findTexel(Rgb color) const;
    /// Returns the texel whose colour is nearest to `color` in Oklab, or nullopt for an empty map. A tie resolves to
    /// the first texel in row-major order.
    [[nodiscard]] std::optional<QPoint> findNearest(Rgb color) const;
    /// One entry for each texel that repeats the colour of an earlier texel, in row-major order.
    [[nodiscard]] const std::vector<DuplicateColor>& duplicateColors() const { return m_duplicateColors; }
    /// Returns the entry of `color`. Its count is 0 if the map does not contain the colour.
    [[nodiscard]] const Entry& getEntry(Rgb color) const { return m_table[getSlot(color.toPacked())]; }

private:
    [[nodiscard]] size_t getSlot(uint32_t color) const;

    std::vector<Entry> m_table; ///< Open-addressing hash table: power-of-two size, at most half full.
    std::vector<std::pair<QPoint, glm::dvec3>> m_oklab;
    std::vector<DuplicateColor> m_duplicateColors;
};

/// A source pixel that does not map to exactly one texel.
struct UnmappedPixel {
    enum class Cause : uint8_t { NotOnMap, Ambiguous, Translucent };
    QPoint pixel;
    Rgb color;
    Cause cause{};
};

/// The result of bakeFrame().
struct BakedFrame {
    QImage lookup;                             ///< Unmapped and transparent pixels are 0, 0, 0, 0.
    std::vector<UnmappedPixel> unmappedPixels; ///< In row-major order.
};

/// Converts `source`, drawn in the colours of `map`, to a lookup frame with texel coordinates in red and green.
BakedFrame bakeFrame(const QImage& source, const MapIndex& map);

/// Returns `lookup` in the colours of `skin`, shaded and quantized as the sheet's `meta` specifies. Transparent pixels
/// are 0, 0, 0, 0. Throws an Error that names the pixel if it refers to a texel outside the skin, is partly
/// transparent, or selects a shade that `meta` does not define.
QImage applySkin(const QImage& lookup, const QImage& skin, const Json& meta = Json::object());
/// Overload for multiple frames, which share the colour cache of `shades`.
QImage applySkin(const QImage& lookup, const QImage& skin, LookupShades& shades);

} // namespace cel
