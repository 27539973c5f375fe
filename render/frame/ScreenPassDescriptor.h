#pragma once

#include <QByteArrayList>
#include <rhi/qrhi.h>

#include <span>
#include <vector>

namespace cel {

/// Describes one run of a fragment shader over the canvas. The shader declares its uniforms and switches by name: look
/// keys, `time`, and the other inputs that FrameContext sets. A switch is a specialisation constant.
struct ScreenPassDescriptor {
    /// Value of a switch for this pass only: the truth value of `condition`, or `value` if `condition` is empty.
    struct SwitchOverride {
        QByteArray name;
        int value = 0;
        QByteArray condition;
    };

    /// Name of the .frag file, without the extension.
    QByteArray shader;
    /// The outputs of earlier screen passes that it samples. Each is the most recent one of that name, or zeros if no
    /// producer has run. The textures of the scene, such as "surfaceMap", are available to every pass.
    QByteArrayList inputs;
    QByteArrayList outputs;    ///< Names under which the single output texture is stored.
    QByteArrayList conditions; ///< The pass runs if all hold. Each is a switch name, negated by a leading "!".
    std::vector<SwitchOverride> overrides;
    QRhiTexture::Format format = QRhiTexture::RGBA8; ///< Of the output: RGBA8, RGBA16F or RGBA32F.
    int downscale = 1;                               ///< The output has the canvas's size divided by this, rounded up.
    bool outlineAreaOnly = false;                    ///< Whether the output is zero outside Canvas::outlineArea.

    /// Returns whether the pass only produces data for the editors, which the final image does not depend on. The
    /// first condition of such a pass starts with "readback".
    [[nodiscard]] bool isReadbackOnly() const { return conditions.value(0).startsWith("readback"); }
};

/// Returns the passes from the surface map to the final image, in execution order. The renderer and the game runtimes
/// run the same list.
const std::vector<ScreenPassDescriptor>& getScreenPasses();

/// Throws Error if an input of `passes` has no earlier producer, if a shader samples a texture that none of its passes
/// lists as an input, or if "pictureMap" is not RGBA8 at the canvas's size.
void validateScreenPasses(std::span<const ScreenPassDescriptor> passes);

} // namespace cel
