#include "tests/support/Process.h"

#include "tests/support/Test.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace cel::test {

ProcessResult runProgram(const QString& program, const QStringList& arguments, const QStringList& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_LOGGING_RULES"})
        environment.remove(name);
    for (const QString& variable : variables)
        environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments, QIODevice::ReadOnly);
    constexpr int timeoutMs = 240'000;
    QVERIFY2(process.waitForFinished(timeoutMs), qPrintable(program + ": " + process.errorString()));
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

ProcessResult runCelsmith(const QStringList& arguments, const QStringList& variables) {
    return runProgram(QCoreApplication::applicationDirPath() + "/celsmith", arguments, variables);
}

ProcessResult runAndVerifySuccess(const QStringList& arguments, const QStringList& variables) {
    ProcessResult result = runCelsmith(arguments, variables);
    QVERIFY2(result.exitCode == 0, result.errorOutput);
    return result;
}

QByteArray runWithoutWarnings(const QStringList& arguments, const QStringList& variables) {
    const ProcessResult result = runAndVerifySuccess(arguments, variables);
    QCOMPARE(result.errorOutput, "");
    return result.output;
}

QString requireProgram(const QString& name) {
    QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        reportMissingDependency(name + " is not installed");
    return path;
}

QString requireNpmPackages() {
    QString directory = qEnvironmentVariable("CELSMITH_NPM_PACKAGES");
    if (!QFileInfo(directory).isDir())
        reportMissingDependency("CELSMITH_NPM_PACKAGES is not the path of a directory");
    return directory;
}

} // namespace cel::test
