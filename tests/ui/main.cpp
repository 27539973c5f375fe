#include "tests/support/Test.h"
#include "ui/services/WindowBackend.h"

#include <QApplication>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(CelsmithPlugin)

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an uncaught exception fails the test
    const QTemporaryDir runtimeDirectory;
    qputenv("XDG_RUNTIME_DIR", runtimeDirectory.path().toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Celsmith"));
    QApplication::setApplicationName(QStringLiteral("Celsmith tests"));
    const qsizetype backendIndex = cel::getBackendNames().indexOf(qEnvironmentVariable("CELSMITH_TEST_BACKEND"));
    cel::chooseBackends(backendIndex < 0 ? std::nullopt : std::optional(cel::Backend(backendIndex)));
    return cel::test::runTests();
}
