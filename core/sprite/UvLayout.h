#pragma once

#include "core/image/Raster.h"

#include <glm/glm.hpp>

namespace cel {

/// The position of each body part of a model on a skin. A body part is unwrapped as the six faces of its rest-pose
/// bounding box: top and bottom in the first row; right, front, left and back in the second.
struct UvLayout {
    enum class Face : uint8_t { Right, Front, Left, Back, Top, Bottom };
    static constexpr std::array faces{Face::Right, Face::Front, Face::Left, Face::Back, Face::Top, Face::Bottom};

    /// The unwrapped box of one body part.
    struct Island {
        QString name;
        glm::ivec3 size{1}; ///< In texels, along x, y and z.
        QPoint topLeft;

        [[nodiscard]] QRect bounds() const { return {topLeft, QSize(2 * (size.x + size.z), size.y + size.z)}; }
        [[nodiscard]] QRect getRect(Face face) const;
        /// Maps `boxPosition`, from 0 to 1 on each axis, onto `face`. Returns the skin coordinates in x and y, and in z
        /// the distance outward along the face's normal, from 0 to 1.
        [[nodiscard]] glm::vec3 getPosition(Face face, glm::vec3 boxPosition) const;
        bool operator==(const Island&) const = default;
    };

    QSize size;
    std::vector<Island> islands;

    /// Returns the face whose direction is closest to `normal`. A model faces +z and has its left side at +x.
    static Face selectFace(glm::vec3 normal);
    /// Packs the named `boxes`, whose sizes are in world units. Reduces `texelsPerUnit` if the skin would exceed the
    /// size limit.
    static UvLayout pack(const std::vector<std::pair<QString, glm::dvec3>>& boxes, double texelsPerUnit);

    /// Returns the island called `name`, or null.
    [[nodiscard]] const Island* findIsland(const QString& name) const;
    /// Converts `raster` from `oldLayout` to this layout, stretching each face of each island.
    [[nodiscard]] Raster remapRaster(const Raster& raster, const UvLayout& oldLayout) const;
    /// Converts `texel` from `oldLayout` to this layout. Returns (-1, -1) if its island no longer exists.
    [[nodiscard]] QPoint remapTexel(QPoint texel, const UvLayout& oldLayout) const;
    bool operator==(const UvLayout&) const = default;
};

/// Converts `skin` from `oldLayout` to `layout`, and fills the texels that remain transparent from `fallbackColors`.
Raster transferSkin(const Raster& skin, const UvLayout& oldLayout, const UvLayout& layout,
                    const Raster& fallbackColors);

} // namespace cel
