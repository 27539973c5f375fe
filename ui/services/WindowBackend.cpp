#include "ui/services/WindowBackend.h"

#include "core/base/Error.h"

#include <QQuickWindow>
#include <QScopeGuard>

namespace cel {
namespace {

/// Indexed by Backend.
constexpr std::array graphicsApis{QSGRendererInterface::Vulkan, QSGRendererInterface::OpenGL,
                                  QSGRendererInterface::Metal, QSGRendererInterface::Direct3D11};

Backend offscreenBackend = Backend::Vulkan;

/// Returns whether `backend` rasterises on the CPU, or an error if it is unavailable.
Result<bool> isSoftwareBackend(Backend backend) {
    // Suppresses Qt's warnings: a missing back end is an expected result here.
    const QtMessageHandler previousHandler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const auto handlerGuard = qScopeGuard([&] { qInstallMessageHandler(previousHandler); });
    return tryInvoke([&] { return isSoftwareRasterizer(Device(backend).rhi()); });
}

} // namespace

void chooseBackends(std::optional<Backend> requested) {
    Backend windowBackend = offscreenBackend = requested.value_or(getDefaultBackend());
    Result<bool> softwareProbe = isSoftwareBackend(windowBackend);
    if (!requested && softwareProbe != false)
        if (const Result<bool> openGlProbe = isSoftwareBackend(Backend::OpenGl)) {
            offscreenBackend = softwareProbe && *openGlProbe ? offscreenBackend : Backend::OpenGl;
            windowBackend = Backend::OpenGl;
            softwareProbe = openGlProbe;
        }
    if (!softwareProbe) // Qt Quick would abort.
        throw Error(softwareProbe.error());
    // Mesa's software OpenGL presents through shared memory, and has a fast path for 2D drawing without a depth test.
    if (*softwareProbe && windowBackend == Backend::OpenGl)
        qputenv("QSG_NO_DEPTH_BUFFER", "1");
    QQuickWindow::setGraphicsApi(graphicsApis[size_t(windowBackend)]);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Backend getWindowBackend() {
    return Backend(std::ranges::find(graphicsApis, QQuickWindow::graphicsApi()) - graphicsApis.begin());
}

Backend getAsyncRendererBackend() {
    return offscreenBackend;
}

} // namespace cel
