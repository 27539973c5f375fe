#include "core/bake/SheetBaker.h"

#include "core/bake/BatchRenderer.h"
#include "core/bake/CellExtractor.h"
#include "core/bake/SkinOptimizer.h"
#include "core/image/PixelRows.h"
#include "core/scene/ScenePalette.h"

#include <future>

namespace cel {
namespace {

constexpr double planningFraction = 0.05;

SheetSettings resolveSheetSettings(const SheetBakeRequest& request) {
    SheetSettings settings = request.settings;
    if (request.link && settings.pixelsPerUnit == 0)
        settings.pixelsPerUnit = request.link->pixelsPerUnit;
    return settings;
}

} // namespace

SheetBaker::SheetBaker(SheetBakeRequest request, const BakeContext& context)
    : m_request(std::move(request)), m_context(context.makeSubrange(planningFraction, 1)),
      m_plan(m_request.object, m_request.look, resolveSheetSettings(m_request),
             context.makeSubrange(0, planningFraction).reportProgress) {
    m_request.object.visible = true;
}

SheetBaker::SheetBakeResult SheetBaker::bakeAnimations(const std::function<void(const SheetAnimation&)>& onAnimation,
                                                       std::optional<size_t> clipIndex) {
    const SheetSettings& settings = m_request.settings;
    SheetBakeResult result{.link = m_request.link.value_or(ModelLink{ItemReference(m_request.object)})};
    result.link.pixelsPerUnit = m_plan.pixelsPerUnit();
    UvLayout& layout = result.link.uvLayout;
    const bool hasAppliedSkin = result.link.appliedSkin && !m_request.skin.size().isEmpty();
    if (settings.lookup || hasAppliedSkin) {
        const ModelUnwrapper unwrapper(m_request.object);
        if (layout.islands.empty())
            layout = unwrapper.makeUvLayout(m_plan.pixelsPerUnit());
        if (const QStringList missing = unwrapper.findMissingParts(layout); settings.lookup && !missing.isEmpty())
            throw Error(u"the skin's UV layout has no entry for body parts: %1"_s.arg(missing.join(u", "_s)),
                        u"Make a new layout, or hide the new parts"_s);
        m_plan.setSkinnedModel(unwrapper.makeUnwrappedModel(layout),
                               hasAppliedSkin ? m_request.skin : Raster(layout.size));
        if (settings.lookup)
            result.modelSkin = renderModelSkin(unwrapper, layout, m_context);
    }

    ShadeTable shades(m_request.look);
    std::optional<SkinOptimizer> optimizer = settings.lookup ? std::optional(SkinOptimizer()) : std::nullopt;
    const CellExtractor extractor{settings.normals,
                                  settings.depths ? std::optional(unitsPerDepthLevel()) : std::nullopt,
                                  settings.lookup ? &shades : nullptr};
    const auto postprocess = [&](std::vector<SheetAnimation> animations) {
        for (SheetAnimation& animation : animations) {
            if (m_request.countsArtifacts)
                result.rawArtifacts.addAnimation(animation);
            if (settings.removesArtifacts)
                removeArtifacts(animation);
            if (settings.removesArtifacts && m_request.countsArtifacts)
                result.finalArtifacts.addAnimation(animation);
            for (size_t frame = 0; optimizer && frame < animation.durations.size(); ++frame)
                optimizer->addFrame(animation.layers.at(u"lookup"_s)[frame], animation.layers.at({})[frame]);
            onAnimation(std::exchange(animation, {}));
        }
    };

    const std::span clips =
        clipIndex ? std::span(m_plan.sampledClips()).subspan(*clipIndex, 1) : std::span(m_plan.sampledClips());
    double totalFrameCount = 0;
    double doneFrameCount = 0;
    for (const SheetPlan::SampledClip& clip : clips)
        totalFrameCount += double(clip.times.size()) * m_plan.directionCount();
    std::future<void> postprocessing; // Its destructor waits if a later render throws.
    for (const SheetPlan::SampledClip& clip : clips) {
        for (const SheetPlan::DirectionBatch& batch : m_plan.planDirectionBatches(clip)) {
            std::vector<SheetAnimation> animations;
            for (int direction = batch.firstDirection; animations.size() < batch.cells.size(); ++direction)
                animations.push_back(
                    {u"%1_%2"_s.arg(clip.name, QString::number(direction)), clip.loops, clip.durations});
            const BatchRenderRequest request{m_plan, clip, batch, extractor.getRequiredLayers()};
            renderBatchFrames(request, m_context, [&](const FrameReadback& readback) {
                m_context.reportProgress(doneFrameCount / totalFrameCount);
                doneFrameCount += double(animations.size());
                for (size_t index = 0; index < animations.size(); ++index) {
                    const auto& [contentRect, topLeft] = batch.cells[index];
                    for (const auto& [name, image] : extractor.extractCell(readback, {topLeft, contentRect.size()}))
                        copyPixels(image,
                                   animations[index].layers[name].emplace_back(makeZeroedImage(m_plan.cellSize())),
                                   contentRect.topLeft());
                }
            });
            if (postprocessing.valid())
                postprocessing.get();
            postprocessing = std::async(std::launch::async, postprocess, std::move(animations));
        }
    }
    postprocessing.get();

    if (!settings.removesArtifacts)
        result.finalArtifacts = result.rawArtifacts;
    if (optimizer) {
        result.shading = shades.toMetaJson();
        if (!hasAppliedSkin)
            result.modelSkin =
                optimizer->optimizeSkin(result.modelSkin, result.shading, listBaseColors(m_request.look.palette));
        result.matchFraction =
            optimizer->measureMatch(hasAppliedSkin ? m_request.skin : result.modelSkin, result.shading);
    }
    return result;
}

} // namespace cel
