#include "ui/export/SheetPreview.h"

#include "core/image/PixelRows.h"

namespace cel {
namespace {

/// Over all frames and directions; 256 MiB of RGBA pixels.
constexpr qint64 maxPreviewPixelCount = 1 << 26;

struct PreviewResult {
    std::vector<QImage> images;
    QString clip;
    QString summary;
    QSize cell;
    double pixelsPerUnit = 0;
};

PreviewResult bakePreview(SheetBakeRequest request, const QString& clip, const BakeContext& context) {
    request.settings.normals = request.settings.depths = request.settings.lookup = false;
    SheetBaker baker(request, context);
    const SheetPlan& plan = baker.plan();
    const auto& clips = plan.sampledClips();
    // Falls back to the first clip if the sheet does not include `clip`.
    const size_t clipIndex =
        (std::ranges::find(clips, clip, &SheetPlan::SampledClip::clip) - clips.begin()) % clips.size();
    const QSize cell = plan.cellSize();
    const int columnCount = int(std::ceil(std::sqrt(plan.directionCount())));
    const int rowCount = (plan.directionCount() + columnCount - 1) / columnCount;
    const QSize size(columnCount * cell.width(), rowCount * cell.height());
    const size_t frameCount = clips[clipIndex].times.size();
    if (qint64(size.width()) * size.height() * qint64(frameCount) > maxPreviewPixelCount)
        throw Error(SheetPreview::tr("this clip is too large to preview, but can be baked"));
    std::vector images(frameCount, makeZeroedImage(size));
    int direction = 0;
    const auto copyDirection = [&](const SheetAnimation& animation) {
        for (size_t frame = 0; frame < frameCount; ++frame)
            copyPixels(animation.layers.at({})[frame], images[frame],
                       {direction % columnCount * cell.width(), direction / columnCount * cell.height()});
        ++direction;
    };
    const SheetBaker::SheetBakeResult result = baker.bakeAnimations(copyDirection, clipIndex);
    qint64 totalFrameCount = 0;
    for (const SheetPlan::SampledClip& sampledClip : clips)
        totalFrameCount += std::ssize(sampledClip.times) * plan.directionCount();
    const auto formatCount = [&](qint64 ArtifactCounts::* counter) {
        const QString count = QString::number(result.finalArtifacts.*counter);
        return request.settings.removesArtifacts
                   ? SheetPreview::tr("%1 (from %2)").arg(count).arg(result.rawArtifacts.*counter)
                   : count;
    };
    const QString summary =
        SheetPreview::tr(
            "%1 frames of %2 × %3, at %4 pixels per unit.\nIn this clip, %5 stray and %6 flickering pixels.")
            .arg(totalFrameCount)
            .arg(cell.width())
            .arg(cell.height())
            .arg(plan.pixelsPerUnit(), 0, 'g', 4)
            .arg(formatCount(&ArtifactCounts::isolatedPixels), formatCount(&ArtifactCounts::flickeringPixels));
    return {std::move(images), clips[clipIndex].clip, summary, cell, plan.pixelsPerUnit()};
}

} // namespace

SheetPreview::SheetPreview(const BakeController& bakeController, AsyncRenderer& asyncRenderer)
    : m_bakeController(bakeController), m_asyncRenderer(asyncRenderer) {
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::milliseconds(80));
    m_debounceTimer.callOnTimeout(this, &SheetPreview::startBake);
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, [this] {
        ++m_frameIndex;
        emit frameChanged();
    });
    connect(&bakeController, &BakeController::changed, this, &SheetPreview::scheduleBake);
}

void SheetPreview::setActive(bool active) {
    m_active = active;
    m_images.clear();
    m_summary.clear();
    m_frameTimer.stop();
    m_bakeTask.cancel();
    emit frameChanged();
    emit changed();
    scheduleBake();
}

void SheetPreview::setClip(const QString& clip) {
    m_clip = clip;
    scheduleBake();
}

void SheetPreview::scheduleBake() {
    if (!m_active)
        return;
    m_bakeTask.cancel();
    m_busy = true;
    m_debounceTimer.start();
    emit changed();
}

void SheetPreview::startBake() {
    const std::optional<SheetBakeRequest> request = m_bakeController.makeRequest();
    if (!request || !m_active)
        return;
    const auto task = [&asyncRenderer = m_asyncRenderer, bakeRequest = *request,
                       clip = m_clip.isEmpty() ? request->object.clip : m_clip](const CancellationCheck& isCancelled) {
        return bakePreview(bakeRequest, clip, makeAsyncBakeContext(asyncRenderer, isCancelled, [](double) {}));
    };
    m_bakeTask.start(task, [this, fps = request->settings.fps](const Result<PreviewResult>& result) {
        const PreviewResult preview = result.value_or(PreviewResult{.cell = {1, 1}, .pixelsPerUnit = m_pixelsPerUnit});
        std::tie(m_images, m_displayedClip, m_summary, m_cell, m_pixelsPerUnit) =
            std::tie(preview.images, preview.clip, preview.summary, preview.cell, preview.pixelsPerUnit);
        m_blockingError = result ? QString() : formatWithoutFileName(result.error());
        m_busy = false;
        m_frameTimer.start(1000 / fps);
        emit changed();
        emit frameChanged();
    });
}

} // namespace cel
