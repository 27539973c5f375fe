#pragma once

#include "core/evaluation/RenderRequest.h"
#include "core/look/LookKey.h"
#include "render/frame/Canvas.h"
#include "render/rhi/GpuContext.h"

namespace cel {

/// State shared by the passes that render one image. Each pass stores its output in `inputs`, where later passes look
/// it up by name.
struct FrameContext {
    FrameContext(GpuContext& context, const RenderRequest& renderRequest);

    /// Returns whether the switch `name` is on for either object category. A leading "!" negates the result.
    [[nodiscard]] bool isEnabled(const QByteArray& name) const {
        return name.startsWith('!') ? !isEnabled(name.mid(1)) : inputs.getMaxValue(name) != 0;
    }
    /// Returns the signed height of `viewPosition` above the ground, in pixels.
    [[nodiscard]] double getHeightAboveGround(glm::dvec3 viewPosition) const {
        return glm::dot(groundPlane, glm::dvec4(viewPosition, 1)) * camera.pixelsPerUnit;
    }

    GpuContext& gpu;
    const RenderRequest& request;
    std::array<Look, 2> categoryLooks; ///< The resolved look, indexed by ObjectCategory.
    Camera camera;
    Canvas canvas;
    ShaderInputs inputs;
    glm::dvec3 sunDirection; ///< Toward the sun, in view space.
    /// View-space normal (xyz), and the height of the camera's anchor above the ground (w).
    glm::dvec4 groundPlane;
    bool hasGround;                  ///< False if the ground is disabled or seen from below.
    bool allowCropping = true;       ///< Whether rendering may skip a periodic backdrop.
    int reusablePassCount = INT_MAX; ///< Number of remaining passes that may reuse their cached output.
};

/// Tracks whether the cached output of a pass is still valid.
class DirtyTracker {
public:
    /// Returns true if the pass must be redrawn because `signature` differs from that of the previous call or `frame`
    /// allows no reuse. In that case it stores `signature` and assigns a new version.
    bool checkDirty(FrameContext& frame, const QByteArray& signature) {
        if (frame.reusablePassCount-- > 0 && m_version != 0 && signature == m_signature)
            return false;
        m_signature = signature;
        m_version = frame.gpu.allocateVersion();
        return true;
    }
    [[nodiscard]] quint64 version() const { return m_version; }

private:
    QByteArray m_signature;
    quint64 m_version = 0;
};

/// Returns the bytes of `value`, for use in a signature. `T` must have no padding.
template <class T>
QByteArray toBytes(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

} // namespace cel
