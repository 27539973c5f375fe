#pragma once

#include "app/cli/TerminalProgressBar.h"
#include "core/bake/BakeContext.h"
#include "render/renderer/OffscreenRenderer.h"

namespace cel::cli {

/// The renderers that a command bakes with. A driver processes a mesh's triangles on one thread, so two devices use
/// more CPU cores. OpenGL contexts are bound to a thread, so that back end gets one device.
class BakeDevices {
public:
    explicit BakeDevices(Backend backend)
        : m_primary(backend),
          m_secondary(backend == Backend::OpenGl ? nullptr : std::make_unique<OffscreenRenderer>(backend)) {}

    OffscreenRenderer& primary() { return m_primary; }
    /// Returns a context that is valid as long as this object and `progressBar` exist.
    BakeContext makeBakeContext(TerminalProgressBar& progressBar) {
        BakeContext context{std::bind_front(&OffscreenRenderer::readLayers, &m_primary),
                            std::bind_front(&TerminalProgressBar::setProgress, &progressBar)};
        if (m_secondary)
            context.renderSecondary = std::bind_front(&OffscreenRenderer::readLayers, m_secondary.get());
        return context;
    }

private:
    OffscreenRenderer m_primary;
    std::unique_ptr<OffscreenRenderer> m_secondary;
};

} // namespace cel::cli
