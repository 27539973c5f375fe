#pragma once

#include "core/base/Files.h"
#include "core/evaluation/RenderRequest.h"

namespace cel {

/// Encodes the look of `request` as a game loads it, with its schema in the same directory. An automatic
/// `camera.pixelsPerUnit` is resolved for the request's size; the camera override is omitted. Includes the environment
/// cube map if metal or reflections use it, or if `forceCubeMap` is set, for a game that may enable them later.
std::vector<OutputFile> encodeLookFiles(const RenderRequest& request, const QString& lookPath,
                                        bool forceCubeMap = false);

/// Returns true if the switch `key` is on in `look` or in any of its states, for either object category.
bool isEnabledInAnyState(const Look& look, const QString& key);

/// Returns "NAME.look.json".
QString getLookFileName(const Look& look);

} // namespace cel
