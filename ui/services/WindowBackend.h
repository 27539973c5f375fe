#pragma once

#include "render/rhi/Device.h"

namespace cel {

/// Selects the graphics back ends; must be called before the first window is created. Without `requested`, prefers a
/// back end with a hardware GPU, and the command line's default if both have one. Throws if `requested` is unusable, or
/// if no back end works.
void chooseBackends(std::optional<Backend> requested);

/// Returns the back end that Qt Quick renders the window with.
Backend getWindowBackend();
/// Returns the back end for images that are written to files. Without a GPU this is still the command line's default,
/// so that both programs write identical bytes.
Backend getAsyncRendererBackend();

} // namespace cel
