#include "ui/look/viewport/ReadbackQueue.h"

namespace cel {

void ReadbackQueue::requestReadback(const ReadbackLayers& layers, Callback callback, QRect area) {
    m_pendingRequests.area |= area;
    m_pendingRequests.layers.insert(layers.begin(), layers.end());
    m_pendingRequests.callbacks.push_back(std::move(callback));
    emit frameRequested();
}

void ReadbackQueue::precompilePipelines(const RenderRequest& request) {
    m_pendingRequests.warmUpRequest = request;
    emit frameRequested();
}

void ReadbackQueue::movePendingRequests(PendingRequests& target) {
    PendingRequests source = std::exchange(m_pendingRequests, {});
    target.layers.merge(source.layers);
    target.area |= source.area;
    target.callbacks.append_range(source.callbacks);
    if (source.warmUpRequest)
        target.warmUpRequest = std::move(source.warmUpRequest);
}

ReadbackPoller::ReadbackPoller(ReadbackQueue& readbackQueue, const ViewportModel& viewportModel, ReadbackLayers layers,
                               ReadbackQueue::Callback callback) {
    m_throttleTimer.setSingleShot(true);
    m_throttleTimer.callOnTimeout(
        this, [this, &readbackQueue, layers = std::move(layers), callback = std::move(callback)] {
            const auto deliverIfCurrent = [this, callback, area = m_area](const FrameReadback& readback) {
                if (area == m_area)
                    callback(readback);
            };
            readbackQueue.requestReadback(layers, deliverIfCurrent, m_area);
        });
    connect(&viewportModel, &ViewportModel::changed, this, &ReadbackPoller::scheduleReadback);
}

void ReadbackPoller::setActive(bool active) {
    if (!std::exchange(m_active, active) && active)
        m_throttleTimer.start(0);
}

void ReadbackPoller::scheduleReadback() {
    if (m_active && !m_throttleTimer.isActive())
        m_throttleTimer.start(std::chrono::milliseconds(350));
}

} // namespace cel
