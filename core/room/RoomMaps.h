#pragma once

#include "core/room/Room.h"

namespace cel {

/// The images derived from a room's regions and floor. update() recomputes only the pixels that an edit affects.
class RoomMaps {
public:
    RoomMaps() = default;
    explicit RoomMaps(const Room& room) { update(room); }

    void update(const Room& room);

    /// The background with the cut-out images composited over it.
    [[nodiscard]] const Raster& image() const { return m_image; }
    /// Encoded depths, each tagged with its region's index plus 1. Uncovered floor is transparent.
    [[nodiscard]] const Raster& mask() const { return m_mask; }
    /// Encoded area numbers; transparent outside the walkable areas.
    [[nodiscard]] const Raster& walkable() const { return m_walkable; }
    [[nodiscard]] const FloorModel& floor() const { return m_floor; }

    [[nodiscard]] int maxDepth() const { return m_room.maxDepth(); }
    /// Returns the depth at `pixel` as in the exported mask: maxDepth() for uncovered floor.
    [[nodiscard]] int getDepthAt(QPoint pixel) const {
        const Rgba encoded = m_mask.getPixel(pixel);
        return encoded.a == 0 ? maxDepth() : decodeNumber(encoded);
    }
    /// Returns -1 for uncovered floor.
    [[nodiscard]] int getRegionIndexAt(QPoint pixel) const { return m_mask.getPixel(pixel).b - 1; }
    /// Returns the depth that the depth source of `region` gives at `pixel`, even if the pixel is outside its shape.
    [[nodiscard]] int getDepth(const Region& region, QPoint pixel) const;

private:
    void updateImage(const Room& room);
    /// Writes the depths of `span` into `row`, which starts at the column `left`. `columnCache` holds the depths that
    /// are the same in all rows.
    void writeSpanDepths(const Region& region, int tag, Span span, std::span<Rgba> row, int left,
                         std::vector<Rgba>& columnCache) const;
    void updateMask(Raster& target, std::span<const Region> regions, std::span<const Region> oldRegions,
                    bool floorChanged) const;

    Room m_room;
    Raster m_image;
    Raster m_mask;
    Raster m_walkable;
    FloorModel m_floor;
};

} // namespace cel
