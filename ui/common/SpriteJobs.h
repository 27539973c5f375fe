#pragma once

#include "ui/services/JobQueue.h"

namespace cel {

/// Maximum pixel count, over all frames, that is processed synchronously on the GUI thread.
constexpr qint64 maxSynchronousPixelCount = 2'000'000;

/// Whether `sprite` has too many pixels to process on the GUI thread.
inline bool isLargeSprite(const Sprite& sprite) {
    return qint64(sprite.frameCount()) * sprite.frameSize().width() * sprite.frameSize().height() >
           maxSynchronousPixelCount;
}

/// Calls `task` with `sprite` and passes the result to `onFinished`: synchronously, or as the job `label` if the sprite
/// is large. Exceptions from either are reported to `notifications`.
template <class Task, class Callback>
void runSpriteTask(const Sprite& sprite, JobQueue& jobQueue, NotificationModel& notifications, const QString& label,
                   const Task& task, const Callback& onFinished) {
    if (isLargeSprite(sprite)) {
        const auto copy = std::make_shared<const Sprite>(sprite);
        jobQueue.enqueue(label, [task, copy](const CancellationCheck&) { return task(*copy); }, onFinished);
    } else {
        notifications.runReportingErrors([&] { onFinished(task(sprite)); });
    }
}

} // namespace cel
