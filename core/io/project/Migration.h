#pragma once

#include "core/base/Json.h"

namespace cel {

/// Converts the JSON of a file from one format version to the next.
using MigrationStep = void (*)(Json& json);

/// Returns the steps of the project format. The step at index i converts version i + 1.
std::span<const MigrationStep> getProjectMigrations();

/// Returns the version that projects are saved in. Adding a migration step increments it.
inline int getProjectVersion() {
    return int(getProjectMigrations().size()) + 1;
}

/// Converts `json` from `fromVersion` to the version that the last of `steps` produces, and sets its "version".
void migrateProject(Json& json, int fromVersion, std::span<const MigrationStep> steps = getProjectMigrations());

} // namespace cel
