#pragma once

#include "core/image/Raster.h"
#include "core/paint/ImageTransform.h"

namespace cel {

/// All inputs of a 2D canvas view. Cheap to copy, so that the renderer can use it on another thread.
struct CompositeRequest {
    /// One layer of the view.
    struct Layer {
        /// How a layer is drawn. The order must match the constants in composite.frag.
        enum class LayerType : uint8_t {
            Checkerboard, ///< The background behind transparent pixels.
            Image,
            Lookup,       ///< A lookup frame in the colours of `skin`.
            BrightLookup, ///< A lookup frame's coordinates, with the size of `skin` as full brightness.
            Hatch,        ///< Stripes where `raster` is not transparent.
            Grid,
            Billboard,  ///< Drawn where `depth` is at most the depth in the request's `mask`.
            FalseColor, ///< `mask` in false colour. The region whose number is `depth` is outlined.
            FloorColor, ///< The floor depths in `raster`, in false colour.
            Grayscale,  ///< `mask` as it is exported.
            Slice,      ///< Dims all that is not nearer than `depth`. `raster` is the floor.
        };
        LayerType type = LayerType::Image;
        Raster raster;
        Raster skin;
        double opacity = 1;
        glm::vec4 tint{0};        ///< An RGB colour, with its blend weight in alpha.
        ImageTransform transform; ///< Used only by Billboard.
        int depth = 0;
        QSize variantSize{0, 0}; ///< If not empty, `skin` holds LookupShades::listVariants() of a skin of this size.
        bool operator==(const Layer&) const = default;
    };

    QSize canvasSize; ///< In canvas pixels.
    QPoint origin;    ///< The canvas's top left corner, in target pixels.
    /// Target pixels per canvas pixel.
    double zoom = 1;
    std::vector<Layer> layers;     ///< From bottom to top.
    Raster mask;                   ///< A room's mask, in the format of RoomMaps.
    int farthestDepth = 255;       ///< The depth where `mask` is transparent.
    glm::ivec2 colorRange{0, 255}; ///< The depths at the ends of the false-colour scale.

    /// Maps `canvasRect` from canvas pixels to target pixels.
    [[nodiscard]] QRect mapToTarget(QRect canvasRect) const;
    /// Returns the area that `layer` may draw on, in target pixels.
    [[nodiscard]] QRect computeArea(const Layer& layer) const;
    /// Returns up to 8 rectangles in target pixels, outside which this request and `previous` render identically.
    [[nodiscard]] std::vector<QRect> findChangedAreas(const CompositeRequest& previous) const;
    bool operator==(const CompositeRequest&) const = default;
};

} // namespace cel
