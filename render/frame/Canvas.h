#pragma once

#include "core/scene/Camera.h"
#include "render/rhi/ShaderInputs.h"

#include <QRect>

namespace cel {

/// A projection onto a render target, and the area of the target that is drawn with it.
struct CanvasPage {
    glm::dmat4 clipFromView{1};
    glm::ivec2 origin{0}; ///< Top left corner of the target, in pixels relative to the camera's anchor.
    QRect area;
    bool cullsParts = true; ///< Whether mesh parts outside `area` are skipped.

    bool operator==(const CanvasPage&) const = default;
};

/// The rendered image plus a margin on all sides, so that edge detection at the image border can sample its neighbours.
/// The world is divided into fixed pages of the canvas's size, and a panned canvas overlaps up to four of them. Meshes
/// are drawn once per page, at their position within that page. A world point is therefore always rasterised at the
/// same target position from the same values, and panning cannot change any pixel. Later passes read the result with
/// wrap-around addressing.
struct Canvas {
    /// Default margin, in pixels.
    static constexpr int fullMargin = 4;
    static constexpr int tilePeriod = 8; ///< Period of the largest dither pattern, in pixels.

    /// `maxTextureSize` is the device's maximum texture width and height, in pixels.
    Canvas(const Camera& camera, int maxTextureSize);

    /// Restricts `renderedArea` to `contentBounds` plus padding. Outside that area the backdrop is periodic, so the
    /// upscale pass copies it from the outermost `tilePeriod` pixels of the rendered area. `meshBounds` encloses only
    /// the meshes and determines `outlineArea`. Both bounds are in image pixels.
    void restrictRenderedArea(const Aabb& contentBounds, const Aabb& meshBounds, const Camera& camera);

    /// Sets the members of the uniform blocks `Canvas` and `Camera` in `inputs`.
    void setShaderInputs(const Camera& camera, ShaderInputs& inputs) const;

    /// In pixels. Less than `fullMargin` only if the canvas would otherwise exceed the device's size limit.
    int margin;
    /// In pixels, including the margin.
    glm::ivec2 size;
    glm::ivec2 seam; ///< The texel at which the mesh passes store the top left corner.
    /// Area that the passes draw, in canvas pixels.
    QRect renderedArea;
    QRect outlineArea; ///< Area that contains all outline pixels.
    std::vector<CanvasPage> pages;
};

} // namespace cel
