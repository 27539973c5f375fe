#include "core/export/GlbModel.h"
#include "core/io/model/ModelLoader.h"
#include "tests/support/Test.h"

class GlbValidityTest : public Test {
    Q_OBJECT

    /// Exports each importable model under `directory` as GLB and runs the Khronos validator on the results. Expects at
    /// least `minimumCount` models.
    void validateModels(const QString& directory, int minimumCount) {
        const QString packageDirectory = requireNpmPackages();
        QStringList exportedPaths;
        for (const QString& path : listRecursively(directory)) {
            const QFileInfo file(path);
            if (const auto model = tryInvoke([&] { return loadModel(file.filePath()); }))
                exportedPaths << writeTempFile(u"%1-%2.glb"_s.arg(exportedPaths.size()).arg(file.fileName()),
                                               encodeGlb({.model = *model}));
        }
        QCOMPARE_GE(exportedPaths.size(), minimumCount);
        const ProcessResult result =
            runProgram(requireProgram("node"),
                       QStringList{getSourcePath("tests/engines/validate-gltf.mjs"), packageDirectory} + exportedPaths);
        QVERIFY2(result.output == QByteArray::number(exportedPaths.size()) + '\n', result.output + result.errorOutput);
    }

private slots:
    void exportedSampleModelsAreValid() { validateModels(getSourcePath("resources/samples/hall"), 2); }
    void exportedRealModelsAreValid() { validateModels(getTestDataPath("models"), 50); }
};

CEL_TEST(GlbValidityTest);
#include "GlbValidityTest.moc"
