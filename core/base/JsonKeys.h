#pragma once

#include "core/base/Json.h"

#include <map>

namespace cel {

/// Maps each object type of a format to its allowed keys, separated by spaces. "key:Type" is a member that holds an
/// object of that type, or a list of such objects. The root object's type has the empty name.
using JsonKeys = std::map<QString, QString>;

/// Adds a warning for each key in `json` that `keys` does not allow, and suggests the most similar allowed key.
void warnAboutUnknownKeys(const Json& json, const JsonKeys& keys, Warnings& warnings);

/// Calls `read`. If it throws for a missing key that `warnings` reports as misspelt, throws for the misspelling
/// instead.
void reportMisspellings(const Warnings& warnings, const std::function<void()>& read);

} // namespace cel
