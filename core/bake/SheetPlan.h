#pragma once

#include "core/bake/BakeContext.h"
#include "core/document/SheetSettings.h"

namespace cel {

/// The poses of a sprite sheet, with a common scale and foot anchor that fit all of them.
class SheetPlan {
public:
    /// The frames that are sampled from one clip.
    struct SampledClip {
        QString name;
        QString clip; ///< Empty for the rest pose.
        bool loops = true;
        /// Sample times in seconds.
        std::vector<double> times;
        std::vector<int> durations;        ///< In ms.
        std::vector<glm::dvec3> positions; ///< Object position per frame, which cancels root motion.
        std::vector<Aabb> bounds;          ///< Per direction, in the same space as `m_bounds`.
    };
    /// Several directions that are rendered side by side in one image.
    struct DirectionBatch {
        struct Cell {
            QRect contentRect; ///< The area of the cell that the clip can cover.
            QPoint topLeft;    ///< Position of `contentRect` in the batch's image.
        };
        int firstDirection = 0;
        QSize size;
        std::vector<Cell> cells;
    };

    /// With a fixed scale, enlarges a cell that is too small. Throws if `settings` names a clip that the model lacks.
    SheetPlan(const SceneObject& object, const Look& look, const SheetSettings& settings,
              const std::function<void(double)>& reportProgress);

    [[nodiscard]] const std::vector<SampledClip>& sampledClips() const { return m_sampledClips; }
    [[nodiscard]] int directionCount() const { return m_directionCount; }
    [[nodiscard]] QSize cellSize() const { return m_cellSize; }
    /// The pixel corner on which the feet stand, in normalized cell coordinates from 0 to 1.
    [[nodiscard]] glm::dvec2 anchor() const {
        return glm::dvec2(m_anchorPixel) / glm::dvec2(m_cellSize.width(), m_cellSize.height());
    }
    [[nodiscard]] double pixelsPerUnit() const { return m_request.look.camera.pixelsPerUnit; }
    /// Each pixel is resolved from this many samples squared.
    [[nodiscard]] int samplesPerSide() const { return m_samplesPerSide; }
    /// The largest distance of any pose from the feet along the view direction, in world units.
    [[nodiscard]] double maxDepthOffset() const { return std::max({m_bounds.max.z, -m_bounds.min.z, 1e-9}); }

    /// Returns batches that together contain every direction of `sampledClip`, in order.
    [[nodiscard]] std::vector<DirectionBatch> planDirectionBatches(const SampledClip& sampledClip) const;
    /// Returns the request that renders `frame` of `sampledClip` in all directions of `batch`, upscaled by `scale`.
    [[nodiscard]] RenderRequest makeRequest(const SampledClip& sampledClip, size_t frame, const DirectionBatch& batch,
                                            int scale = 1) const;
    /// Renders `model` with `skin` from now on. `model` must have the same geometry as the planned model.
    void setSkinnedModel(std::shared_ptr<const Model> model, const Raster& skin);

private:
    /// Returns the left, top, right and bottom pixel edges, relative to the feet, of the area that `box` can cover.
    [[nodiscard]] glm::ivec4 computePixelExtents(const Aabb& box, double scale) const;
    [[nodiscard]] double getYawDegrees(int direction) const {
        return m_request.look.camera.yaw + 360.0 * direction / m_directionCount;
    }
    void measureBounds(const std::function<void(double)>& reportProgress);
    void fitCell(const SheetSettings& settings);

    RenderRequest m_request;
    int m_directionCount;
    int m_samplesPerSide = 1;
    std::vector<SampledClip> m_sampledClips;
    Aabb m_bounds; ///< Of all poses and directions, in camera axes relative to the feet.
    QSize m_cellSize;
    glm::ivec2 m_anchorPixel{0};
    int m_outlineMargin; ///< Pixels that the look draws outside a silhouette.
};

} // namespace cel
