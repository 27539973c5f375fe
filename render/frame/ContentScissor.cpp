#include "render/frame/ContentScissor.h"

namespace cel {
namespace {

/// Returns whether the backdrop repeats with a period of a few pixels outside the influence of any object.
bool isBackdropPeriodic(const FrameContext& frame, const EffectFootprint& footprint) {
    const glm::dvec3 groundNormal = frame.groundPlane;
    const bool groundVaries = groundNormal.z < 0.01 || frame.isEnabled("hasGroundDots") || footprint.variesGround ||
                              (frame.isEnabled("shadowOnGround") && glm::dot(groundNormal, frame.sunDirection) < 0.1);
    return !frame.camera.perspective && frame.request.debugView != DebugView::Depth &&
           frame.request.debugView != DebugView::Sun && !(frame.hasGround && groundVaries) && !footprint.variesBackdrop;
}

/// Returns whether any point of `part` can be smooth enough to reflect.
bool canPartReflect(const FrameContext& frame, const MeshPart& part) {
    constexpr double quantizationError = 0.5 / 31; // The surface map stores roughness in five bits.
    const Look& look = frame.categoryLooks[size_t(part.style.category)];
    const double minRoughness =
        part.materialParams->metalMap ? 0 : part.materialParams->roughness * part.style.params.roughness;
    return getParamValue<bool>(look, "reflections.enabled") &&
           minRoughness - quantizationError < getParamValue<double>(look, "reflections.roughness");
}

/// Extends `contentBounds` by the ground that ambient occlusion darkens. A part occludes the ground within the
/// occlusion radius in screen space and within 1.6 times that radius in world space.
void addOccludedGround(const FrameContext& frame, const MeshPartList& parts, Aabb& contentBounds) {
    const double pixelsPerUnit = frame.camera.pixelsPerUnit;
    const double radius = std::clamp(getParamValue<double>(frame.request.look, "ao.radius") * pixelsPerUnit, 3.0, 64.0);
    const auto getHeight = std::bind_front(&FrameContext::getHeightAboveGround, &frame);
    for (const MeshPart& part : parts.list()) {
        const double minHeight = std::max(getHeight(std::ranges::min(part.corners, {}, getHeight)), 0.0);
        const double extent =
            std::min(radius, std::sqrt(std::max(2.56 * radius * radius - minHeight * minHeight, 0.0)));
        const glm::dvec3 padding = glm::dvec3(extent, -radius, 0) * glm::sign(extent);
        contentBounds.add(glm::dvec3(part.bounds.min.x, -part.bounds.min.y, 0) * pixelsPerUnit - padding);
        contentBounds.add(glm::dvec3(part.bounds.max.x, -part.bounds.max.y, 0) * pixelsPerUnit + padding);
    }
}

/// Scenes with more vertices than this are bounded by their parts' bounding boxes.
constexpr size_t maxExactBoundsVertices = 20'000;

/// Returns the view-space x and y bounds of `part` and of its shadow. With `useVertices` they are computed from the
/// vertices, which is tighter than from the corners of the bounding box.
std::pair<Aabb, Aabb> computePartAndShadowBounds(const MeshPart& part, const glm::dmat4& groundProjection,
                                                 bool useVertices) {
    Aabb partBounds;
    Aabb shadowBounds;
    if (!useVertices) {
        for (const glm::dvec3& corner : part.corners)
            shadowBounds.add(groundProjection * glm::dvec4(corner, 1));
        return {part.bounds, shadowBounds};
    }
    const glm::dmat4 shadowFromMesh = groundProjection * part.viewFromMesh;
    glm::dmat4 combined; // Maps a vertex to its view-space position (xy) and to the position of its shadow (zw).
    for (int column = 0; column < 4; ++column)
        combined[column] = {part.viewFromMesh[column].x, part.viewFromMesh[column].y, shadowFromMesh[column].x,
                            shadowFromMesh[column].y};
    glm::dvec4 minimum(HUGE_VAL);
    glm::dvec4 maximum(-HUGE_VAL);
    for (const Vertex& vertex : part.posedVertices) {
        const glm::dvec4 point = combined * glm::dvec4(vertex.position, 1);
        minimum = glm::min(minimum, point);
        maximum = glm::max(maximum, point);
    }
    for (const glm::dvec4& extreme : {minimum, maximum}) {
        partBounds.add({extreme.x, extreme.y, 0});
        shadowBounds.add({extreme.z, extreme.w, 0});
    }
    return {partBounds, shadowBounds};
}

} // namespace

void cropToContent(FrameContext& frame, const MeshPartList& parts) {
    const EffectFootprint footprint = computeFootprint(frame.categoryLooks);
    if (!isBackdropPeriodic(frame, footprint))
        return;
    const Camera& camera = frame.camera;
    const Look& look = frame.request.look;
    const glm::dvec3 groundNormal = frame.groundPlane;
    const auto toPixels = [&](glm::dvec3 viewPosition) {
        return glm::dvec3(viewPosition.x, -viewPosition.y, 0) * camera.pixelsPerUnit;
    };
    const bool shadowOnGround = frame.isEnabled("shadowOnGround");
    const double rayLength = std::max(getParamValue<double>(look, "reflections.distance") * camera.pixelsPerUnit, 32.0);
    const glm::dvec3 center(camera.center() - camera.pan, 0);
    const bool canReflectGround = frame.hasGround && frame.isEnabled("hasReflections");
    Aabb meshBounds;
    Aabb contentBounds;
    // The projection of a point onto the ground along the sun direction is linear.
    const glm::dmat4 groundProjection =
        glm::dmat4(1) - glm::outerProduct(glm::dvec4(frame.sunDirection, 0), frame.groundPlane) /
                            (shadowOnGround ? glm::dot(groundNormal, frame.sunDirection) : 1);
    size_t vertexCount = 0;
    for (const MeshPart& part : parts.list())
        vertexCount += part.posedVertices.size();
    for (const MeshPart& part : parts.list()) {
        // A part can reflect the ground in any direction.
        const double reflectionRange = canReflectGround && canPartReflect(frame, part) ? rayLength : 0;
        const auto [partBounds, shadowBounds] =
            computePartAndShadowBounds(part, groundProjection, vertexCount <= maxExactBoundsVertices);
        for (const glm::dvec3& corner : {partBounds.min, partBounds.max}) {
            meshBounds.add(toPixels(corner) + center);
            contentBounds.add(toPixels(corner) - reflectionRange);
            contentBounds.add(toPixels(corner) + reflectionRange);
        }
        if (shadowOnGround)
            for (const glm::dvec3& corner : {shadowBounds.min, shadowBounds.max})
                contentBounds.add(toPixels(corner));
    }
    if (frame.hasGround) {
        if (frame.isEnabled("ao_enabled"))
            addOccludedGround(frame, parts, contentBounds);
        for (const LightInstance& pointLight : parts.pointLights())
            for (const double sign : {-1, 1})
                contentBounds.add(
                    toPixels(glm::dvec3(pointLight.position) + sign * pointLight.range * look.pointLights.rangeScale));
        // The ground's reflection rays point straight up in screen space, so only the ground below an object can
        // reflect that object.
        if (frame.isEnabled("hasReflections")) {
            const double blurLength = getParamValue<double>(look, "reflections.blur");
            contentBounds.max.y += rayLength * 2 * groundNormal.y * groundNormal.z + blurLength;
            contentBounds.min.y -= blurLength;
        }
    }
    const double margin = footprint.getTotalRadius();
    contentBounds.min += center - margin;
    contentBounds.max += center + margin;
    frame.canvas.restrictRenderedArea(contentBounds, meshBounds, camera);
}

} // namespace cel
