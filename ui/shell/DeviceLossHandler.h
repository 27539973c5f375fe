#pragma once

class QQuickWindow;

namespace cel {

class AppContext;

/// Notifies the user when `window` loses its graphics device, which Qt Quick then recreates. If recreation fails,
/// autosaves the document for recovery at the next start, and exits.
void installDeviceLossHandler(QQuickWindow& window, AppContext& app);

} // namespace cel
