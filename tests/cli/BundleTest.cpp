#include "tests/support/Test.h"

#include <QLibraryInfo>

class BundleTest : public Test {
    Q_OBJECT

private slots:
    void relocatedBundleLoadsNoToolchainLibraries() {
        const QString toolchain = QLibraryInfo::path(QLibraryInfo::PrefixPath);
        if (toolchain == "/usr")
            QSKIP("with the system's Qt, nothing is bundled");
        const QString buildDirectory = QCoreApplication::applicationDirPath() + "/..";
        const ProcessResult installResult =
            runProgram(requireProgram("cmake"), {"--install", buildDirectory, "--prefix", getTempPath("first")});
        QVERIFY2(installResult.exitCode == 0, installResult.errorOutput);
        const QString bundle = getTempPath(u"Программы & $more"_s);
        QVERIFY(QDir().rename(getTempPath("first"), bundle));
        VERIFY_CONTAINS(readContents(bundle + "/share/doc/celsmith/NOTICES.md"), "| assimp | 6");

        const QStringList variables{"LD_DEBUG=files", "XDG_CONFIG_HOME=" + getTempPath(),
                                    "XDG_DATA_HOME=" + getTempPath()};
        const ProcessResult renderResult =
            runProgram(bundle + "/bin/celsmith", {"render", "--size", "96x54", "-o", getTempPath("a.png")}, variables);
        QCOMPARE(renderResult.exitCode, 0);
        runAndVerifySuccess({"render", "--size", "96x54", "-o", getTempPath("b.png")});
        QCOMPARE(readTempFile("a.png"), readTempFile("b.png"));

        const QString script =
            "\"$0\" & timeout 60 xdotool search --sync --name Sample; found=$?; kill $!; exit $found";
        const ProcessResult studioResult = runProgram(
            requireProgram("xvfb-run"), {"-a", "sh", "-c", script, bundle + "/bin/celsmith-studio"}, variables);
        QCOMPARE(studioResult.exitCode, 0);
        VERIFY_CONTAINS(studioResult.output + studioResult.errorOutput, "libqtquickcontrols2basicstyleplugin");
        for (const QByteArray& line :
             (renderResult.errorOutput + studioResult.output + studioResult.errorOutput).split('\n'))
            QVERIFY2(!line.contains("calling init: " + toolchain.toUtf8()), line);

        QCOMPARE(runProgram(bundle + "/share/celsmith/add-to-desktop.sh", {}, {"XDG_DATA_HOME=" + getTempPath("home")})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(readTempFile("home/applications/celsmith.desktop"), " & \\\\$more/bin/celsmith-studio\" %f");
    }
};

CEL_TEST(BundleTest);
#include "BundleTest.moc"
