#pragma once

#include "core/base/Error.h"

#include <glm/glm.hpp>
#include <rhi/qrhi.h>

#include <memory>
#include <span>

namespace cel {

/// Takes ownership of `resource` and creates its native object. Throws Error if the creation fails.
template <class Resource>
std::unique_ptr<Resource> create(Resource* resource) {
    std::unique_ptr<Resource> pointer(resource);
    if (!pointer->create())
        throw Error(u"the graphics device failed to create a resource"_s, u"Try a smaller image or a simpler scene"_s);
    return pointer;
}

inline QSize toQSize(glm::ivec2 size) {
    return {size.x, size.y};
}

/// Returns the error to throw when the device fails to run a frame.
Error makeDeviceLostError();
/// Wraps `result`, the readback of an RGBA8 or RGBA32F texture, in an image without copying.
QImage toImage(const QRhiReadbackResult& result);

/// A texture with its sampler. `version` changes whenever the texture's contents change.
struct TextureInput {
    QRhiTexture* texture = nullptr;
    quint64 version = 0;
    QRhiSampler* sampler = nullptr; ///< Null if the texture is read only with texelFetch().
};

/// Owns a texture, and the version of its contents from GpuContext::allocateVersion().
struct VersionedTexture {
    std::unique_ptr<QRhiTexture> texture;
    quint64 version = 0;

    [[nodiscard]] TextureInput toInput() const { return {texture.get(), version}; }
};

/// A render target that owns one texture and an optional depth buffer.
class RenderTarget {
public:
    /// Whether a render pass preserves a colour texture or clears it to 0. A pass that writes every pixel needs no
    /// clear.
    enum class LoadOp : uint8_t { Preserve, Clear };

    struct Options {
        QRhiTexture::Format format = QRhiTexture::RGBA8; ///< With D32F, the texture is the depth attachment.
        LoadOp loadOp = LoadOp::Preserve;
        bool hasDepthBuffer = false; ///< Adds a depth attachment that shaders cannot sample.
    };

    explicit RenderTarget(Options options) : m_options(options) {}

    /// Creates the texture on the first call and whenever `size` changes. Throws Error if `size` exceeds the device's
    /// limit.
    void resize(QRhi& rhi, QSize size);

    [[nodiscard]] QRhiTextureRenderTarget& get() const { return *m_target; }
    [[nodiscard]] QRhiTexture* texture() const { return m_texture.get(); }

private:
    Options m_options;
    std::unique_ptr<QRhiTexture> m_texture;
    std::unique_ptr<QRhiRenderBuffer> m_depthBuffer;
    std::unique_ptr<QRhiRenderPassDescriptor> m_renderPassDescriptor;
    std::unique_ptr<QRhiTextureRenderTarget> m_target;
};

} // namespace cel
