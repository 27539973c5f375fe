#pragma once

#include "core/io/assets/FieldTable.h"
#include "core/sprite/UvLayout.h"

namespace cel {

/// The field table of a UV layout, which projects and lookup sheets share.
void transferUvLayout(FieldTable& table, UvLayout& layout);

Json uvLayoutToJson(UvLayout layout);
/// Throws if `json` is invalid.
UvLayout uvLayoutFromJson(const Json& json);

} // namespace cel
