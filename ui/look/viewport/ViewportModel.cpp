#include "ui/look/viewport/ViewportModel.h"

#include "core/base/TextFormatting.h"

namespace cel {

ViewportModel::ViewportModel(DocumentStore& store, const ClipPlayback& playback) : m_store(store) {
    connect(&store, &DocumentStore::documentReplaced, this, &ViewportModel::resetView);
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.scene || changes.activeLook || changes.resolution || changes.sprites)
            refresh();
    });
    connect(&playback, &ClipPlayback::timeChanged, this, [this, &playback] {
        m_time = playback.time();
        refresh();
    });
    m_transitionTimer.setInterval(std::chrono::milliseconds(16));
    m_transitionTimer.callOnTimeout(this, &ViewportModel::advanceCameraTransition);
    refresh();
}

void ViewportModel::editOverrides(const std::function<void(PreviewOverrides&)>& modify) {
    modify(m_overrides);
    refresh();
}

void ViewportModel::refresh() {
    // A change to the look's camera must be visible, so it resets the user's orbit or zoom.
    CameraOverride& view = m_overrides.camera;
    const CameraParams& before = documentRequest().look.camera;
    const CameraParams& after = m_store.look().camera;
    if (before.yaw != after.yaw || before.pitch != after.pitch)
        view.angles.reset();
    if (before.pixelsPerUnit != after.pixelsPerUnit)
        view.zoom = 1;
    const bool savedViewsDiffer = before.views != after.views;
    const std::shared_ptr<const SceneBounds> heldBounds = mustHoldCamera() ? documentRequest().sceneBounds : nullptr;

    RenderRequest updated = evaluateScene(m_store.document(), m_time, m_overrides, &m_cache);
    if (heldBounds) { // The look's camera frames the scene, so the zoom and pan must cancel its movement.
        const Camera heldCamera = makeCamera(*heldBounds);
        view.zoom *= heldCamera.pixelsPerUnit / makeCamera(*updated.sceneBounds).pixelsPerUnit;
        view.zoom = std::abs(view.zoom - 1) < 1e-9 ? 1 : view.zoom;
        view.targetOffset += heldCamera.anchor - makeCamera(*updated.sceneBounds).anchor;
        updated = evaluateScene(m_store.document(), m_time, m_overrides, &m_cache);
    }
    if (updated == m_displayedRequest)
        return;
    m_displayedRequest = std::move(updated);
    m_camera = m_displayedRequest.camera();
    if (savedViewsDiffer)
        emit savedViewsChanged();
    emit changed();
}

bool ViewportModel::mustHoldCamera() const {
    const Scene& scene = m_store.document().scene;
    const auto countMissing = [](const Scene& candidate) {
        return std::ranges::count_if(candidate.objects, &SceneObject::isMissing);
    };
    // A relinked model releases the camera, because the view was set for the complete scene.
    return (m_overrides.camera != CameraOverride() || m_store.isInUndoGroup()) && scene != documentRequest().scene &&
           countMissing(scene) == countMissing(documentRequest().scene);
}

Camera ViewportModel::makeCamera(const SceneBounds& bounds) const {
    return {documentRequest().look, bounds, documentRequest().size, m_overrides.camera};
}

bool ViewportModel::isDebugViewDisabled() const {
    static const std::map<DebugView, QString> enablingKeys{{DebugView::Shadow, u"shadow.enabled"_s},
                                                           {DebugView::Sun, u"shadow.enabled"_s},
                                                           {DebugView::Occlusion, u"ao.enabled"_s},
                                                           {DebugView::Reflections, u"reflections.enabled"_s},
                                                           {DebugView::Mask, u"pixelate.mode"_s}};
    const auto match = enablingKeys.find(m_displayedRequest.debugView);
    const auto isOff = [&](ObjectCategory category) {
        const Json value = LookKey(getCategoryName(category), requireParam(match->second)).read(renderRequest().look);
        return value == false || value == "off";
    };
    return match != enablingKeys.end() && isOff(ObjectCategory::Background) && isOff(ObjectCategory::Character);
}

void ViewportModel::setView(const CameraOverride& view) {
    editOverrides([&](PreviewOverrides& overrides) { overrides.camera = view; });
}

void ViewportModel::setDebugView(int debugView) {
    editOverrides([&](PreviewOverrides& overrides) { overrides.debugView = DebugView(debugView); });
}

void ViewportModel::setSize(QSize size, double pixelRatio) {
    m_pixelRatio = pixelRatio;
    if (std::exchange(m_overrides.viewportSize, size) == size)
        return;
    refresh();
    emit changed();
}

QRectF ViewportModel::imageRect() const {
    const DisplayOptions& options = m_displayedRequest.displayOptions;
    return options.scale > 0 ? QRect(options.origin, renderedSize() * pixelScale()) : QRect({}, size());
}

glm::dvec2 ViewportModel::getPixelAt(QPointF point) const {
    const QPointF local = (point - m_displayedRequest.displayOptions.origin) / pixelScale();
    return glm::dvec2(local.x(), local.y()) + m_camera.panRemainder;
}

QPoint ViewportModel::getIntegerPixelAt(QPointF point) const {
    const glm::ivec2 pixel = glm::floor(getPixelAt(point + QPointF(0.01, 0.01)));
    return {pixel.x, pixel.y};
}

QPointF ViewportModel::mapPixelToPoint(glm::dvec2 pixel) const {
    const glm::dvec2 local = (pixel - m_camera.panRemainder) * double(pixelScale());
    return QPointF(local.x, local.y) + m_displayedRequest.displayOptions.origin;
}

void ViewportModel::orbit(double yaw, double pitch) {
    const double newPitch = std::clamp(m_camera.pitch + pitch, -90.0, 90.0);
    m_overrides.camera.angles = {std::remainder(m_camera.yaw + yaw, 360), newPitch};
    refresh();
}

void ViewportModel::pan(QPointF delta) {
    const glm::dvec3 viewDelta = glm::dvec3(-delta.x(), delta.y(), 0) / (m_camera.pixelsPerUnit * pixelScale());
    editOverrides([&](PreviewOverrides& overrides) { overrides.camera.targetOffset += m_camera.axes * viewDelta; });
}

void ViewportModel::zoom(double factor, QPointF point) {
    const double newZoom = std::clamp(m_overrides.camera.zoom * factor, 1.0 / 256, 256.0);
    const QPointF centerOffset = point - m_displayedRequest.displayOptions.origin -
                                 QPointF(m_camera.center().x, m_camera.center().y) * pixelScale();
    pan(centerOffset * (m_overrides.camera.zoom / newZoom - 1));
    m_overrides.camera.zoom = std::abs(newZoom - 1) < 1e-9 ? 1 : newZoom;
    refresh();
}

void ViewportModel::frameScene() {
    Look fittedLook = documentRequest().look;
    fittedLook.camera.yaw = m_camera.yaw;
    fittedLook.camera.pitch = m_camera.pitch;
    fittedLook.camera.pixelsPerUnit = 0;
    const SceneBounds& bounds = *documentRequest().sceneBounds;
    const Camera fittedCamera(fittedLook, bounds, documentRequest().size);
    m_overrides.camera = {.angles = m_overrides.camera.angles};
    m_overrides.camera.zoom = fittedCamera.pixelsPerUnit / makeCamera(bounds).pixelsPerUnit;
    m_overrides.camera.targetOffset = fittedCamera.anchor - makeCamera(bounds).anchor;
    refresh();
}

void ViewportModel::storeViewInLook() {
    const Camera camera = m_camera;
    const bool zoomed = m_overrides.camera.zoom != 1;
    m_store.edit(tr("Keep view"), [&](Document& document) {
        CameraParams& params = document.look().camera;
        params.yaw = std::round(camera.yaw);
        params.pitch = std::round(camera.pitch);
        if (zoomed)
            params.pixelsPerUnit = std::min(roundToSignificantDigits(camera.pixelsPerUnit, 3), 1e9);
    });
    resetView(); // A look stores no pan, so this makes the viewport match the stored camera.
}

void ViewportModel::startCameraTransition() {
    m_overrides.cameraTransition = CameraTransition{{m_camera.yaw, m_camera.pitch}};
    m_transitionClock.start();
    m_transitionTimer.start();
    resetView();
}

void ViewportModel::advanceCameraTransition() {
    const double seconds = double(m_transitionClock.elapsed()) / 1000;
    if (m_overrides.cameraTransition && seconds < m_store.look().camera.glideSeconds) {
        m_overrides.cameraTransition->elapsedSeconds = seconds;
    } else {
        m_overrides.cameraTransition.reset();
        m_transitionTimer.stop();
    }
    refresh();
}

QStringList ViewportModel::savedViews() const {
    return m_store.look().camera.views | std::views::transform(&SavedView::name) | std::ranges::to<QStringList>();
}

void ViewportModel::saveView(const QString& name) {
    if (name.trimmed().isEmpty())
        return;
    m_store.edit(tr("Save view"), [&](Document& document) {
        SavedViews& views = document.look().camera.views;
        const qsizetype index = savedViews().indexOf(name.trimmed());
        (index < 0 ? views.emplace_back() : views[index]) =
            SavedView{name.trimmed(), std::round(m_camera.pitch), std::round(m_camera.yaw)};
    });
}

void ViewportModel::goToView(int index) {
    const SavedView view = m_store.look().camera.views.at(index);
    startCameraTransition();
    m_store.edit(view.name, [&](Document& document) {
        document.look().camera.pitch = view.pitch;
        document.look().camera.yaw = view.yaw;
    });
}

void ViewportModel::removeView(int index) {
    m_store.edit(tr("Remove view"), [&](Document& document) {
        SavedViews& views = document.look().camera.views;
        views.erase(views.begin() + index);
    });
}

} // namespace cel
