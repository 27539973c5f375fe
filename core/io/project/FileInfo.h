#pragma once

#include "core/base/Json.h"

namespace cel {

/// Returns a JSON summary of the file at `path`, with "kind" as the first key. Throws Error if the file cannot be read.
Json describeFile(const QString& path);

} // namespace cel
