#pragma once

#include "core/scene/Model.h"

#include <QIODevice>

namespace cel {

/// Serializes `result` to `device`, for the worker's parent process. Both processes are the same build, so trivially
/// copyable structs are written as raw bytes.
void writeImportResult(const Result<Model>& result, QIODevice& device);

/// Deserializes the output of writeImportResult(). Returns the model, or throws the worker's Error.
Model readImportResult(const QByteArray& bytes);

} // namespace cel
