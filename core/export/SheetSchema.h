#pragma once

#include "core/base/Json.h"

namespace cel {

/// Returns the JSON Schema of the metadata file of a sprite sheet or a lookup sheet.
Json makeSheetSchema();

} // namespace cel
