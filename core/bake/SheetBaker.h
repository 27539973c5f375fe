#pragma once

#include "core/analysis/ArtifactCounts.h"
#include "core/bake/SheetPlan.h"
#include "core/sprite/Sprite.h"

namespace cel {

/// All inputs of one sheet bake of an object.
struct SheetBakeRequest {
    SceneObject object;
    Look look;
    SheetSettings settings;
    /// The scale and UV layout of an earlier bake, to reuse. If its scale is 0, only the layout is reused.
    std::optional<ModelLink> link;
    /// An existing skin in that layout, or empty. It is preserved, and colours the model if `link->appliedSkin` is set.
    Raster skin;
    bool skinFromSprite = false; ///< The project's sprite owns `skin`; the file beside the sheet is only a copy.
    /// If `link` is unset: the current layout of `skin`, which the bake replaces.
    std::optional<UvLayout> previousLayout;
    bool countsArtifacts = true;
};

/// Renders an object's clips in every direction.
class SheetBaker {
public:
    /// Statistics and skin data of one bake.
    struct SheetBakeResult {
        /// Before clean-up.
        ArtifactCounts rawArtifacts;
        ArtifactCounts finalArtifacts; ///< After clean-up, if enabled.
        // The remaining members apply only to a bake with a lookup layer.
        ModelLink link;
        Json shading;
        /// The model's original colours as a skin.
        Raster modelSkin;
        double matchFraction = 0; ///< Fraction of the colour sheet's pixels that the skin reproduces exactly.
    };

    /// Plans the sheet. Throws if `request` cannot be baked.
    SheetBaker(SheetBakeRequest request, const BakeContext& context);

    [[nodiscard]] const SheetPlan& plan() const { return m_plan; }
    [[nodiscard]] double unitsPerDepthLevel() const { return m_plan.maxDepthOffset() / 127; }
    /// Renders each clip in each direction, and passes the results in order to `onAnimation` on a worker thread. If
    /// `clipIndex` is set, bakes only that clip.
    SheetBakeResult bakeAnimations(const std::function<void(const SheetAnimation&)>& onAnimation,
                                   std::optional<size_t> clipIndex = {});

private:
    SheetBakeRequest m_request;
    BakeContext m_context;
    SheetPlan m_plan;
};

} // namespace cel
