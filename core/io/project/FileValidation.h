#pragma once

#include "core/base/Error.h"

namespace cel {

/// Returns the errors and warnings for the file at `path`, of any supported type, and for the files that it references.
Warnings validateFile(const QString& path);

} // namespace cel
