#pragma once

#include "ui/look/viewport/ViewportModel.h"

namespace cel {

/// The game resolution, and the magnification of rendered pixels, which does not change the camera. Points and
/// distances are in the viewport's device pixels.
class DisplayZoom : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Empty if the image fills the viewport.
    Q_PROPERTY(QSize resolution READ resolution WRITE setResolution NOTIFY changed)
    Q_PROPERTY(bool hasFixedResolution READ hasFixedResolution NOTIFY changed)
    Q_PROPERTY(bool gridVisible MEMBER m_gridVisible NOTIFY changed)

public:
    DisplayZoom(DocumentStore& store, ViewportModel& viewportModel);

    [[nodiscard]] QSize resolution() const { return m_store.document().resolution; }
    [[nodiscard]] bool hasFixedResolution() const { return !resolution().isEmpty(); }
    void setResolution(QSize resolution);
    /// Parses a resolution such as "320x180" and applies it. Returns false if `text` is not a valid resolution.
    Q_INVOKABLE bool setResolutionFromText(const QString& text);
    /// Highlights the pixels that have `color`, or none for nullopt.
    void setHighlightColor(std::optional<Rgb> color);

    /// Changes the magnification by `wheelSteps`, keeping the pixel under `point` in place.
    Q_INVOKABLE void zoom(double wheelSteps, QPointF point);
    /// Moves the image by `delta`. Returns false, and does nothing, if the whole image is visible.
    Q_INVOKABLE bool pan(QPointF delta);
    Q_INVOKABLE void reset();

signals:
    void changed();

private:
    /// Writes the display options into the viewport's overrides.
    void publishOptions();

    DocumentStore& m_store;
    ViewportModel& m_viewportModel;
    int m_scale = 0; ///< 0 selects computeDefaultDisplayScale().
    QPointF m_origin;
    double m_pendingWheelSteps = 0; ///< Fractional wheel steps, accumulated from a touchpad.
    bool m_gridVisible = false;
    std::optional<Rgb> m_highlightColor;
};

} // namespace cel
