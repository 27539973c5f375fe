#pragma once

#include "core/scene/Scene.h"

#include <map>

namespace cel {

/// Identifies a node of a scene object by the object's name and the node's index. The index -1 is the whole object.
using SceneNodeKey = std::pair<QString, int>;

/// Returns the world position of each free-standing copy in `scene`. A copy is a static object whose file another
/// object has too, or else a node whose mesh another node of its model has. It is free-standing if it touches only what
/// it stands on, so that moving it by a fraction of a pixel opens no gap, as it would between tiles.
std::map<SceneNodeKey, glm::dvec3> findFreeStandingCopies(const Scene& scene);

} // namespace cel
