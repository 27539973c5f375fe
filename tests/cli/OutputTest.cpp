#include "tests/cli/OutputTest.h"

namespace cel::test {

QString OutputTest::writeModel(const QString& name, const QString& color, float height) {
    GltfBuilder gltf;
    const int node = gltf.addMesh(makeBox({0, height / 2, 0}, {1, height, 1}), makeMaterial(color), {{"name", "Body"}});
    gltf.addChannel(node, "scale", "LINEAR", {0, 1}, {1, 1, 1, 1, 0.5, 1});
    return writeTempFile(name, gltf.toBytes());
}

ProcessResult OutputTest::runSheet(const QString& model, const QString& options, const QString& output,
                                   const QStringList& variables) {
    return runCelsmith(
        QStringList{"sheet", model, "-o", getTempPath("out/" + output)} +
            ("--look plain --cell 16x16 --fps 4 --directions 1 " + options).split(' ', Qt::SkipEmptyParts),
        variables);
}

void OutputTest::verifySuccess(const ProcessResult& result) {
    QVERIFY2(result.exitCode == 0, result.errorOutput);
}

QString OutputTest::captureFailure(const QStringList& arguments, int expectedExitCode) {
    const auto readAllEntries = [&] {
        QMap<QString, QByteArray> contents;
        for (const QString& path : listRecursively(getTempPath(), {}, QDir::AllEntries | QDir::NoDotAndDotDot))
            contents[path] = QFileInfo(path).isFile() ? readContents(path) : QByteArray();
        return contents;
    };
    const auto before = readAllEntries();
    const ProcessResult result = runCelsmith(arguments);
    QCOMPARE(result.exitCode, expectedExitCode);
    QCOMPARE(readAllEntries(), before);
    return result.errorOutput;
}

void OutputTest::paintPixel(const QString& name) {
    QImage image(getTempPath("out/" + name));
    image.setPixel(1, 1, 0xff01ff02);
    QVERIFY(image.save(getTempPath("out/" + name)));
}

OutputTest::Snapshot OutputTest::takeSnapshot() const {
    Snapshot snapshot;
    const QDir directory(getTempPath("out"));
    for (const QString& path : listRecursively(directory.path(), {}, QDir::Files | QDir::Hidden))
        snapshot[directory.relativeFilePath(path)] = readContents(path);
    return snapshot;
}

void OutputTest::restoreSnapshot(const Snapshot& snapshot) {
    QDir(getTempPath("out")).removeRecursively();
    for (const auto& [name, bytes] : snapshot)
        writeTempFile("out/" + name, bytes);
}

QString OutputTest::listFiles() const {
    QStringList names;
    for (const auto& [name, bytes] : takeSnapshot())
        if (!name.startsWith('.'))
            names << name;
    return names.join(' ');
}

} // namespace cel::test
