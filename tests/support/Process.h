#pragma once

#include <QStringList>

namespace cel::test {

/// The exit code, standard output and standard error of a finished process.
struct ProcessResult {
    int exitCode = 0; ///< -1 if the process crashed.
    QByteArray output;
    QByteArray errorOutput;
};

/// Runs `program` without a display and waits for it to exit. `variables` are environment variables, as "NAME=value".
ProcessResult runProgram(const QString& program, const QStringList& arguments, const QStringList& variables = {});

/// Runs the `celsmith` executable with runProgram().
ProcessResult runCelsmith(const QStringList& arguments, const QStringList& variables = {});

/// Runs `celsmith`, verifies that its exit code is 0, and returns the result.
ProcessResult runAndVerifySuccess(const QStringList& arguments, const QStringList& variables = {});

/// Runs `celsmith`, verifies that it succeeds with empty standard error, and returns its standard output.
QByteArray runWithoutWarnings(const QStringList& arguments, const QStringList& variables = {});

/// Returns the path of the executable `name` on the PATH. Calls reportMissingDependency() if it is not found.
QString requireProgram(const QString& name);

/// Returns the directory that CELSMITH_NPM_PACKAGES names. Calls reportMissingDependency() if there is none.
QString requireNpmPackages();

} // namespace cel::test
