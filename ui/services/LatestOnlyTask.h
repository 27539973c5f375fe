#pragma once

#include "core/base/CancellationCheck.h"
#include "core/base/Error.h"

#include <QThreadPool>

#include <atomic>

namespace cel {

/// Runs one task at a time on a worker thread, and delivers only the result of the task that was started last.
class LatestOnlyTask : public QObject {
public:
    LatestOnlyTask() { m_threadPool.setMaxThreadCount(1); }
    /// Cancels the running task, and blocks until it returns.
    ~LatestOnlyTask() override { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestOnlyTask)

    /// Cancels the previous task and queues `task`, which receives a CancellationCheck to poll. Unless `task` is
    /// cancelled, `onFinished` receives its Result on this object's thread.
    template <class Task, class Callback>
    void start(const Task& task, const Callback& onFinished) {
        const CancellationCheck isCancelled = [this, generation = ++m_generation] {
            return m_generation != generation;
        };
        m_threadPool.start([this, task, onFinished, isCancelled] {
            if (isCancelled())
                return;
            try {
                QMetaObject::invokeMethod(
                    this, [onFinished, isCancelled, result = tryInvoke([&] { return task(isCancelled); })] {
                        if (!isCancelled())
                            onFinished(result);
                    });
            } catch (const CancellationError&) {
                return; // A cancelled task has no result to deliver.
            }
        });
    }

    /// Cancels the current task, and discards its result if that has not been delivered yet.
    void cancel() { ++m_generation; }

private:
    std::atomic<int> m_generation = 0;
    QThreadPool m_threadPool;
};

} // namespace cel
