#pragma once

#include "ui/services/AsyncRenderer.h"
#include "ui/services/ExportWriter.h"

namespace cel {

/// The objects that all workspaces share. The owner calls JobQueue::shutDown() before it destroys any controller.
struct Services {
    DocumentStore store;
    NotificationModel notifications;
    AsyncRenderer asyncRenderer;
    JobQueue jobQueue{store, notifications};
    ExportWriter exportWriter{store, jobQueue, notifications};
};

} // namespace cel
