#include "render/frame/GpuModel.h"

#include "core/image/Mipmaps.h"

namespace cel {
namespace {

template <class T>
std::unique_ptr<QRhiBuffer> createImmutableBuffer(GpuContext& gpu, QRhiBuffer::UsageFlags usage,
                                                  const std::vector<T>& items) {
    auto buffer = create(gpu.rhi.newBuffer(QRhiBuffer::Immutable, usage, quint32(items.size() * sizeof(T))));
    gpu.updates().uploadStaticBuffer(buffer.get(), items.data());
    return buffer;
}

QRhiSampler::AddressMode toAddressMode(Wrap wrap) {
    constexpr std::array modes{QRhiSampler::Repeat, QRhiSampler::ClampToEdge, QRhiSampler::Mirror};
    return modes[size_t(wrap)];
}

} // namespace

GpuModel::GpuModel(GpuContext& gpu, std::shared_ptr<const Model> model) : m_model(std::move(model)) {
    for (const Mesh& source : m_model->meshes) {
        GpuMesh& mesh = m_meshes.emplace_back();
        if (!source.isDeformable())
            mesh.vertices = createImmutableBuffer(gpu, QRhiBuffer::VertexBuffer, source.vertices);
        mesh.attributes = createImmutableBuffer(gpu, QRhiBuffer::VertexBuffer, source.attributes);
        mesh.indices = createImmutableBuffer(gpu, QRhiBuffer::IndexBuffer, source.indices);
        for (const Vertex& vertex : source.vertices)
            mesh.bounds.add(vertex.position);
    }
}

QRhiVertexInputLayout GpuModel::makeVertexLayout(bool withNormals) {
    using Attribute = QRhiVertexInputAttribute;
    const std::array attributes{Attribute(0, 0, Attribute::Float3, offsetof(Vertex, position)),
                                Attribute(1, 1, Attribute::Float4, offsetof(VertexAttributes, uv)),
                                Attribute(1, 2, Attribute::UNormByte4, offsetof(VertexAttributes, color)),
                                Attribute(0, 3, Attribute::Float3, offsetof(Vertex, normal))};
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(Vertex)}, {sizeof(VertexAttributes)}});
    layout.setAttributes(attributes.begin(), attributes.end() - (withNormals ? 0 : 1));
    return layout;
}

TextureInput GpuModel::getTexture(GpuContext& gpu, const TextureBinding& binding, bool hasCoverage, float alphaCutoff) {
    if (!binding)
        return {};
    std::unique_ptr<QRhiTexture>& texture = m_textures[{binding.image, hasCoverage, alphaCutoff}];
    if (!texture) {
        std::vector<QImage> levels = generateMipmaps(m_model->images[binding.image], hasCoverage);
        if (alphaCutoff > 0)
            preserveAlphaCoverage(levels, alphaCutoff);
        const int maxTextureSize = gpu.rhi.resourceLimit(QRhi::TextureSizeMax);
        std::erase_if(levels,
                      [&](const QImage& level) { return std::max(level.width(), level.height()) > maxTextureSize; });
        texture = create(gpu.rhi.newTexture(QRhiTexture::RGBA8, levels[0].size(), 1, QRhiTexture::MipMapped));
        std::vector<QRhiTextureUploadEntry> entries;
        entries.reserve(levels.size());
        for (const QImage& level : levels)
            entries.emplace_back(0, int(entries.size()), QRhiTextureSubresourceUploadDescription(level));
        gpu.uploadTexture(*texture, entries);
    }
    // Nearest-filtered textures use no mipmaps, so that pixel art retains its exact colours at any distance.
    return {.texture = texture.get(),
            .sampler = gpu.getSampler(binding.nearestFilter ? QRhiSampler::Nearest : QRhiSampler::Linear,
                                      binding.nearestFilter ? QRhiSampler::None : QRhiSampler::Nearest,
                                      toAddressMode(binding.wrapU), toAddressMode(binding.wrapV))};
}

bool GpuModel::hasLinearTint(const MaterialParams& material) {
    return material.hasVertexColors || (material.colorMap && glm::vec3(material.color) != glm::vec3(1));
}

void GpuModel::setMaterialSwitches(const MaterialParams& material, ShaderInputs& inputs) {
    inputs.set("hasColorMap", bool(material.colorMap));
    inputs.set("hasEmissionMap", bool(material.emissionMap));
    inputs.set("hasNormalMap", bool(material.normalMap));
    inputs.set("hasHeightMap", bool(material.heightMap));
    inputs.set("hasMetalMap", bool(material.metalMap));
    inputs.set("hasLinearTint", hasLinearTint(material));
    inputs.set("hasSkin", material.usesSkinTexture);
    inputs.set("alphaMode", material.alphaMode);
}

void GpuModel::setMaterialInputs(GpuContext& gpu, const MaterialParams& material, ShaderInputs& inputs) {
    setMaterialSwitches(material, inputs);
    const float alphaCutoff =
        material.alphaMode == AlphaMode::Cutout ? std::min(material.alphaCutoff / material.color.a, 1.F) : 0;
    inputs.setTexture("colorMap",
                      getTexture(gpu, material.colorMap, material.alphaMode != AlphaMode::Opaque, alphaCutoff));
    inputs.setTexture("emissionMap", getTexture(gpu, material.emissionMap));
    inputs.setTexture("normalMap", getTexture(gpu, material.normalMap));
    inputs.setTexture("heightMap", getTexture(gpu, material.heightMap));
    inputs.setTexture("metalMap", getTexture(gpu, material.metalMap));
}

} // namespace cel
