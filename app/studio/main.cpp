#include "core/base/Error.h"
#include "core/base/Platform.h"
#include "ui/services/WindowBackend.h"
#include "ui/shell/StudioWindow.h"

#include <CLI/CLI.hpp>
#include <QApplication>
#include <QIcon>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(CelsmithPlugin)

namespace {

using namespace cel;

int runStudio(int argc, char** argv) {
    platform::configureAllocator();
    platform::useBundledData();
    CLI::App parser("The editor of Celsmith, which gives a game a drawn look.", "celsmith-studio");
    std::string file;
    std::string backend;
    std::vector<std::string> backends;
    for (const QString& name : getBackendNames())
        backends.push_back(name.toStdString());
    parser.set_version_flag("--version", "celsmith-studio " CELSMITH_VERSION);
    parser.add_option("file", file, "A project, a model, a look or a palette; without it, the welcome page");
    parser.add_option("--backend", backend, "The graphics API for rendering")->check(CLI::IsMember(backends));
    try {
        parser.parse(argc, parser.ensure_utf8(argv));
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : 2;
    }

    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    QApplication::setOrganizationName(u"Celsmith"_s);
    QApplication::setApplicationName(u"Celsmith"_s);
    QApplication::setApplicationVersion(QStringLiteral(CELSMITH_VERSION));
    QApplication::setDesktopFileName(u"celsmith"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/celsmith.svg"_s));
    chooseBackends(backend.empty()
                       ? std::nullopt
                       : std::optional(Backend(getBackendNames().indexOf(QString::fromStdString(backend)))));
    const StudioWindow window(QString::fromStdString(file));
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): tryInvoke() catches all
    const Result<int> status = tryInvoke([&] { return runStudio(argc, argv); });
    if (!status)
        std::cerr << "celsmith-studio: " << status.error().toString().toStdString() << '\n';
    return status.value_or(1);
}
