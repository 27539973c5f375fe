#pragma once

#include "render/rhi/GpuContext.h"

namespace cel::test {

/// A recording GpuContext on QRhi's null back end. It runs the CPU side of a pass without a display or a driver.
class NullDevice {
    QRhiNullInitParams m_params;
    std::unique_ptr<QRhi> m_rhi{QRhi::create(QRhi::Null, &m_params)};

public:
    NullDevice() {
        QRhiCommandBuffer* commands = nullptr;
        m_rhi->beginOffscreenFrame(&commands);
        gpu.beginRecording(*commands);
    }
    ~NullDevice() { m_rhi->endOffscreenFrame(); }
    Q_DISABLE_COPY_MOVE(NullDevice)

    GpuContext gpu{*m_rhi};
};

} // namespace cel::test
