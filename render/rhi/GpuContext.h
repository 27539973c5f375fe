#pragma once

#include "render/rhi/Resources.h"

#include <map>

namespace cel {

/// Counters and warnings of a renderer.
struct RenderStatistics {
    QByteArrayList passes;         ///< Names of the passes that ran for the last image.
    Warnings warnings;             ///< Inputs that were unavailable for the last image.
    qint64 uploadedPixelCount = 0; ///< Raster pixels uploaded for the last image.
    int pipelineCount = 0;         ///< Pipelines compiled since the renderer was created.
};

/// A graphics pipeline and the shader resources to draw with it.
struct DrawResources {
    QRhiGraphicsPipeline* pipeline = nullptr;
    QRhiShaderResourceBindings* bindings = nullptr;
};

/// Recording state of a device for one image, and the small resources that all passes share.
class GpuContext {
public:
    explicit GpuContext(QRhi& device) : rhi(device) {}
    ~GpuContext();
    Q_DISABLE_COPY_MOVE(GpuContext)

    /// Directs subsequent commands to `buffer` and resets the per-image statistics.
    void beginRecording(QRhiCommandBuffer& buffer);
    [[nodiscard]] QRhiCommandBuffer& commands() const { return *m_commands; }

    /// Returns the batch of uploads that is submitted with the next render pass.
    QRhiResourceUpdateBatch& updates();
    /// Begins the render pass `name`. If `target` is cleared on load, colour is cleared to 0. Depth is cleared to 1.
    void beginPass(const QByteArray& name, QRhiRenderTarget& target);
    /// Binds `pipeline`, with a viewport that covers the target and a scissor of `area`, in pixels from the top left.
    void bindPipeline(QRhiGraphicsPipeline& pipeline, QRect area);
    /// Binds `resources` and draws a triangle that covers `area`. `offsets` selects the per-draw uniform blocks.
    void drawScreenTriangle(DrawResources resources, QRect area,
                            std::span<const QRhiCommandBuffer::DynamicOffset> offsets = {});

    /// Returns a cached sampler with these filters and address modes.
    QRhiSampler* getSampler(QRhiSampler::Filter filter = QRhiSampler::Nearest,
                            QRhiSampler::Filter mipmapFilter = QRhiSampler::None,
                            QRhiSampler::AddressMode u = QRhiSampler::ClampToEdge,
                            QRhiSampler::AddressMode v = QRhiSampler::ClampToEdge);
    /// Returns a 1x1 texture to bind to a sampler that a shader declares but does not read.
    QRhiTexture* getPlaceholderTexture();
    /// Uploads `texels`, in rows of `width`, to the RGBA32F texture `destination`, and assigns it a new version. The
    /// texture is recreated if its size differs.
    void uploadFloatTexture(VersionedTexture& destination, std::span<const glm::vec4> texels, int width);
    /// Uploads `entries`, which are mipmap levels, cube faces or areas, to `texture`.
    void uploadTexture(QRhiTexture& texture, std::span<const QRhiTextureUploadEntry> entries);
    /// Uploads the contiguous range `items` to the dynamic `buffer`, which is reallocated if it is null or too small.
    void uploadBuffer(std::unique_ptr<QRhiBuffer>& buffer, QRhiBuffer::UsageFlags usage, const auto& items) {
        const auto size = quint32(std::span(items).size_bytes());
        if (!buffer || buffer->size() < size)
            buffer = create(rhi.newBuffer(QRhiBuffer::Dynamic, usage, size + (buffer ? size / 2 : 0)));
        updates().updateDynamicBuffer(buffer.get(), 0, size, items.data());
    }
    /// Returns a content version that has not been returned before.
    quint64 allocateVersion() { return ++m_version; }

    QRhi& rhi;
    RenderStatistics statistics;

private:
    QRhiCommandBuffer* m_commands = nullptr;
    QRhiResourceUpdateBatch* m_updates = nullptr;
    QSize m_targetSize;
    std::map<std::array<int, 4>, std::unique_ptr<QRhiSampler>> m_samplers;
    VersionedTexture m_placeholder;
    quint64 m_version = 0;
};

/// An array of uniform blocks of one type in a single buffer, each aligned for use with a dynamic offset.
class UniformBlockArray {
public:
    /// Uploads one block for each of `items`: the result of `makeBlock`, which is called in order.
    void upload(GpuContext& gpu, const auto& items, const auto& makeBlock) {
        m_stride = gpu.rhi.ubufAligned(sizeof makeBlock(items[0]));
        std::vector<std::byte> bytes(std::max<size_t>(items.size(), 1) * m_stride);
        for (size_t i = 0; i < items.size(); ++i) {
            const auto block = makeBlock(items[i]);
            std::ranges::copy(std::as_bytes(std::span(&block, 1)), &bytes[i * m_stride]);
        }
        gpu.uploadBuffer(m_buffer, QRhiBuffer::UniformBuffer, bytes);
    }
    [[nodiscard]] QRhiBuffer* buffer() const { return m_buffer.get(); }
    /// Returns the byte offset of the block at `index`.
    [[nodiscard]] quint32 getOffset(size_t index) const { return quint32(index * m_stride); }

private:
    std::unique_ptr<QRhiBuffer> m_buffer;
    size_t m_stride = 0;
};

/// Binding of the per-draw uniform block `Draw` in drawUniforms.glsl and composite.frag.
inline constexpr int drawBlockBinding = 5;

} // namespace cel
