#include "tests/support/Test.h"

/// "./run" configures the build before "./run test" installs Xvfb, so no test may depend on programs found at configure
/// time.
class SetUpTest : public Test {
    Q_OBJECT

private slots:
    void xvfbIsLocatedAtTestTime() {
        QVERIFY(QDir().mkpath(getTempPath("bin")));
        const auto runTest = [&] {
            return runProgram(requireProgram("bash"),
                              {getSourcePath("tests/support/with-display.sh"), requireProgram("echo"), "direct"},
                              {"PATH=" + getTempPath("bin")})
                .output;
        };
        QCOMPARE(runTest(), "direct\n");
        QVERIFY(QFile::setPermissions(writeTempFile("bin/xvfb-run", "#!/bin/sh\necho virtual $QT_QPA_PLATFORM\n"),
                                      QFile::ReadOwner | QFile::ExeOwner));
        QCOMPARE(runTest(), "virtual xcb\n");
    }

    void configureStepDoesNotSearchForTestPrograms() {
        for (const QString path : {"tests/CMakeLists.txt", "tests/ui/CMakeLists.txt"})
            QVERIFY2(!readContents(getSourcePath(path)).contains("find_program"), qPrintable(path));
    }
};

CEL_TEST(SetUpTest);
#include "SetUpTest.moc"
