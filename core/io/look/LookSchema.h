#pragma once

#include "core/base/Json.h"

namespace cel {

/// Returns the JSON Schema (draft 2020-12) of a look file.
Json buildLookSchema();

} // namespace cel
