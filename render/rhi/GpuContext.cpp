#include "render/rhi/GpuContext.h"

#include "render/rhi/BackendConventions.h"

namespace cel {

GpuContext::~GpuContext() {
    if (m_updates)
        m_updates->release();
}

void GpuContext::beginRecording(QRhiCommandBuffer& buffer) {
    m_commands = &buffer;
    statistics = {.pipelineCount = statistics.pipelineCount};
}

QRhiResourceUpdateBatch& GpuContext::updates() {
    if (!m_updates)
        m_updates = rhi.nextResourceUpdateBatch();
    return *m_updates;
}

void GpuContext::beginPass(const QByteArray& name, QRhiRenderTarget& target) {
    statistics.passes << name;
    m_targetSize = target.pixelSize();
    m_commands->beginPass(&target, Qt::transparent, {1, 0}, std::exchange(m_updates, nullptr),
                          QRhiCommandBuffer::DoNotTrackResourcesForCompute);
}

void GpuContext::bindPipeline(QRhiGraphicsPipeline& pipeline, QRect area) {
    m_commands->setGraphicsPipeline(&pipeline);
    m_commands->setViewport({0, 0, float(m_targetSize.width()), float(m_targetSize.height())});
    m_commands->setScissor(conventions::makeScissor(rhi, area, m_targetSize.height()));
}

void GpuContext::drawScreenTriangle(DrawResources resources, QRect area,
                                    std::span<const QRhiCommandBuffer::DynamicOffset> offsets) {
    bindPipeline(*resources.pipeline, area);
    m_commands->setShaderResources(resources.bindings, int(offsets.size()), offsets.data());
    m_commands->draw(3);
}

QRhiSampler* GpuContext::getSampler(QRhiSampler::Filter filter, QRhiSampler::Filter mipmapFilter,
                                    QRhiSampler::AddressMode u, QRhiSampler::AddressMode v) {
    std::unique_ptr<QRhiSampler>& sampler = m_samplers[{filter, mipmapFilter, u, v}];
    if (!sampler)
        sampler = create(rhi.newSampler(filter, filter, mipmapFilter, u, v));
    return sampler.get();
}

QRhiTexture* GpuContext::getPlaceholderTexture() {
    if (!m_placeholder.texture)
        uploadFloatTexture(m_placeholder, std::array{glm::vec4(0)}, 1);
    return m_placeholder.texture.get();
}

void GpuContext::uploadFloatTexture(VersionedTexture& destination, std::span<const glm::vec4> texels, int width) {
    auto& [texture, version] = destination;
    const QSize size(width, int(texels.size() / width));
    if (!texture || texture->pixelSize() != size)
        texture = create(rhi.newTexture(QRhiTexture::RGBA32F, size));
    updates().uploadTexture(texture.get(), QRhiTextureUploadEntry(0, 0, {texels.data(), quint32(texels.size_bytes())}));
    version = allocateVersion();
}

void GpuContext::uploadTexture(QRhiTexture& texture, std::span<const QRhiTextureUploadEntry> entries) {
    QRhiTextureUploadDescription upload;
    upload.setEntries(entries.begin(), entries.end());
    updates().uploadTexture(&texture, upload);
}

} // namespace cel
