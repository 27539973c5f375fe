#include "render/rhi/Device.h"

#include "core/base/Error.h"
#include "core/base/Platform.h"

#include <QGuiApplication>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#include <QVulkanInstance>
#define CELSMITH_VULKAN
#endif

namespace cel {

QStringList getBackendNames() {
    return {u"vulkan"_s, u"opengl"_s, u"metal"_s, u"d3d11"_s};
}

Backend getDefaultBackend() {
#if defined(Q_OS_WIN)
    return Backend::Direct3D11;
#elif QT_CONFIG(metal)
    return Backend::Metal;
#elif defined(CELSMITH_VULKAN)
    return Backend::Vulkan;
#else
    return Backend::OpenGl;
#endif
}

bool isSoftwareRasterizer(const QRhi& rhi) {
    const QRhiDriverInfo driver = rhi.driverInfo(); // OpenGL does not report the device type.
    return driver.deviceType == QRhiDriverInfo::CpuDevice || driver.deviceName.contains("llvmpipe");
}

Device::Device(Backend backend) {
#ifdef CELSMITH_VULKAN
    const auto initVulkan = [this] {
        m_vulkanInstance = std::make_shared<QVulkanInstance>();
        m_vulkanInstance->setExtensions(QRhiVulkanInitParams::preferredInstanceExtensions());
        // QRhi enables device extensions that require Vulkan 1.1, and uses features of later versions if available.
        const QVersionNumber supportedVersion = m_vulkanInstance->supportedApiVersion();
        m_vulkanInstance->setApiVersion(std::min(
            QVersionNumber(supportedVersion.majorVersion(), supportedVersion.minorVersion()), QVersionNumber(1, 3)));
        QRhiVulkanInitParams params;
        params.inst = m_vulkanInstance.get();
        if (m_vulkanInstance->create())
            m_rhi.reset(QRhi::create(QRhi::Vulkan, &params));
        return m_rhi != nullptr;
    };
    if (backend == Backend::Vulkan && !initVulkan() && platform::useBundledVulkanDriver())
        initVulkan();
#endif
#if QT_CONFIG(opengl)
    if (backend == Backend::OpenGl) {
        QRhiGles2InitParams params;
        params.format.setVersion(3, 3);
        params.format.setProfile(QSurfaceFormat::CoreProfile);
        m_surface.reset(QRhiGles2InitParams::newFallbackSurface(params.format));
        params.fallbackSurface = m_surface.get();
        m_rhi.reset(QRhi::create(QRhi::OpenGLES2, &params));
    }
#endif
#if QT_CONFIG(metal)
    if (QRhiMetalInitParams params; backend == Backend::Metal)
        m_rhi.reset(QRhi::create(QRhi::Metal, &params));
#endif
#ifdef Q_OS_WIN
    if (QRhiD3D11InitParams params; backend == Backend::Direct3D11)
        m_rhi.reset(QRhi::create(QRhi::D3D11, &params));
#endif
    if (!m_rhi && backend == Backend::OpenGl && QGuiApplication::platformName() == u"offscreen")
        throw Error(u"the opengl back end needs a display"_s,
                    u"Use --backend vulkan, which needs none, or start this with xvfb-run"_s);
    if (!m_rhi)
        throw Error(u"the %1 back end could not be initialised"_s.arg(getBackendNames()[int(backend)]),
                    u"Install a graphics driver (Mesa's works without a GPU), or choose another with --backend"_s);
}

Device::~Device() = default;

} // namespace cel
