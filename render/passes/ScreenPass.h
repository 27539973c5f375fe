#pragma once

#include "render/frame/FrameContext.h"
#include "render/frame/ScreenPassDescriptor.h"
#include "render/rhi/Program.h"

namespace cel {

/// Runs one fragment shader over a render target. The shader's declarations determine which inputs are read.
class ScreenProgram {
public:
    /// `name` is the name of a .frag file, without the extension.
    explicit ScreenProgram(const QByteArray& name)
        : m_name(name), m_program(u"screen.vert"_s, QString::fromUtf8(name) + u".frag"_s) {}

    Program& program() { return m_program; }
    /// Records one render pass that draws `area` of `target`, in pixels from the top left.
    void draw(GpuContext& gpu, const ShaderInputs& inputs, QRhiTextureRenderTarget& target, QRect area);

private:
    QByteArray m_name;
    Program m_program;
};

/// Runs a ScreenPassDescriptor into its own texture, which is redrawn only when the shader's inputs change.
class ScreenPass {
public:
    explicit ScreenPass(ScreenPassDescriptor descriptor)
        : m_descriptor(std::move(descriptor)), m_program(m_descriptor.shader),
          m_target({m_descriptor.format,
                    m_descriptor.outlineAreaOnly ? RenderTarget::LoadOp::Clear : RenderTarget::LoadOp::Preserve}) {}

    [[nodiscard]] const ScreenPassDescriptor& descriptor() const { return m_descriptor; }
    /// Does nothing unless all conditions of the descriptor hold.
    void run(FrameContext& frame);
    /// Compiles the pipeline for run() without drawing.
    void precompile(FrameContext& frame);

private:
    void resizeTarget(FrameContext& frame);

    ScreenPassDescriptor m_descriptor;
    ScreenProgram m_program;
    RenderTarget m_target;
    DirtyTracker m_dirtyTracker;
};

} // namespace cel
