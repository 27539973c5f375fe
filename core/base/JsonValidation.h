#pragma once

#include "core/base/Json.h"

#include <functional>

namespace cel {

/// Returns all errors and warnings that `read` reports for `json`. Since `read` stops at its first Error, the invalid
/// value is removed and `read` is called again until it succeeds. Locations refer to the original `json`.
Warnings collectDiagnostics(const Json& json, const std::function<void(const Json&, Warnings&)>& read);

/// The number of diagnostics after which collectDiagnostics() stops.
inline constexpr size_t maxDiagnosticCount = 100;

} // namespace cel
