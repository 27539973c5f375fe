#pragma once

#include "render/frame/ReadbackRequest.h"
#include "ui/look/viewport/ViewportModel.h"

namespace cel {

/// Queues requests to read buffers back from the GPU. The viewport's renderer passes each result to a callback.
class ReadbackQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")

public:
    using Callback = std::function<void(const FrameReadback&)>;
    /// The requests that have accumulated since the last frame.
    struct PendingRequests {
        ReadbackLayers layers;
        QRect area; ///< The bounding rectangle of the requested areas.
        std::vector<Callback> callbacks;
        std::optional<RenderRequest> warmUpRequest;
    };

    /// Requests `layers` of the next frame, for the rendered pixels in `area`. `callback` is called on the GUI thread,
    /// in request order, unless rendering fails.
    void requestReadback(const ReadbackLayers& layers, Callback callback, QRect area = ReadbackRequest::entireImage);
    /// Renders `request` without displaying it, to precompile its pipelines.
    void precompilePipelines(const RenderRequest& request);
    /// Moves the pending requests into `target`, after those that it already has. Called by the viewport's renderer.
    void movePendingRequests(PendingRequests& target);

signals:
    /// Emitted when a request is queued, so that the viewport renders a frame.
    void frameRequested();

private:
    PendingRequests m_pendingRequests;
};

/// While active, repeats a readback whenever the viewport changes, at most once every 350 ms.
class ReadbackPoller : public QObject {
public:
    ReadbackPoller(ReadbackQueue& readbackQueue, const ViewportModel& viewportModel, ReadbackLayers layers,
                   ReadbackQueue::Callback callback);
    void setActive(bool active);
    /// Restricts the readbacks to the rendered pixels in `area`, and discards pending results for any other area.
    void setArea(QRect area) { m_area = area; }
    /// Schedules another readback if the poller is active.
    void scheduleReadback();

private:
    bool m_active = false;
    QRect m_area = ReadbackRequest::entireImage;
    QTimer m_throttleTimer;
};

} // namespace cel
