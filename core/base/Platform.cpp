#include "core/base/Platform.h"

#include <QDir>
#include <QFile>
#include <QLibraryInfo>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace cel::platform {

void selectHeadlessPlugin([[maybe_unused]] bool useOpenGl) {
#ifdef Q_OS_LINUX
    const bool hasDisplay = !qEnvironmentVariableIsEmpty("DISPLAY");
    // No plugin provides OpenGL without a display: eglfs needs an EGL window, which Mesa's surfaceless platform lacks.
    if (useOpenGl) {
        qputenv("QT_QPA_PLATFORM", hasDisplay ? "xcb;offscreen" : "offscreen");
        return;
    }
    // The only plugin that provides Vulkan without a display. It is designed for kiosks, so its use of the terminal and
    // the input devices is disabled.
    qputenv("QT_QPA_PLATFORM", "vkkhrdisplay");
    for (const char* name : {"QT_QPA_DISABLE_INPUT", "QT_QPA_ENABLE_TERMINAL_KEYBOARD", "QT_QPA_NO_SIGNAL_HANDLER",
                             "QT_QPA_PRESERVE_CONSOLE_STATE"})
        qputenv(name, "1");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
}

std::mutex& getEnvironmentMutex() {
    static std::mutex mutex;
    return mutex;
}

bool useBundledVulkanDriver() {
    const std::scoped_lock lock(getEnvironmentMutex());
#ifdef Q_OS_LINUX
    const QDir driverDirectory(QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/share/vulkan/last-resort");
    const QFileInfoList drivers = driverDirectory.entryInfoList({"lvp_icd*.json"});
    const bool hasUserDriver =
        qEnvironmentVariableIsSet("VK_DRIVER_FILES") || qEnvironmentVariableIsSet("VK_ICD_FILENAMES");
    return !hasUserDriver && !drivers.isEmpty() && qputenv("VK_DRIVER_FILES", QFile::encodeName(drivers[0].filePath()));
#else
    return false;
#endif
}

void useBundledData() {
#ifdef Q_OS_LINUX
    const QString fontConfigPath = QLibraryInfo::path(QLibraryInfo::PrefixPath) + "/fonts.conf";
    if (!QFile::exists(fontConfigPath))
        return;
    for (const auto& [name, path] : {std::pair("FONTCONFIG_FILE", QFile::encodeName(fontConfigPath)),
                                     {"FONTCONFIG_PATH", "/etc/fonts"},
                                     {"XKB_CONFIG_ROOT", "/usr/share/X11/xkb"},
                                     {"XLOCALEDIR", "/usr/share/X11/locale"}})
        if (!qEnvironmentVariableIsSet(name))
            qputenv(name, path);
#endif
}

void configureAllocator() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_TOP_PAD, 16 << 20);
#endif
}

void limitProcessResources() {
#ifdef Q_OS_LINUX
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
#ifndef __SANITIZE_ADDRESS__
    const rlim_t maxBytes = rlim_t(sysconf(_SC_PHYS_PAGES)) * rlim_t(sysconf(_SC_PAGESIZE)) / 2;
    const rlimit memoryLimit{maxBytes, maxBytes};
    setrlimit(RLIMIT_DATA, &memoryLimit);
#endif
#endif
}

bool openBinaryOutput(QFile& file) {
#ifdef Q_OS_WIN
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    return file.open(stdout, QIODevice::WriteOnly);
}

bool flushToDisk(const QFile& file) {
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0 || errno == EINVAL; // Some file systems cannot synchronise.
#endif
}

bool isStderrTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace cel::platform
