#pragma once

#include "core/scene/Scene.h"

namespace cel {

/// Encodes the model of `object` as binary glTF, whatever its source format, with its applied skin and all its clips.
/// Omits hidden meshes, lights and the object's transform.
QByteArray encodeGlb(const SceneObject& object);

} // namespace cel
