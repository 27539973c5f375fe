#include "tests/support/Test.h"

#include <QRegularExpression>

class SharedShadersTest : public Test {
    Q_OBJECT

    /// Valid in desktop GLSL, but neither GLSL ES nor Godot converts int to float implicitly.
    static constexpr auto implicitConversion = "float widen(int i) { return i; }\n";

    /// Returns the concatenated files of render/shaders/lib, starting with their dependency color.glsl, followed by
    /// probe.glsl.
    static QByteArray readSharedSource() {
        const QDir directory(getSourcePath("render/shaders/lib"));
        QStringList names = directory.entryList({"*.glsl"});
        names.prepend("color.glsl");
        names.removeDuplicates();
        QByteArray source;
        for (const QString& name : names)
            source += readContents(directory.filePath(name));
        return source + readContents(getSourcePath("tests/engines/probe.glsl"));
    }

    ProcessResult compileAsEs(const QByteArray& source) {
        const QString file = writeTempFile(
            "probe.frag",
            "#version 300 es\nprecision highp float;\nprecision highp int;\n" + source +
                "uniform highp sampler2D zeros;\nout vec4 color;\nvoid main() { color = vec4(probe(zeros), 1.0); }\n");
        return runProgram(requireProgram("glslangValidator"), {file});
    }

    ProcessResult drawInGodot(const QByteArray& source, const QString& method) {
        const QString godotPath = requireProgram(qEnvironmentVariable("GODOT", "godot"));
        writeTempFile("project.godot", "config_version=5\n");
        writeTempFile("draw.gd", readContents(getSourcePath("tests/engines/draw.gd")));
        const QString shader =
            writeTempFile("probe.txt", "shader_type canvas_item;\nuniform sampler2D zeros;\n" + source +
                                           "void fragment() { COLOR = vec4(probe(zeros), 1.0); }\n");
        // Godot may bundle its own Mesa, which must not share a shader cache with concurrently running tests.
        return runProgram(requireProgram("xvfb-run"),
                          {"-a", godotPath, "--path", getTempPath(), "--audio-driver", "Dummy", "--resolution", "64x64",
                           "--quit-after", "20", "--rendering-method", method, "-s", "draw.gd", "--", shader},
                          {"XDG_DATA_HOME=" + getTempPath("data"), "MESA_SHADER_CACHE_DIR=" + getTempPath("cache")});
    }

private slots:
    void sharedShadersCompileAsGlslEs() {
        const ProcessResult result = compileAsEs(readSharedSource());
        QVERIFY2(result.exitCode == 0, result.output);
    }

    void probeCallsEverySharedFunction() {
        const QString source = QString(readSharedSource()).remove(QRegularExpression("//.*"));
        for (const auto& match :
             QRegularExpression(R"(^\w+ (?!probe)(\w+\())", QRegularExpression::MultilineOption).globalMatch(source))
            QVERIFY2(source.count(match.captured(1)) > 1, qPrintable(match.captured(1)));
    }

    void glslEsCheckRejectsImplicitConversion() {
        VERIFY_CONTAINS(compileAsEs(readSharedSource() + implicitConversion).output, "ERROR");
    }

    void sharedShadersRunInGodot_data() {
        QTest::addColumn<QString>("method");
        QTest::newRow("Compatibility") << "gl_compatibility";
        QTest::newRow("Forward+") << "forward_plus";
    }
    void sharedShadersRunInGodot() {
        QFETCH(const QString, method);
        const ProcessResult result = drawInGodot(readSharedSource(), method);
        VERIFY_CONTAINS(result.errorOutput + result.output, "drawn 00ff00");
    }

    void godotCheckRejectsImplicitConversion() {
        const ProcessResult result = drawInGodot(readSharedSource() + implicitConversion, "gl_compatibility");
        VERIFY_CONTAINS(result.errorOutput, "SHADER ERROR");
        QVERIFY(!result.output.contains("drawn 00ff00"));
    }
};

CEL_TEST(SharedShadersTest);
#include "SharedShadersTest.moc"
