#pragma once

#include "core/scene/Model.h"

namespace cel {

/// Returns the Error for a damaged model file. `reason` describes the damage.
Error makeDamagedModelError(const QString& reason);

/// Throws Error unless every index in `model` is in range and every number is finite, so that later code needs no
/// checks.
void validateModel(const Model& model);

} // namespace cel
