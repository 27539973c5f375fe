#pragma once

#include "core/base/CancellationCheck.h"
#include "core/scene/Model.h"

#include <memory>

namespace cel {

/// Returns the supported model file extensions, in lower case and without the dot.
QStringList getModelExtensions();
/// Returns whether `path` has a supported model file extension.
bool isModelFile(const QString& path);

/// Imports the model at `path` in a `celsmith-import` subprocess, so that a file that crashes or hangs the importer
/// only causes an Error. Blocks, and may be called from any thread.
std::shared_ptr<const Model> loadModel(const QString& path, const CancellationCheck& isCancelled = {});

} // namespace cel
