#pragma once

#include "core/color/Rgb.h"

#include <QImage>

#include <cstring>
#include <memory>
#include <span>

namespace cel {

/// An RGBA8888 pixel with straight alpha.
struct Rgba {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 0;

    static constexpr Rgba fromRgb(Rgb color, uint8_t alpha = 255) { return {color.r, color.g, color.b, alpha}; }
    [[nodiscard]] constexpr Rgb rgb() const { return {r, g, b}; }
    /// Whether the pixels are equal, or both fully transparent.
    [[nodiscard]] constexpr bool isEquivalent(Rgba other) const { return *this == other || (a == 0 && other.a == 0); }
    bool operator==(const Rgba&) const = default;
};

/// Whether all `colors` are equal. `colors` must not be empty.
inline bool isUniform(std::span<const Rgba> colors) {
    return std::memcmp(colors.data(), colors.data() + 1, colors.size_bytes() - sizeof(Rgba)) == 0;
}

/// A tiled copy-on-write image. Copies share their tiles, and a write copies only one tile and its ancestor nodes, so
/// its cost is independent of the image size. A tile that was never written is transparent and uses no memory.
class Raster {
public:
    static constexpr int tileSide = 32;

    Raster() = default;
    /// Creates a transparent raster. Each side of `size` must be at most limits::imageSide.
    explicit Raster(QSize size) : m_size(size) {}
    explicit Raster(const QImage& image);

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] QRect rect() const { return {{}, m_size}; }
    /// Whether every pixel is 0, 0, 0, 0.
    [[nodiscard]] bool isBlank() const { return *this == Raster(m_size); }
    /// Returns a transparent pixel if `pixel` is out of bounds.
    [[nodiscard]] Rgba getPixel(QPoint pixel) const;
    /// Returns the raster, or `area` of it, as an RGBA8888 image.
    [[nodiscard]] QImage toImage() const { return toImage(rect()); }
    [[nodiscard]] QImage toImage(QRect area) const;

    /// Does nothing if `pixel` is out of bounds.
    void setPixel(QPoint pixel, Rgba color);
    /// Copies the RGBA8888 `image` to `topLeft` without blending, clipped to the raster.
    void paste(QPoint topLeft, const QImage& image);

    /// Splits `area` into runs, which lie in one row of one tile, and calls `visit` with the start and length of each.
    template <class Visit>
    static void forEachRun(QRect area, const Visit& visit) {
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (int x = area.left(); x <= area.right(); x += tileSide - x % tileSide)
                visit(QPoint(x, y), size_t(std::min(tileSide - x % tileSide, area.right() + 1 - x)));
    }
    /// Returns the pixels of a run from forEachRun(), which must lie inside the raster.
    [[nodiscard]] std::span<const Rgba> getRun(QPoint start, size_t length) const { return {getRun(start), length}; }
    /// Overwrites the run at `start`, which must lie in one row of one tile inside the raster.
    void setRun(QPoint start, std::span<const Rgba> colors);

    /// Makes single-colour tiles of equal colour share their memory. Most tiles of a mask qualify.
    void shareUniformTiles();
    /// Returns the bounds of the tiles that have been written.
    [[nodiscard]] QRect computeWrittenBounds() const;
    /// Returns a copy scaled to `size` with nearest-neighbour sampling.
    [[nodiscard]] Raster createScaled(QSize size) const;
    /// Returns the bounds of the differing pixels in each tile that differs from `previous`, which has the same size.
    [[nodiscard]] std::vector<QRect> findChangedAreas(const Raster& previous) const;
    /// Returns the number of tiles whose memory is not shared with `other`.
    [[nodiscard]] int countUnsharedTiles(const Raster& other) const;
    bool operator==(const Raster& other) const;

private:
    /// Returns a pointer to `pixel`, which is followed by the rest of its tile row.
    [[nodiscard]] const Rgba* getRun(QPoint pixel) const;
    Rgba* getWritableRun(QPoint pixel);

    QSize m_size{0, 0};
    std::shared_ptr<void> m_root;
};

} // namespace cel
