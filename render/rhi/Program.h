#pragma once

#include "render/rhi/GpuContext.h"
#include "render/rhi/Shader.h"
#include "render/rhi/ShaderInputs.h"

namespace cel {

/// Fixed-function state of a pipeline. The scissor test is always enabled.
struct DrawState {
    enum class Depth : uint8_t { Disabled, WriteAlways, LessOrEqual };

    Depth depth = Depth::Disabled;
    QRhiGraphicsPipeline::CullMode cull = QRhiGraphicsPipeline::None;
    bool mirrored = false;
    bool blend = false; ///< Source-over blending with premultiplied alpha.

    auto operator<=>(const DrawState&) const = default;
};

/// A vertex and a fragment shader whose inputs are looked up by name in ShaderInputs. One pipeline is cached per
/// combination of switch values, so changing only uniforms never compiles a shader. A switch is a specialisation
/// constant.
class Program {
public:
    /// Buffers of the per-draw uniform blocks, by block name. The caller supplies their dynamic offsets.
    using DrawBuffers = QHash<QByteArray, QRhiBuffer*>;
    using Bindings = std::unique_ptr<QRhiShaderResourceBindings>;

    /// `perDrawBlocks` names the uniform blocks that are bound from DrawBuffers instead of filled from ShaderInputs.
    Program(const QString& vertexShader, const QString& fragmentShader, QRhiVertexInputLayout vertexLayout = {},
            QByteArrayList perDrawBlocks = {});

    /// Returns all values that the shaders read from `inputs`, as bytes. Equal signatures produce equal output.
    [[nodiscard]] QByteArray computeSignature(const ShaderInputs& inputs) const;

    /// Fills all uniform blocks except the per-draw blocks from `inputs`.
    void uploadUniforms(GpuContext& gpu, const ShaderInputs& inputs);

    /// Updates `bindings` to refer to the uniform buffers and the textures of `inputs`. Returns them with the pipeline
    /// for the switches of `inputs`, `state` and the format of `target`, which is compiled on first use. Call it after
    /// uploadUniforms().
    DrawResources getResources(GpuContext& gpu, const ShaderInputs& inputs, DrawState state,
                               QRhiTextureRenderTarget& target, const DrawBuffers& drawBuffers, Bindings& bindings);

    /// Calls uploadUniforms() and getResources(), for a program that has one set of inputs per image.
    DrawResources prepare(GpuContext& gpu, const ShaderInputs& inputs, DrawState state, QRhiTextureRenderTarget& target,
                          const DrawBuffers& drawBuffers = {}) {
        uploadUniforms(gpu, inputs);
        return getResources(gpu, inputs, state, target, drawBuffers, m_bindings);
    }

private:
    using Switches = std::array<std::map<int, int>, 2>; ///< Values by constant ID, for each shader stage.

    [[nodiscard]] Switches resolveSwitches(const ShaderInputs& inputs) const;
    void updateBindings(GpuContext& gpu, const ShaderInputs& inputs, const DrawBuffers& drawBuffers,
                        Bindings& bindings);

    std::array<Shader, 2> m_shaders;
    QRhiVertexInputLayout m_vertexLayout;
    QByteArrayList m_perDrawBlocks;
    std::map<int, QShaderDescription::UniformBlock> m_blocks; ///< By binding, like the next two members.
    std::map<int, QByteArray> m_samplers;
    std::map<int, std::unique_ptr<QRhiBuffer>> m_uniformBuffers;
    std::map<std::tuple<Switches, DrawState, QList<quint32>>, std::unique_ptr<QRhiGraphicsPipeline>> m_pipelines;
    Bindings m_bindings; ///< Used by prepare().
};

} // namespace cel
