#pragma once

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Limits.h"

namespace cel {

/// Reads and parses the JSON file at `path`. Throws if it is unreadable, invalid or larger than limits::textBytes.
inline Json loadJson(const QString& path) {
    return parseJson(readFile(path, limits::textBytes));
}

} // namespace cel
