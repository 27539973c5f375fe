#include "core/bake/SheetPlan.h"

#include "core/bake/Supersampling.h"
#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/image/PixelRows.h"
#include "core/look/LookKey.h"
#include "core/scene/Pose.h"

#include <glm/gtx/transform.hpp>

namespace cel {
namespace {

const AnimationClip& requireClip(const Model& model, const QString& name) {
    if (const AnimationClip* clip = model.findClip(name))
        return *clip;
    throw Error(u"there is no clip named \"%1\""_s.arg(name), suggestName(name, model.listClipNames()));
}

/// Returns the position of `object` that puts its feet on the origin.
glm::dvec3 computeGroundedPosition(SceneObject object) {
    object.clip.clear();
    const Aabb box = SceneBounds({{object}}).box;
    const bool containsOrigin = box.min.x <= 0 && box.max.x >= 0 && box.min.z <= 0 && box.max.z >= 0;
    return {containsOrigin ? 0 : -box.center().x, hasOriginAtBase(box) ? 0 : -box.min.y,
            containsOrigin ? 0 : -box.center().z};
}

/// Cancels horizontal root motion. A clip whose root moves mostly vertically, such as a fall, is left unchanged.
void cancelRootMotion(const SceneObject& object, const AnimationClip& clip, SheetPlan::SampledClip& sampledClip) {
    if (clip.rootMotionNodes.size() != 1)
        return;
    const auto getRootPositionAt = [&](double time) {
        return glm::dvec3(
            Pose(*object.model, object.getWorldTransform(), &clip, time).getWorldTransform(clip.rootMotionNodes[0])[3]);
    };
    const glm::dvec3 start = getRootPositionAt(0);
    const glm::dvec3 displacement = getRootPositionAt(clip.duration) - start;
    if (std::hypot(displacement.x, displacement.z) <= 6 * std::abs(displacement.y) + 1e-4 * glm::length(start))
        return;
    for (size_t frame = 0; frame < sampledClip.times.size(); ++frame)
        sampledClip.positions[frame] -= (getRootPositionAt(sampledClip.times[frame]) - start) * glm::dvec3(1, 0, 1);
}

/// Returns the time of the first keyframe of `clip`. Exporters that count frames from 1 put it one frame after 0, so
/// sampling from 0 would repeat the first pose.
double findStartTime(const AnimationClip& clip) {
    double start = clip.tracks.empty() ? 0 : clip.duration;
    for (const Track& track : clip.tracks)
        start = std::min<double>(start, track.times.front());
    return std::max(start, 0.0);
}

SheetPlan::SampledClip sampleClip(const SceneObject& object, const AnimationClip& clip, bool loops,
                                  const SheetSettings& settings) {
    SheetPlan::SampledClip sampledClip{.clip = clip.name, .loops = loops};
    const double start = findStartTime(clip);
    const double length = clip.duration - start;
    const int intervalCount = int(std::clamp(std::round(length * settings.fps), 1.0, 1.0 * limits::taggedFrames));
    for (int frame = 0; frame < intervalCount + int(!loops && length > 0); ++frame) {
        sampledClip.times.push_back(frame == intervalCount ? clip.duration : start + length * frame / intervalCount);
        sampledClip.durations.push_back(
            int(std::lround(1000.0 * (frame + 1) / settings.fps) - std::lround(1000.0 * frame / settings.fps)));
    }
    sampledClip.positions.assign(sampledClip.times.size(), object.position);
    if (settings.inPlace)
        cancelRootMotion(object, clip, sampledClip);
    return sampledClip;
}

} // namespace

SheetPlan::SheetPlan(const SceneObject& object, const Look& look, const SheetSettings& settings,
                     const std::function<void(double)>& reportProgress)
    : m_directionCount(settings.directionCount),
      m_outlineMargin(computeFootprint(resolveCategoryLooks(look)).getTotalRadius()) {
    SceneObject posed = object;
    posed.visible = true;
    posed.position = {};
    posed.rotation.y = 0;
    posed.position = computeGroundedPosition(posed);
    m_request = {.scene = {{posed}, false}, .look = look, .transparent = true};
    m_request.look.camera.projection = Projection::Orthographic;
    m_request.look.pixel = {.snap = false, .antialias = look.pixel.antialias && look.pixel.scale == 1};
    writeParam(m_request.look, requireParam(u"pixel.snapCopies"_s), false);

    const Model& model = *object.model;
    std::set<const AnimationClip*> oneShots;
    for (const QString& name : settings.oneShotClips)
        oneShots.insert(&requireClip(model, name));
    UniqueNameGenerator names;
    qint64 frameCount = 0;
    for (const QString& name : settings.clips.isEmpty() ? model.listClipNames() : settings.clips) {
        const AnimationClip& clip = requireClip(model, name);
        if (std::ranges::contains(m_sampledClips, clip.name, &SampledClip::clip))
            continue;
        if (frameCount += qint64(std::min(clip.duration * settings.fps + 1, 1e9)) * m_directionCount;
            frameCount > limits::taggedFrames)
            throw Error(u"the sheet would have more than %1 frames"_s.arg(limits::taggedFrames),
                        u"Choose fewer clips, directions or frames per second"_s);
        m_sampledClips.push_back(sampleClip(posed, clip, !oneShots.contains(&clip), settings));
        m_sampledClips.back().name = names.generate(clip.getShortName());
    }
    if (m_sampledClips.empty())
        m_sampledClips = {{u"rest"_s, {}, true, {0}, {int(std::lround(1000.0 / settings.fps))}, {posed.position}}};

    measureBounds(reportProgress);
    fitCell(settings);
    const int cellSide = std::max({m_cellSize.width(), m_cellSize.height(), 32});
    const int automaticCount = cellSide < 128 ? int(std::lround(256.0 / cellSide)) : 1;
    m_samplesPerSide = chooseSamplesPerSide(settings.samplesPerSide, automaticCount, look, m_cellSize);
    if (m_samplesPerSide > 1)
        fitCell(settings);
}

void SheetPlan::measureBounds(const std::function<void(double)>& reportProgress) {
    SceneObject object = m_request.scene.objects[0];
    const Model& model = *object.model;
    const glm::dmat3 axes = Camera(m_request.look, SceneBounds({}), {1, 1}).axes;
    std::vector<glm::mat3> rotations(m_directionCount);
    for (int direction = 0; direction < m_directionCount; ++direction)
        rotations[direction] =
            glm::transpose(axes) * glm::dmat3(glm::rotate(glm::radians(getYawDegrees(direction)), glm::dvec3(0, 1, 0)));
    std::vector<Vertex> vertices;
    for (SampledClip& sampledClip : m_sampledClips) {
        sampledClip.bounds.resize(rotations.size());
        reportProgress(double(&sampledClip - m_sampledClips.data()) / double(m_sampledClips.size()));
        for (size_t frame = 0; frame < sampledClip.times.size(); ++frame) {
            object.position = sampledClip.positions[frame];
            const Pose pose(model, object.getWorldTransform(),
                            sampledClip.clip.isEmpty() ? nullptr : model.findClip(sampledClip.clip),
                            sampledClip.times[frame]);
            for (const int node : object.listVisibleNodes()) {
                for (const int index : model.skeleton.nodes[node].meshes) {
                    const Mesh& mesh = model.meshes[index];
                    vertices.resize(mesh.vertices.size());
                    pose.deform(node, mesh, vertices);
                    for (size_t direction = 0; direction < rotations.size(); ++direction) {
                        glm::vec3 minimum(INFINITY);
                        glm::vec3 maximum(-INFINITY);
                        const glm::mat4x3 toView = rotations[direction] * glm::mat4x3(pose.getMeshToWorld(node, mesh));
                        for (const Vertex& vertex : vertices) {
                            const glm::vec3 point = toView * glm::vec4(vertex.position, 1);
                            minimum = glm::min(minimum, point);
                            maximum = glm::max(maximum, point);
                        }
                        for (const glm::vec3& corner : {minimum, maximum}) {
                            sampledClip.bounds[direction].add(corner);
                            m_bounds.add(corner);
                        }
                    }
                }
            }
        }
    }
    if (m_bounds.min.x > m_bounds.max.x)
        throw Error(u"all parts of %1 are hidden"_s.arg(object.name), u"Show at least one part"_s);
    m_request.sceneBounds = makeSceneBounds(m_bounds, axes);
}

glm::ivec4 SheetPlan::computePixelExtents(const Aabb& box, double scale) const {
    const glm::dvec4 extents = glm::dvec4(box.min.x, -box.max.y, box.max.x, -box.min.y) * scale;
    // With one sample, a pixel is drawn if its centre is covered. With more, any pixel that is touched may be.
    const double padding = m_samplesPerSide > 1 ? 0.499 : 0.05;
    return glm::ivec4(glm::clamp(glm::round(extents + glm::dvec4(-1, -1, 1, 1) * padding), -1e6, 1e6)) +
           glm::ivec4(-1, -1, 1, 1) * m_outlineMargin;
}

void SheetPlan::fitCell(const SheetSettings& settings) {
    const auto getCellSize = [this](double scale) {
        const glm::ivec4 extents = computePixelExtents(m_bounds, scale);
        return QSize(extents.z - extents.x, extents.w - extents.y);
    };
    double scale = settings.pixelsPerUnit;
    if (scale == 0) {
        const glm::dvec2 available =
            glm::dvec2(settings.cellSize.width(), settings.cellSize.height()) - 2.0 * m_outlineMargin;
        if (std::min(available.x, available.y) < 2)
            throw Error(u"a cell of %1 has no room inside the look's outlines"_s.arg(formatSize(settings.cellSize)),
                        u"Use a larger cell"_s);
        const glm::dvec2 maxScale = available / glm::max(glm::dvec2(m_bounds.size()), 1e-9);
        for (scale = std::min({maxScale.x, maxScale.y, 1e9});
             getCellSize(scale).expandedTo(settings.cellSize) != settings.cellSize;)
            scale *= 0.998;
        scale = std::floor(scale * 1e6) / 1e6 > 0.01 ? std::floor(scale * 1e6) / 1e6 : scale;
    }
    m_cellSize = settings.cellSize.expandedTo(getCellSize(scale));
    if (std::max(m_cellSize.width(), m_cellSize.height()) > maxCellSide)
        throw Error(u"a cell would be %1 pixels"_s.arg(formatSize(m_cellSize)),
                    u"Use at most %1 pixels per side, or fewer pixels per unit"_s.arg(maxCellSide));
    // Centre the anchor horizontally as far as nothing is clipped, and place it as low as possible.
    const glm::ivec4 extents = computePixelExtents(m_bounds, scale);
    m_anchorPixel = {std::clamp(m_cellSize.width() / 2, -extents.x, m_cellSize.width() - extents.z),
                     m_cellSize.height() - extents.w};
    m_request.look.camera.pixelsPerUnit = scale;
}

std::vector<SheetPlan::DirectionBatch> SheetPlan::planDirectionBatches(const SampledClip& sampledClip) const {
    const int maxBatchWidth = std::min(1152, maxSampledSide / m_samplesPerSide);
    const std::array categoryLooks = resolveCategoryLooks(m_request.look);
    const bool hasPointLights =
        !m_request.scene.objects[0].model->lights.empty() &&
        std::ranges::any_of(categoryLooks, [](const Look& look) { return look.pointLights.enabled; });
    const bool isSeparate = hasPointLights || computeFootprint(categoryLooks).isLongRange;
    // A dither pattern must have the same phase in all cells, so render full cells, a multiple of its period apart.
    const auto isDithered = [](const Look& look) { return !look.dither.pattern.is(DitherPattern::None); };
    const bool usesFullCell = isSeparate || std::ranges::any_of(categoryLooks, isDithered);
    const int gap = usesFullCell ? 15 - (m_cellSize.width() + 7) % 8 : 2;
    std::vector<DirectionBatch> batches;
    for (int direction = 0; direction < m_directionCount; ++direction) {
        const glm::ivec4 extents = computePixelExtents(sampledClip.bounds[direction], pixelsPerUnit()) +
                                   glm::ivec4(m_anchorPixel, m_anchorPixel);
        const QRect cell({}, m_cellSize);
        const QRect contentRect =
            usesFullCell ? cell : QRect(QPoint(extents.x, extents.y), QPoint(extents.z, extents.w)) & cell;
        if (batches.empty() || isSeparate || batches.back().size.width() + gap + contentRect.width() > maxBatchWidth)
            batches.push_back({direction, {-gap, 1}});
        DirectionBatch& batch = batches.back();
        batch.cells.push_back({contentRect, {batch.size.width() + gap, 0}});
        batch.size = {batch.size.width() + gap + std::max(contentRect.width(), 1),
                      std::max(batch.size.height(), contentRect.height())};
    }
    for (DirectionBatch& batch : batches)
        if (usesFullCell)
            batch.size = batches[0].size;
    return batches;
}

RenderRequest SheetPlan::makeRequest(const SampledClip& sampledClip, size_t frame, const DirectionBatch& batch,
                                     int scale) const {
    RenderRequest request = m_request;
    request.size = batch.size * scale;
    request.look.camera.pixelsPerUnit *= scale;
    request.sampleScale = scale;
    request.time = sampledClip.times[frame];
    request.scene.objects[0].clip = sampledClip.clip;
    request.scene.objects[0].position = sampledClip.positions[frame];
    const glm::ivec2 origin = glm::round(request.camera().project({0, 0, 0}));
    for (const auto& [contentRect, topLeft] : batch.cells) {
        const QPoint cellOrigin = topLeft - contentRect.topLeft();
        request.viewInstances.push_back(
            {getYawDegrees(batch.firstDirection + int(request.viewInstances.size())),
             (m_anchorPixel + glm::ivec2(cellOrigin.x(), cellOrigin.y())) * scale - origin});
    }
    return request;
}

void SheetPlan::setSkinnedModel(std::shared_ptr<const Model> model, const Raster& skin) {
    m_request.scene.objects[0].model = std::move(model);
    m_request.scene.objects[0].skin = skin;
}

} // namespace cel
