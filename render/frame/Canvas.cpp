#include "render/frame/Canvas.h"

namespace cel {
namespace {

glm::ivec2 wrapToPeriod(glm::dvec2 value, glm::ivec2 period) {
    return glm::mod(value, glm::dvec2(period));
}

glm::dmat4 computePageProjection(const Camera& camera, glm::dvec2 origin, glm::dvec2 size) {
    const glm::dvec4 depth(0, 0, -1, camera.distance);
    const glm::dvec4 w = camera.perspective ? depth / camera.distance : glm::dvec4(0, 0, 0, 1);
    const glm::dvec2 clipPerUnit = 2 * camera.pixelsPerUnit / size;
    const glm::dvec2 shift = -2.0 * origin / size - 1.0;
    const double depthScale =
        (camera.perspective ? camera.farDepth / camera.distance : 1) / (camera.farDepth - camera.nearDepth);
    return glm::transpose(glm::dmat4(glm::dvec4(clipPerUnit.x, 0, 0, 0) + shift.x * w,
                                     glm::dvec4(0, -clipPerUnit.y, 0, 0) + shift.y * w,
                                     (depth - glm::dvec4(0, 0, 0, camera.nearDepth)) * depthScale, w));
}

} // namespace

Canvas::Canvas(const Camera& camera, int maxTextureSize)
    : margin(std::clamp((maxTextureSize - std::max(camera.size.x, camera.size.y)) / 2, 0, fullMargin)),
      size(camera.size + 2 * margin), seam(wrapToPeriod(camera.pan, size)), renderedArea(0, 0, size.x, size.y),
      outlineArea(renderedArea) {
    for (const glm::ivec2 pageOffset : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)}) {
        const glm::ivec2 origin = camera.pan - seam + pageOffset * size - camera.center() - margin;
        const QRect area = QRect(seam.x - pageOffset.x * size.x, seam.y - pageOffset.y * size.y, size.x, size.y) &
                           QRect(0, 0, size.x, size.y);
        if (!area.isEmpty())
            pages.push_back({computePageProjection(camera, origin, size), origin, area});
    }
}

void Canvas::restrictRenderedArea(const Aabb& contentBounds, const Aabb& meshBounds, const Camera& camera) {
    const glm::dvec2 canvasSize = size;
    const double padding = margin + tilePeriod;
    const glm::ivec2 areaMin = glm::clamp(glm::dvec2(contentBounds.min) + double(margin) - padding, glm::dvec2(0),
                                          canvasSize - double(tilePeriod));
    const glm::ivec2 areaMax = glm::clamp(glm::dvec2(contentBounds.max) + double(margin) + padding + 1.0,
                                          glm::dvec2(areaMin + tilePeriod), canvasSize);
    renderedArea = QRect(areaMin.x, areaMin.y, areaMax.x - areaMin.x, areaMax.y - areaMin.y);
    constexpr int maxOutlineWidth = 5; // Maximum distance in pixels that an outline extends outside its mesh.
    const glm::ivec2 outlineMin = glm::clamp(glm::dvec2(meshBounds.min) + double(margin - maxOutlineWidth),
                                             glm::dvec2(areaMin), glm::dvec2(areaMax - 1));
    const glm::ivec2 outlineMax = glm::clamp(glm::dvec2(meshBounds.max) + double(margin + maxOutlineWidth),
                                             glm::dvec2(outlineMin), glm::dvec2(areaMax - 1));
    outlineArea = QRect(QPoint(outlineMin.x, outlineMin.y), QPoint(outlineMax.x, outlineMax.y));
    for (CanvasPage& page : pages) {
        const glm::ivec2 shift = camera.pan - camera.center() - margin - page.origin;
        page.area &= renderedArea.translated(shift.x, shift.y);
    }
    std::erase_if(pages, [](const CanvasPage& page) { return page.area.isEmpty(); });
}

void Canvas::setShaderInputs(const Camera& camera, ShaderInputs& inputs) const {
    const glm::ivec2 origin = camera.pan - camera.center() - margin;
    const glm::dvec2 anchorPixel =
        glm::round(glm::dvec2(camera.anchor * camera.axes) * glm::dvec2(1, -1) * camera.pixelsPerUnit);
    constexpr int patternPeriod = 1024;
    inputs.set("canvasSize", size);
    inputs.set("targetSize", size);
    inputs.set("pictureSize", camera.size);
    inputs.set("margin", margin);
    inputs.set("drawn",
               glm::ivec4(renderedArea.left(), renderedArea.top(), renderedArea.right(), renderedArea.bottom()));
    inputs.set("bareSides", glm::ivec2(outlineArea.left(), size.x - 1 - outlineArea.right()));
    inputs.set("canvasOrigin", origin);
    inputs.set("seam", seam);
    inputs.set("patternOrigin",
               wrapToPeriod(camera.perspective ? glm::dvec2(-margin) : anchorPixel + glm::dvec2(origin),
                            glm::ivec2(patternPeriod)));
    inputs.set("unitsPerPixel", 1 / camera.pixelsPerUnit);
    inputs.set("anchorDepth", camera.distance);
    inputs.set("nearDepth", camera.nearDepth);
    inputs.set("farDepth", camera.farDepth);
    inputs.set("perspective", camera.perspective);
}

} // namespace cel
