#pragma once

#include "tests/support/Test.h"

#include <map>

namespace cel::test {

/// The base class for tests of how commands modify the temporary directory, mostly its subdirectory "out".
class OutputTest : public Test {
    Q_OBJECT

protected:
    using Snapshot = std::map<QString, QByteArray>;

    /// Writes a glTF file with a box of `color` and a one-second clip "Move", and returns its path.
    QString writeModel(const QString& name, const QString& color = "#c08040", float height = 2);
    /// Runs `sheet` for 4 frames of 16x16 in each direction, with the space-separated `options`.
    ProcessResult runSheet(const QString& model, const QString& options = {}, const QString& output = "hero.png",
                           const QStringList& variables = {});
    /// Verifies that the exit code of `result` is 0.
    static void verifySuccess(const ProcessResult& result);
    /// Runs a command, verifies that it fails without modifying the temporary directory, and returns its standard
    /// error.
    QString captureFailure(const QStringList& arguments, int expectedExitCode = 1);
    /// Changes a pixel of an image in "out", and saves it as another program would.
    void paintPixel(const QString& name);

    /// Returns the content of every file in "out", including hidden files, by relative path.
    [[nodiscard]] Snapshot takeSnapshot() const;
    /// Replaces the content of "out" with the files of `snapshot`.
    void restoreSnapshot(const Snapshot& snapshot);
    /// Returns the relative paths of the non-hidden files in "out", sorted and separated by spaces.
    [[nodiscard]] QString listFiles() const;
};

} // namespace cel::test
