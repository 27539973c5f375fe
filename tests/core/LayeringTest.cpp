#include "tests/support/Test.h"

class LayeringTest : public Test {
    Q_OBJECT

private slots:
    /// The order is defined in docs/architecture.md. A subdirectory has the level of the listed directory above it.
    void includesFollowDirectoryOrder() {
        const QStringList order =
            u"core/base core/color core/image core/paint core/look core/animation core/scene core/sprite core/room "
            "core/document core/evaluation core/analysis core/sampling core/io/image core/io/assets core/io/output "
            "core/io/aseprite "
            "core/io/palette core/io/sheet core/io/look core/io/model core/io/room core/bake core/export "
            "core/io/project "
            "render/rhi render/frame render/passes render/compositor render/export render/renderer "
            "ui/services ui/common ui/paint ui/look/scene ui/look/viewport ui/look/inspector ui/look/palette "
            "ui/look/tools ui/look ui/skin ui/room ui/project ui/export ui/shell app/cli app/studio"_s.split(' ');
        const auto findLevel = [&](const QString& path) {
            const auto entry =
                std::ranges::find_if(order, [&](const QString& name) { return path.startsWith(name + '/'); });
            QVERIFY2(entry != order.end(), qPrintable(path + " is in no listed directory"));
            return entry - order.begin();
        };
        const QRegularExpression includePattern(R"re(#include "((core|render|ui|app)/.*)")re");
        const QDir root(getSourcePath("."));
        int includeCount = 0;
        for (const char* layer : {"core", "render", "ui", "app"}) {
            for (const QString& file : listRecursively(root.filePath(layer), {"*.h", "*.cpp"})) {
                const QString path = root.relativeFilePath(file);
                for (const QRegularExpressionMatch& match :
                     includePattern.globalMatch(QString::fromUtf8(readContents(file)))) {
                    QVERIFY2(findLevel(match.captured(1)) <= findLevel(path),
                             qPrintable(path + ": " + match.captured()));
                    ++includeCount;
                }
            }
        }
        QCOMPARE_GT(includeCount, 0);
    }

    void layersHaveNoForbiddenIncludes_data() {
        QTest::addColumn<QString>("directory");
        QTest::addColumn<QString>("forbidden");
        QTest::addColumn<QString>("exempt");
        const QString qtQuickPattern = "QtQuick|QQuick|QtQml|QQml|QSG|QJS";
        QTest::newRow("core") << "core" << "render/|ui/|app/|tests/|rhi/|QRhi|" + qtQuickPattern << "";
        QTest::newRow("render") << "render" << "ui/|app/|tests/|" + qtQuickPattern << "";
        QTest::newRow("ui") << "ui" << "app/|tests/" << "";
        QTest::newRow("cli") << "app/cli" << "ui/|app/studio/|tests/|" + qtQuickPattern << "";
        for (const char* directory : {"core", "render", "ui", "app"})
            QTest::addRow("Assimp in %s", directory)
                << directory << "assimp/|core/io/model/worker/" << "core/io/model/worker/";
    }
    void layersHaveNoForbiddenIncludes() {
        QFETCH(const QString, directory);
        QFETCH(const QString, forbidden);
        QFETCH(const QString, exempt);
        // Also rejects "../" paths, which would bypass the rule.
        const QRegularExpression includePattern("#\\s*include\\s*[<\"](\\.\\./|" + forbidden + ").*");
        const QStringList paths = listRecursively(getSourcePath(directory), {"*.h", "*.cpp"});
        for (const QString& path : paths) {
            const QString violation = includePattern.match(QString::fromUtf8(readContents(path))).captured();
            QVERIFY2(violation.isEmpty() || (!exempt.isEmpty() && path.contains(exempt)),
                     qPrintable(path + ": " + violation));
        }
        QCOMPARE_GT(paths.size(), 0);
    }
};

CEL_TEST(LayeringTest);
#include "LayeringTest.moc"
