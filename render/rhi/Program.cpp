#include "render/rhi/Program.h"

#include "render/rhi/BackendConventions.h"

namespace cel {

Program::Program(const QString& vertexShader, const QString& fragmentShader, QRhiVertexInputLayout vertexLayout,
                 QByteArrayList perDrawBlocks)
    : m_shaders{Shader::loadCached(vertexShader), Shader::loadCached(fragmentShader)},
      m_vertexLayout(std::move(vertexLayout)), m_perDrawBlocks(std::move(perDrawBlocks)) {
    for (const Shader& shader : m_shaders) {
        for (const auto& block : shader.description().uniformBlocks())
            m_blocks[block.binding] = block;
        for (const auto& sampler : shader.description().combinedImageSamplers())
            m_samplers[sampler.binding] = sampler.name;
    }
}

Program::Switches Program::resolveSwitches(const ShaderInputs& inputs) const {
    Switches values;
    for (size_t stageIndex = 0; stageIndex < values.size(); ++stageIndex)
        for (const auto& [id, name] : m_shaders[stageIndex].switches())
            values[stageIndex][id] = inputs.getMaxValue(name);
    return values;
}

QByteArray Program::computeSignature(const ShaderInputs& inputs) const {
    QByteArray bytes;
    for (const auto& [binding, block] : m_blocks)
        if (!m_perDrawBlocks.contains(block.blockName))
            bytes += inputs.packUniformBlock(block);
    for (const auto& stageSwitches : resolveSwitches(inputs))
        for (const auto& [id, value] : stageSwitches)
            bytes += QByteArray::number(value) + ' ';
    for (const auto& [binding, name] : m_samplers)
        bytes += QByteArray::number(inputs.getTexture(name).version) + ' ';
    return bytes;
}

void Program::uploadUniforms(GpuContext& gpu, const ShaderInputs& inputs) {
    for (const auto& [binding, block] : m_blocks)
        if (!m_perDrawBlocks.contains(block.blockName))
            gpu.uploadBuffer(m_uniformBuffers[binding], QRhiBuffer::UniformBuffer, inputs.packUniformBlock(block));
}

void Program::updateBindings(GpuContext& gpu, const ShaderInputs& inputs, const DrawBuffers& drawBuffers,
                             Bindings& bindings) {
    using Binding = QRhiShaderResourceBinding;
    const Binding::StageFlags stages = Binding::VertexStage | Binding::FragmentStage;
    std::vector<Binding> entries;
    entries.reserve(m_blocks.size() + m_samplers.size());
    for (const auto& [binding, block] : m_blocks)
        entries.push_back(
            m_perDrawBlocks.contains(block.blockName)
                ? Binding::uniformBufferWithDynamicOffset(binding, stages, drawBuffers[block.blockName], block.size)
                : Binding::uniformBuffer(binding, stages, m_uniformBuffers.at(binding).get()));
    for (const auto& [binding, name] : m_samplers) {
        const TextureInput input = inputs.getTexture(name);
        entries.push_back(Binding::sampledTexture(binding, Binding::FragmentStage,
                                                  input.texture ? input.texture : gpu.getPlaceholderTexture(),
                                                  input.sampler ? input.sampler : gpu.getSampler()));
    }
    if (bindings && std::equal(entries.begin(), entries.end(), bindings->cbeginBindings(), bindings->cendBindings()))
        return;
    QRhiShaderResourceBindings* newBindings = gpu.rhi.newShaderResourceBindings();
    newBindings->setBindings(entries.begin(), entries.end());
    bindings = create(newBindings);
}

DrawResources Program::getResources(GpuContext& gpu, const ShaderInputs& inputs, DrawState state,
                                    QRhiTextureRenderTarget& target, const DrawBuffers& drawBuffers,
                                    Bindings& bindings) {
    updateBindings(gpu, inputs, drawBuffers, bindings);
    const Switches values = resolveSwitches(inputs);
    std::unique_ptr<QRhiGraphicsPipeline>& cached =
        m_pipelines[{values, state, target.renderPassDescriptor()->serializedFormat()}];
    if (cached)
        return {cached.get(), bindings.get()};

    const bool onlySpirv = gpu.rhi.backend() == QRhi::Vulkan;
    QRhiGraphicsPipeline* pipeline = gpu.rhi.newGraphicsPipeline();
    pipeline->setShaderStages({{QRhiShaderStage::Vertex, m_shaders[0].specialize(values[0], onlySpirv)},
                               {QRhiShaderStage::Fragment, m_shaders[1].specialize(values[1], onlySpirv)}});
    pipeline->setVertexInputLayout(m_vertexLayout);
    pipeline->setShaderResourceBindings(bindings.get());
    pipeline->setRenderPassDescriptor(target.renderPassDescriptor());
    pipeline->setDepthTest(state.depth != DrawState::Depth::Disabled);
    pipeline->setDepthWrite(state.depth != DrawState::Depth::Disabled);
    pipeline->setDepthOp(state.depth == DrawState::Depth::LessOrEqual ? QRhiGraphicsPipeline::LessOrEqual
                                                                      : QRhiGraphicsPipeline::Always);
    pipeline->setCullMode(state.cull);
    pipeline->setFrontFace(conventions::getFrontFace(gpu.rhi, state.mirrored));
    pipeline->setFlags(QRhiGraphicsPipeline::UsesScissor);
    const std::vector blends(target.description().colorAttachmentCount(),
                             QRhiGraphicsPipeline::TargetBlend{.enable = state.blend});
    pipeline->setTargetBlends(blends.begin(), blends.end());
    cached = create(pipeline);
    ++gpu.statistics.pipelineCount;
    return {cached.get(), bindings.get()};
}

} // namespace cel
