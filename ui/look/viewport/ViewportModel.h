#pragma once

#include "core/evaluation/SceneEvaluation.h"
#include "ui/look/scene/ClipPlayback.h"

#include <QRectF>

namespace cel {

/// The viewport's render request: the document at the current time, with the user's orbit, zoom and pan. Points and
/// distances are in the viewport's device pixels.
class ViewportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// A DebugView value.
    Q_PROPERTY(int debugView READ debugView WRITE setDebugView NOTIFY changed)
    /// Whether `debugView` shows the buffer of a disabled effect.
    Q_PROPERTY(bool isDebugViewDisabled READ isDebugViewDisabled NOTIFY changed)
    Q_PROPERTY(QSize size READ size NOTIFY changed)
    /// The image size after upscaling by the look's pixel scale.
    Q_PROPERTY(QSize upscaledSize READ upscaledSize NOTIFY changed)
    /// The displayed image's bounds, which may extend beyond the viewport.
    Q_PROPERTY(QRectF imageRect READ imageRect NOTIFY changed)
    /// The image size in rendered pixels.
    Q_PROPERTY(QSize renderedSize READ renderedSize NOTIFY changed)
    /// Device pixels per rendered pixel.
    Q_PROPERTY(int pixelScale READ pixelScale NOTIFY changed)
    /// Whether the user has orbited or zoomed away from the look's camera.
    Q_PROPERTY(bool differsFromLook READ differsFromLook NOTIFY changed)
    Q_PROPERTY(QStringList savedViews READ savedViews NOTIFY savedViewsChanged)

public:
    /// The debug views that QML refers to by name.
    enum class NamedDebugView : uint8_t {
        Final = int(DebugView::Final),
        EdgeDetectors = int(DebugView::EdgeDetectors),
        Mask = int(DebugView::Mask)
    };
    Q_ENUM(NamedDebugView)

    ViewportModel(DocumentStore& store, const ClipPlayback& playback);

    /// The request that is displayed, with the skins and all overrides applied.
    [[nodiscard]] const RenderRequest& renderRequest() const { return m_displayedRequest; }
    [[nodiscard]] const Camera& camera() const { return m_camera; }
    /// The document from the user's camera, without skins, states, play mode or any other preview.
    [[nodiscard]] const RenderRequest& documentRequest() const { return m_cache.documentRequest; }
    /// Applies `modify` to the overrides, and emits changed() if the displayed request then differs.
    void editOverrides(const std::function<void(PreviewOverrides&)>& modify);

    [[nodiscard]] int debugView() const { return int(m_overrides.debugView); }
    [[nodiscard]] QSize size() const { return m_overrides.viewportSize; }
    [[nodiscard]] QSize upscaledSize() const { return documentRequest().size; }
    [[nodiscard]] QRectF imageRect() const;
    /// Device pixels per logical pixel.
    [[nodiscard]] double pixelRatio() const { return m_pixelRatio; }
    [[nodiscard]] QSize renderedSize() const { return {m_camera.size.x, m_camera.size.y}; }
    [[nodiscard]] int pixelScale() const {
        return m_displayedRequest.displayOptions.scale > 0 ? m_displayedRequest.displayOptions.scale : m_camera.scale;
    }
    [[nodiscard]] bool differsFromLook() const { return m_overrides.camera.angles || m_overrides.camera.zoom != 1; }
    [[nodiscard]] bool isDebugViewDisabled() const;

    /// Replaces the user's orbit, zoom and pan.
    void setView(const CameraOverride& view);
    void setDebugView(int debugView);
    void setSize(QSize size, double pixelRatio);

    /// Maps `point` to rendered pixel coordinates.
    [[nodiscard]] glm::dvec2 getPixelAt(QPointF point) const;
    [[nodiscard]] QPoint getIntegerPixelAt(QPointF point) const;
    /// Maps rendered pixel coordinates to a point in the viewport.
    [[nodiscard]] QPointF mapPixelToPoint(glm::dvec2 pixel) const;
    /// Converts `length` from logical pixels to rendered pixels.
    [[nodiscard]] double toRenderedPixels(double length) const { return length * m_pixelRatio / pixelScale(); }
    /// Adds `yaw` and `pitch`, in degrees, to the camera's angles.
    Q_INVOKABLE void orbit(double yaw, double pitch);
    Q_INVOKABLE void pan(QPointF delta);
    /// Zooms the camera by `factor`, keeping the scene position under `point` in place.
    Q_INVOKABLE void zoom(double factor, QPointF point);
    /// Zooms and pans to fit the whole scene, at the current angles.
    Q_INVOKABLE void frameScene();
    /// Restores the look's camera.
    Q_INVOKABLE void resetView() { setView({}); }
    /// Writes the current angles and zoom into the look's camera.
    Q_INVOKABLE void storeViewInLook();

    /// Starts to interpolate from the current angles to the look's, over `camera.glide` seconds. Call this before
    /// changing the look's angles.
    void startCameraTransition();
    [[nodiscard]] QStringList savedViews() const;
    /// Saves the current angles as the view `name`, replacing any view with that name.
    Q_INVOKABLE void saveView(const QString& name);
    Q_INVOKABLE void goToView(int index);
    Q_INVOKABLE void removeView(int index);

signals:
    void changed();
    void savedViewsChanged();

private:
    /// Evaluates the document, and emits changed() if the displayed request differs.
    void refresh();
    /// Whether the camera must stay in place although the scene differs from the last evaluated one.
    [[nodiscard]] bool mustHoldCamera() const;
    /// Returns the camera of documentRequest() for `bounds`, with the current camera override.
    [[nodiscard]] Camera makeCamera(const SceneBounds& bounds) const;
    void advanceCameraTransition();

    DocumentStore& m_store;
    double m_pixelRatio = 1;
    double m_time = 0;
    PreviewOverrides m_overrides;
    EvaluationCache m_cache;
    RenderRequest m_displayedRequest;
    Camera m_camera;
    QElapsedTimer m_transitionClock;
    QTimer m_transitionTimer;
};

} // namespace cel
