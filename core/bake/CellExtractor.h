#pragma once

#include "core/bake/ShadeTable.h"
#include "core/evaluation/FrameReadback.h"

namespace cel {

/// Extracts a sheet's cells from a frame readback. All layers get the colour layer's silhouette, with binary alpha.
struct CellExtractor {
    bool withNormals = false;
    /// World units per depth level; unset for no depth layer. The feet are at 128.
    std::optional<double> unitsPerLevel;
    ShadeTable* shades = nullptr; ///< Null for no lookup layer.

    /// Returns the readback layers that extractCell() reads.
    [[nodiscard]] ReadbackLayers getRequiredLayers() const;
    /// Returns the images of `cell`, keyed by SheetAnimation layer name.
    [[nodiscard]] std::map<QString, QImage> extractCell(const FrameReadback& readback, QRect cell) const;
};

} // namespace cel
