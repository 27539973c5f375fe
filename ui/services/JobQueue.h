#pragma once

#include "core/base/CancellationCheck.h"
#include "ui/services/DocumentStore.h"
#include "ui/services/NotificationModel.h"

#include <QFuture>
#include <QThreadPool>

#include <deque>

namespace cel {

/// Runs long operations on two worker threads, and reports their errors as notifications. The interactive thread runs
/// reloads, and the batch thread runs all other jobs. Results are delivered in the order of enqueue(), except that a
/// reload overtakes bakes and writes.
class JobQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Label of the oldest job; empty if the queue is idle.
    Q_PROPERTY(QString currentLabel READ currentLabel NOTIFY changed)
    /// From 0 to 1; negative if the running job reports no progress.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressChanged)

public:
    /// Determines a job's thread, and which jobs may overtake it.
    enum class Type : uint8_t {
        Edit,   ///< Its result may contain a linked file's content, so no later job overtakes it.
        Bake,   ///< Reads a copy of the document. Its result is merged into the document as it is by then.
        Write,  ///< Only writes files, so it outlives its project.
        Reload, ///< Reads a linked file, on the interactive thread.
    };

    JobQueue(DocumentStore& store, NotificationModel& notifications);
    ~JobQueue() override { shutDown(); }
    Q_DISABLE_COPY_MOVE(JobQueue)

    /// Queues `task`, which receives a CancellationCheck to poll. Unless `task` fails or is cancelled, `onFinished`
    /// receives its result on the GUI thread. That call is deferred while an undo group is open, because the stroke or
    /// drag in progress would overwrite the callback's edits.
    /// Cancelling the returned future cancels the job.
    template <class Task, class Callback>
    QFuture<void> enqueue(const QString& label, const Task& task, const Callback& onFinished, Type type = Type::Edit) {
        return startJob(label, type, [task, onFinished](const CancellationCheck& isCancelled) -> Completion {
            return [onFinished, result = task(isCancelled)] { onFinished(result); };
        });
    }

    /// Sets the progress to `fraction`, from 0 to 1. Called by a task on the batch thread.
    void reportProgress(double fraction);

    /// Cancels the oldest job.
    Q_INVOKABLE void cancelCurrentJob();
    /// Cancels all jobs except those of the type `Write`.
    void cancelProjectJobs();
    /// Cancels all jobs, blocks until their tasks have returned, and discards the results. A task that ignores its
    /// CancellationCheck runs to completion, even if it has not started yet.
    void shutDown();
    [[nodiscard]] QString currentLabel() const { return m_queue.empty() ? QString() : m_queue.front().label; }

signals:
    void changed();
    void progressChanged();

private:
    using Completion = std::function<void()>; ///< Delivers a task's result on the GUI thread.
    struct Job {
        QString label;
        Type type;
        QFuture<Completion> future;
    };

    QFuture<void> startJob(const QString& label, Type type, std::function<Completion(const CancellationCheck&)> task);
    /// Returns the finished job whose result is next in order, or the queue's end if there is none.
    std::deque<Job>::iterator findCompletableJob();
    /// Dequeues the finished jobs in order and runs their callbacks, unless an undo group is open.
    void completeFinishedJobs();

    DocumentStore& m_store;
    NotificationModel& m_notifications;
    std::deque<Job> m_queue;
    double m_progress = -1;
    QThreadPool m_interactiveThread;
    QThreadPool m_batchThread;
};

} // namespace cel
