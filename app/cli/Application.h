#pragma once

#include "render/rhi/Device.h"

#include <QCoreApplication>

namespace cel::cli {

/// Stores argv[0] for startQt().
void setProgramPath(char* path);

/// Creates the Qt application object: a GUI application for a command that renders with `backend`, or else a core
/// application.
std::unique_ptr<QCoreApplication> startQt(std::optional<Backend> backend = std::nullopt);

} // namespace cel::cli
