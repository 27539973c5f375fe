#pragma once

#include "core/io/output/OutputPlan.h"
#include "ui/services/DocumentStore.h"
#include "ui/services/JobQueue.h"

namespace cel {

/// Writes exported files in the background. Asks for confirmation before overwriting a file that the user has created
/// or modified.
class ExportWriter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")

public:
    /// The inputs of one export.
    struct ExportRequest {
        std::function<std::vector<OutputSet>()> makeOutputs; ///< Runs on a worker thread.
        bool cancellable = true;
        ConflictPolicy policy{};
    };

    ExportWriter(const DocumentStore& store, JobQueue& jobQueue, NotificationModel& notifications)
        : m_store(store), m_jobQueue(jobQueue), m_notifications(notifications) {}

    /// Queues a job that builds the outputs of `request` and writes them.
    void enqueueExport(const ExportRequest& request);
    void enqueueExport(const std::vector<OutputSet>& outputs);
    /// Resumes the pending exports after conflictsFound(). Overwrites the conflicting files if `replace` is true, and
    /// keeps them otherwise.
    Q_INVOKABLE void resolveConflicts(bool replace);
    /// Discards the exports that wait for resolveConflicts().
    Q_INVOKABLE void cancelPendingExports();

signals:
    /// `names` lists the user's files in all pending exports. No file of those exports has been written yet.
    void conflictsFound(const QStringList& names);

private:
    const DocumentStore& m_store;
    JobQueue& m_jobQueue;
    NotificationModel& m_notifications;
    std::vector<ExportRequest> m_pendingRequests;
    QStringList m_conflictingNames;
};

} // namespace cel
