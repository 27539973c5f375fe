#include "render/passes/ShadowPass.h"

#include "core/scene/Clipping.h"

#include <glm/gtx/transform.hpp>

namespace cel {
namespace {

/// A supersampled image needs a shadow texel only for every other sample.
double getTexelsPerUnit(const FrameContext& frame) {
    return frame.camera.pixelsPerUnit / std::min(frame.request.sampleScale, 2);
}

/// Returns the transform from view space to shadow space. x and y are in texels, each about one rendered pixel wide; z
/// is in world units away from the sun. Where possible, a point is projected along the sun direction onto the ground,
/// and x and y are the image position of that projection. Every ground pixel then samples a texel centre, so shadows
/// are as sharp as the pixel grid allows, and an object that moves by whole pixels moves by whole texels. With a
/// transparent background the map is perpendicular to the sun direction, which makes it smaller.
glm::dmat4 computeShadowSpace(const FrameContext& frame) {
    const Camera& camera = frame.camera;
    const LightParams& light = frame.request.look.light;
    const glm::dvec3 sunDirection = frame.sunDirection;
    const glm::dvec3 groundNormal = frame.groundPlane;
    const double pixelsPerUnit = getTexelsPerUnit(frame);
    glm::dmat4 rows(1);
    rows[2] = glm::dvec4(-sunDirection, 0);
    if (frame.request.transparent || camera.perspective || groundNormal.z < 0.2 || light.elevation < 20) {
        const glm::dvec3 tangent = computeDirection(light.azimuth + 90, 0) * camera.axes;
        rows[0] = glm::dvec4(tangent * pixelsPerUnit, 0);
        rows[1] = glm::dvec4(glm::cross(tangent, sunDirection) * pixelsPerUnit, 0);
    } else {
        const glm::dvec4 rayToGround = frame.groundPlane / glm::dot(groundNormal, sunDirection);
        const double rowsPerPixel = std::round(1 / groundNormal.z);
        rows[0] = (glm::dvec4(1, 0, 0, 0) - sunDirection.x * rayToGround) * pixelsPerUnit;
        rows[1] = (sunDirection.y * rayToGround - glm::dvec4(0, 1, 0, 0)) * pixelsPerUnit * rowsPerPixel;
        rows[1].w += (rowsPerPixel + 1) / 2;
    }
    return glm::transpose(rows);
}

/// Returns the shadow-space bounds of the meshes and the ground inside the view frustum.
Aabb computeReceiverBounds(const glm::dmat4& shadowFromView, const FrameContext& frame, const MeshPartList& parts) {
    const Camera& camera = frame.camera;
    const glm::dvec2 halfSize = (glm::dvec2(frame.canvas.size) / 2.0 + 1.0) / camera.pixelsPerUnit;
    const glm::dvec2 center = glm::dvec2(camera.pan.x, -camera.pan.y) / camera.pixelsPerUnit;
    const glm::dvec2 slope = camera.perspective ? -halfSize / camera.distance : glm::dvec2(0);
    const std::array<glm::dvec4, 4> frustum{{{1, 0, slope.x, halfSize.x - center.x},
                                             {-1, 0, slope.x, halfSize.x + center.x},
                                             {0, 1, slope.y, halfSize.y - center.y},
                                             {0, -1, slope.y, halfSize.y + center.y}}};
    Aabb bounds;
    if (camera.perspective) // The eye may be inside the bounding box of a mesh.
        bounds.add(shadowFromView * glm::dvec4(0, 0, camera.distance, 1));
    for (const MeshPart& part : parts.list())
        addClippedFaces(part.corners, frustum, shadowFromView, bounds);
    if (frame.hasGround) {
        const SceneBounds& sceneBounds = *frame.request.sceneBounds;
        const glm::dvec3 groundExtent = glm::dvec3(1, 0, 1) * glm::length(sceneBounds.box.size()) * 64.0;
        const glm::dvec3 groundCenter(camera.anchor.x, sceneBounds.groundLevel, camera.anchor.z);
        Aabb ground;
        ground.add(groundCenter - groundExtent);
        ground.add(groundCenter + groundExtent);
        std::array<glm::dvec3, 8> corners = ground.getCorners();
        for (glm::dvec3& corner : corners)
            corner = camera.getViewFromWorld() * glm::dvec4(corner, 1);
        addClippedFaces(corners, frustum, shadowFromView, bounds);
    }
    return bounds;
}

/// Returns the shadow-space bounds of the parts that can cast a shadow on `receivers`. Parts that lie flat on the
/// ground are excluded.
Aabb computeCasterBounds(const glm::dmat4& shadowFromView, const FrameContext& frame, const MeshPartList& parts,
                         const Aabb& receivers) {
    const glm::dmat4 rows = glm::transpose(shadowFromView);
    const glm::dvec4 unitW(0, 0, 0, 1);
    const std::array planes{rows[0] - receivers.min.x * unitW, receivers.max.x * unitW - rows[0],
                            rows[1] - receivers.min.y * unitW, receivers.max.y * unitW - rows[1]};
    const auto isOnGround = [&](glm::dvec3 corner) { return std::abs(frame.getHeightAboveGround(corner)) < 0.5; };
    Aabb bounds;
    for (const MeshPart& part : parts.list())
        if (!std::ranges::all_of(part.corners, isOnGround))
            addClippedFaces(part.corners, planes, shadowFromView, bounds);
    return bounds;
}

/// Shrinks `sceneBox` to the casters of visible shadows, rounded outward to steps of 256 texels so that panning rarely
/// changes the result.
Aabb fitShadowBoundsToView(const Aabb& sceneBox, const glm::dmat4& shadowFromView, const FrameContext& frame,
                           const MeshPartList& parts) {
    const Aabb receivers = computeReceiverBounds(shadowFromView, frame, parts);
    Aabb casters = !receivers.isEmpty() ? computeCasterBounds(shadowFromView, frame, parts, receivers) : Aabb();
    if (casters.isEmpty())
        casters.add(sceneBox.min);
    const glm::dvec3 step(256, 256, 256 / frame.camera.pixelsPerUnit);
    Aabb fitted;
    fitted.add(glm::floor(casters.min / step - 0.01) * step);
    fitted.add(glm::ceil(casters.max / step + 0.01) * step);
    return fitted;
}

/// Returns the bounds of the scene in shadow space.
Aabb computeShadowSpaceBounds(const glm::dmat4& shadowFromView, const FrameContext& frame) {
    const SceneBounds& sceneBounds = *frame.request.sceneBounds;
    Aabb box = sceneBounds.computeBounds(shadowFromView * frame.camera.getViewFromWorld(),
                                         frame.request.cameraOverride.walkOffset);
    const glm::dmat3 rows = glm::transpose(glm::dmat3(shadowFromView));
    const glm::dvec3 margin = sceneBounds.margin * glm::dvec3(glm::length(rows[0]), glm::length(rows[1]), 4);
    box.min -= margin;
    box.max += margin;
    return box;
}

struct ShadowMapLayout {
    glm::dmat4 mapFromView; ///< x and y in texels, z from 0 to 1.
    glm::ivec2 size;
    double texelDepth; ///< Width of one texel in units of z.
};

/// Returns a layout that covers the whole scene, so that panning does not change it. If the scene exceeds the maximum
/// map size, the layout is fitted to the view instead.
ShadowMapLayout computeShadowMapLayout(const FrameContext& frame, const MeshPartList& parts) {
    const double maxSize = std::min(frame.request.viewInstances.size() > 1 ? 16384 : 4096,
                                    frame.gpu.rhi.resourceLimit(QRhi::TextureSizeMax));
    const glm::dmat4 shadowFromView = computeShadowSpace(frame);
    Aabb box = computeShadowSpaceBounds(shadowFromView, frame);
    if (const size_t instanceCount = frame.request.viewInstances.size(); instanceCount > 1)
        box.max.x += std::ceil(box.size().x + 1) * double(instanceCount - 1);
    const auto getLongestSide = [&] { return std::max(box.size().x, box.size().y); };
    if (getLongestSide() > maxSize && frame.request.viewInstances.empty())
        box = fitShadowBoundsToView(box, shadowFromView, frame, parts);
    constexpr double sizeStep = 64; // Sizes are multiples of this, so that orbiting rarely reallocates the texture.
    const double downscale =
        std::exp2(std::max(0.0, std::ceil(std::log2((getLongestSide() + 1) / (maxSize - sizeStep)))));
    const glm::dvec3 unit(downscale, downscale, box.size().z);
    const glm::dvec3 origin(glm::floor(glm::dvec2(box.min) / downscale), box.min.z / unit.z);
    const glm::dvec2 size = glm::ceil((glm::dvec2(box.size()) / downscale + 1.0) / sizeStep) * sizeStep;
    return {glm::translate(-origin) * glm::scale(1.0 / unit) * shadowFromView, size,
            downscale / getTexelsPerUnit(frame) / unit.z};
}

} // namespace

glm::dvec3 ShadowPass::computeInstanceStride(const FrameContext& frame) {
    const glm::dmat4 shadowFromView = computeShadowSpace(frame);
    return glm::inverse(glm::dmat3(shadowFromView)) *
           glm::dvec3(std::ceil(computeShadowSpaceBounds(shadowFromView, frame).size().x + 1), 0, 0);
}

void ShadowPass::run(FrameContext& frame, const MeshPartList& parts) {
    if (!frame.isEnabled("shadow_enabled")) {
        for (const char* name : {"mapFromView", "mapSize", "texelDepth"})
            frame.inputs.set(name, 0);
        return;
    }
    const ShadowMapLayout layout = computeShadowMapLayout(frame, parts);
    const glm::dmat4 clipFromMap =
        glm::translate(glm::dvec3(-1, -1, 0)) * glm::scale(glm::dvec3(2.0 / glm::dvec2(layout.size), 1));
    const std::vector<CanvasPage> pages{{.clipFromView = clipFromMap * layout.mapFromView,
                                         .area = QRect({}, toQSize(layout.size)),
                                         .cullsParts = frame.request.viewInstances.empty()}};
    if (m_program.beginBatch(frame, parts, pages, layout.size)) {
        for (const MeshPart& part : parts.list())
            m_program.addDepthTestedPart(part, true, true);
        m_program.endBatch("shadow");
    }
    frame.inputs.setTexture("shadowMap", m_program.target().output());
    frame.inputs.set("mapFromView", layout.mapFromView);
    frame.inputs.set("mapSize", layout.size);
    frame.inputs.set("texelDepth", layout.texelDepth);
}

} // namespace cel
