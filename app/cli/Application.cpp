#include "app/cli/Application.h"

#include "core/base/Platform.h"

#include <QGuiApplication>

namespace cel::cli {
namespace {

char* programPath = nullptr;

} // namespace

void setProgramPath(char* path) {
    programPath = path;
}

std::unique_ptr<QCoreApplication> startQt(std::optional<Backend> backend) {
    // Pass only the program path, so that Qt does not interpret the user's arguments.
    static int argumentCount = 1;
    static std::array<char*, 2> arguments{programPath, nullptr};
    if (!backend)
        return std::make_unique<QCoreApplication>(argumentCount, arguments.data());
    platform::selectHeadlessPlugin(backend == Backend::OpenGl);
    return std::make_unique<QGuiApplication>(argumentCount, arguments.data());
}

} // namespace cel::cli
