#pragma once

#include <QOffscreenSurface>
#include <rhi/qrhi.h>

#include <memory>

class QVulkanInstance;

namespace cel {

/// Graphics API that a Device uses.
enum class Backend : uint8_t { Vulkan, OpenGl, Metal, Direct3D11 };

/// Returns the values of --backend, indexed by Backend.
QStringList getBackendNames();
/// Returns the preferred back end of this platform.
Backend getDefaultBackend();

/// Returns whether `rhi` rasterises on the CPU.
bool isSoftwareRasterizer(const QRhi& rhi);

/// A graphics device without a window. Requires a QGuiApplication.
class Device {
public:
    /// Throws Error if `backend` is not available.
    explicit Device(Backend backend);
    ~Device();
    Q_DISABLE_COPY_MOVE(Device)

    [[nodiscard]] QRhi& rhi() const { return *m_rhi; }
    [[nodiscard]] QString name() const { return QString::fromUtf8(m_rhi->driverInfo().deviceName); }

private:
    std::shared_ptr<QVulkanInstance> m_vulkanInstance;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QRhi> m_rhi;
};

} // namespace cel
