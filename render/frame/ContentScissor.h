#pragma once

#include "render/frame/MeshPartList.h"

namespace cel {

/// Restricts the rendered area of `frame.canvas` to `parts` and their effects on the ground. Does nothing unless the
/// remaining backdrop is periodic.
void cropToContent(FrameContext& frame, const MeshPartList& parts);

} // namespace cel
