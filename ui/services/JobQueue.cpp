#include "ui/services/JobQueue.h"

#include <QPromise>

namespace cel {

JobQueue::JobQueue(DocumentStore& store, NotificationModel& notifications)
    : m_store(store), m_notifications(notifications) {
    m_interactiveThread.setMaxThreadCount(1);
    m_batchThread.setMaxThreadCount(1);
    connect(&store, &DocumentStore::undoGroupEnded, this, &JobQueue::completeFinishedJobs, Qt::QueuedConnection);
    connect(&store, &DocumentStore::documentReplaced, this, &JobQueue::completeFinishedJobs, Qt::QueuedConnection);
}

QFuture<void> JobQueue::startJob(const QString& label, Type type,
                                 std::function<Completion(const CancellationCheck&)> task) {
    Q_ASSERT(thread()->isCurrentThread());
    const auto promise = std::make_shared<QPromise<Completion>>();
    promise->start();
    m_queue.emplace_back(label, type, promise->future());
    (type == Type::Reload ? m_interactiveThread : m_batchThread).start([=, this, runTask = std::move(task)] {
        try {
            Result<Completion> result = tryInvoke([&] { return runTask([promise] { return promise->isCanceled(); }); });
            if (!result)
                result = [this, error = result.error()] { m_notifications.showError(error); };
            promise->addResult(std::move(*result));
        } catch (const CancellationError&) {
            promise->future().cancel();
        }
        if (type != Type::Reload)
            reportProgress(-1); // Queued after the task's own reports.
        promise->finish();
        QMetaObject::invokeMethod(this, &JobQueue::completeFinishedJobs, Qt::QueuedConnection);
    });
    emit changed();
    return QFuture<void>(promise->future());
}

void JobQueue::reportProgress(double fraction) {
    QMetaObject::invokeMethod(this, [this, fraction] {
        m_progress = fraction;
        emit progressChanged();
    });
}

void JobQueue::cancelCurrentJob() {
    if (!m_queue.empty())
        m_queue.front().future.cancel();
}

void JobQueue::cancelProjectJobs() {
    for (Job& job : m_queue)
        if (job.type != Type::Write)
            job.future.cancel();
}

void JobQueue::shutDown() {
    for (Job& job : std::exchange(m_queue, {}))
        job.future.cancel();
    m_interactiveThread.waitForDone();
    m_batchThread.waitForDone();
}

std::deque<JobQueue::Job>::iterator JobQueue::findCompletableJob() {
    if (m_queue.empty() || m_queue.front().future.isFinished())
        return m_queue.begin();
    const auto next =
        std::ranges::find_if(m_queue, [](const Job& job) { return job.type != Type::Bake && job.type != Type::Write; });
    return next != m_queue.end() && next->type == Type::Reload && next->future.isFinished() ? next : m_queue.end();
}

void JobQueue::completeFinishedJobs() {
    for (auto job = findCompletableJob(); job != m_queue.end() && !m_store.isInUndoGroup();
         job = findCompletableJob()) {
        QFuture<Completion> future = job->future;
        m_queue.erase(job);
        if (!future.isCanceled())
            m_notifications.runReportingErrors(future.takeResult());
        emit changed();
    }
}

} // namespace cel
