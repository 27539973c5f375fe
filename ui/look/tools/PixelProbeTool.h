#pragma once

#include "ui/common/Tool.h"
#include "ui/look/tools/ViewportToolDependencies.h"
#include "ui/look/viewport/ReadbackQueue.h"

#include <QColor>

namespace cel {

/// One row of the probe's result.
struct ProbeRow {
    Q_GADGET
    QML_VALUE_TYPE(probeRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    /// Transparent if the row has no colour.
    Q_PROPERTY(QColor color MEMBER color CONSTANT)
    /// Whether the row's effect is disabled or did not affect this pixel.
    Q_PROPERTY(bool inactive MEMBER inactive CONSTANT)

public:
    QString label;
    QString text;
    bool inactive = false;
    QColor color = Qt::transparent;
    bool operator==(const ProbeRow&) const = default;
};

/// Explains the colour of one pixel from the renderer's intermediate buffers. It updates with the image until it is
/// closed.
class PixelProbeTool : public Tool {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Empty while the probe is closed.
    Q_PROPERTY(QList<cel::ProbeRow> rows MEMBER m_rows NOTIFY changed)
    /// The probed pixel, in rendered pixels.
    Q_PROPERTY(QPoint pixel MEMBER m_pixel NOTIFY changed)
    /// The bounds of the probed pixel, in the viewport's device pixels.
    Q_PROPERTY(QRectF pixelRect READ pixelRect NOTIFY pixelRectChanged)

public:
    explicit PixelProbeTool(const ViewportToolDependencies& dependencies);

    [[nodiscard]] QRectF pixelRect() const;
    /// Starts to probe the pixel at `pointer`.
    void click(const PointerEvent& pointer) override;
    Q_INVOKABLE void close();

signals:
    void changed();
    void pixelRectChanged();

private:
    /// The rows for the object, material and lighting at `pixel`.
    static QList<ProbeRow> describeSurface(const FrameReadback& readback, QPoint pixel);
    /// The rows for each edge detector at `pixel`.
    static QList<ProbeRow> describeEdges(const FrameReadback& readback, QPoint pixel);
    /// All rows for `displayedPixel`, in pipeline order.
    static QList<ProbeRow> describePixel(const FrameReadback& readback, QPoint displayedPixel);

    const ViewportModel& m_viewportModel;
    ReadbackPoller m_poller;
    bool m_open = false;
    QPoint m_pixel;
    QList<ProbeRow> m_rows;
};

} // namespace cel
