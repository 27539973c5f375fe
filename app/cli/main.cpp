#include "app/cli/Application.h"
#include "app/cli/Command.h"
#include "core/base/Platform.h"

#include <QLoggingCategory>

namespace {

constexpr int exitFailure = 1;
constexpr int exitUsageError = 2;

int runCommandLine(int argc, char** argv) {
    using namespace cel::cli;
    cel::platform::configureAllocator();
    setProgramPath(argv[0]);
    CLI::App app("Celsmith gives a game a drawn look. This is its command-line interface.", "celsmith");
    app.set_version_flag("--version", "celsmith " CELSMITH_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 success, 1 invalid input or failure, 2 usage error.");
    for (const auto addCommand : {addRenderCommand, addStylizeCommand, addBenchCommand, addPaletteCommand,
                                  addSkinCommand, addRoomCommand, addSheetCommand, addBakeCommand, addExportCommand,
                                  addCompareCommand, addInfoCommand, addCheckCommand, addKeysCommand})
        addCommand(app);
    try {
        app.parse(argc, app.ensure_utf8(argv));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exitUsageError;
    }
    if (!app.get_subcommands().empty())
        return 0;
    std::cerr << app.help();
    return exitUsageError;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): tryInvoke() catches all
    // Suppress Qt's warnings about displays and locales. They are irrelevant here, and Celsmith reports every failure
    // itself.
    if (!qEnvironmentVariableIsSet("QT_LOGGING_RULES"))
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (type != QtFatalMsg)
                return;
            // Qt raises a fatal message when its platform plugin finds no driver.
            cel::cli::printDiagnostic(
                cel::Diagnostic{message.trimmed(), "Install a graphics driver, or try another --backend"});
            std::_Exit(exitFailure);
        });
    const cel::Result<int> status = cel::tryInvoke([&] { return runCommandLine(argc, argv); });
    if (!status)
        cel::cli::printDiagnostic(status.error());
    return status.value_or(exitFailure);
}
