#include "core/io/output/OutputPlan.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Test.h"

class ProjectTest : public Test {
    Q_OBJECT

    /// Saves "old/game.celsmith" with non-default values in its fields, and returns the document.
    Document saveTestProject() {
        GltfBuilder gltf;
        gltf.addChannel(gltf.addMesh(makeBox({}, {1, 1, 1}), makeMaterial("#ffffff"), {{"name", "Lid"}}), "scale",
                        "LINEAR", {0, 1}, {1, 1, 1, 2, 2, 2});
        Document document = openDocument(writeTempFile("old/models/crate.gltf", gltf.toBytes())).document;
        SceneObject& object = document.scene.objects[0];
        object = {.name = "Crate ❤",
                  .file = object.file,
                  .position = {0.1, 2, -3},
                  .rotation = {10, 20, 30},
                  .scale = {-1, 2, 3},
                  .visible = false,
                  .hiddenNodes = {"Lid"},
                  .clip = "Move"};
        document.scene.hasGround = false;
        document.looks.push_back(loadBuiltInLook("plain"));
        document.activeLook = 1;
        document.look().camera.yaw = 12.5;
        document.frameRate = 8;
        saveProject(document, getTempPath("old/game.celsmith"));
        return document;
    }

    static Document removeModels(Document document) {
        for (SceneObject& object : document.scene.objects)
            object.model = nullptr;
        return document;
    }

private slots:
    void projectRoundTrips() {
        const Document document = saveTestProject();
        const OpenedDocument opened = openDocument(getTempPath("old/game.celsmith"));
        QVERIFY(opened.warnings.empty() && opened.missingModelErrors.empty());
        QVERIFY(removeModels(opened.document) == document);
        saveProject(opened.document, getTempPath("old/again.celsmith"));
        QCOMPARE(readTempFile("old/again.celsmith"), readTempFile("old/game.celsmith"));
    }

    void relativeLinksSurviveDirectoryMove() {
        saveProject(saveTestProject(), getTempPath("elsewhere/copy.celsmith"));
        VERIFY_CONTAINS(readTempFile("elsewhere/copy.celsmith"), "\"../old/models/crate.gltf\"");
        QVERIFY(QDir(getTempPath()).rename("old", "new"));
        const SceneObject object = openDocument(getTempPath("new/game.celsmith")).document.scene.objects[0];
        QCOMPARE(object.file, getTempPath("new/models/crate.gltf"));
        QVERIFY(object.model);
    }

    void opensThroughSymlink() {
        saveProject(saveTestProject(), getTempPath("game/copy.celsmith"));
        QVERIFY(QDir(getTempPath()).mkdir("desk"));
        QVERIFY(QFile::link(getTempPath("old/game.celsmith"), getTempPath("desk/game.celsmith")));
        QVERIFY(QFile::link(getTempPath("game"), getTempPath("desk/game")));
        for (const QString& path : {getTempPath("desk/game.celsmith"), getTempPath("desk/game/copy.celsmith")}) {
            const QByteArray originalBytes = readContents(path);
            const OpenedDocument opened = openDocument(path);
            QVERIFY(opened.missingModelErrors.empty());
            saveProject(opened.document, path);
            QCOMPARE(readContents(path), originalBytes);
        }
    }

    void copyIsSelfContainedAndRenamable() {
        saveProject(openDocument(sampleProjectPath).document, getTempPath("a.celsmith"));
        saveProject(openDocument(getTempPath("a.celsmith")).document, getTempPath("b.celsmith"));
        QVERIFY(QDir(getTempPath("a.assets")).removeRecursively());
        QVERIFY(QDir(getTempPath()).rename("b.celsmith", "c.celsmith") &&
                QDir(getTempPath()).rename("b.assets", "c.assets"));
        const OpenedDocument opened = openDocument(getTempPath("c.celsmith"));
        QVERIFY(opened.missingModelErrors.empty() && opened.warnings.empty());
    }

    void rejectsConflictingOutputsWithSamePath() {
        const OutputFile file{getTempPath("a.png"), "one"};
        QCOMPARE(OutputPlan({{getTempPath(), "a", {file, file}}}).entries().size(), 1);
        VERIFY_CONTAINS(captureError([&] { OutputPlan({{getTempPath(), "a", {file, {file.path, "other"}}}}); }),
                        "two exports");
    }

    void objectWithMissingModelKeepsSettings() {
        const Document document = saveTestProject();
        QVERIFY(QFile::remove(getTempPath("old/models/crate.gltf")));
        const OpenedDocument opened = openDocument(getTempPath("old/game.celsmith"));
        QCOMPARE(opened.missingModelErrors.size(), 1U);
        VERIFY_CONTAINS(opened.missingModelErrors[0].toString(), "crate.gltf");
        QVERIFY(opened.document == document);
    }

    void bundledModelsAreCopied() {
        const Document sample = openDocument(sampleProjectPath).document;
        saveProject(sample, getTempPath("mine.celsmith"));
        const Scene copy = openDocument(getTempPath("mine.celsmith")).document.scene;
        QCOMPARE(copy.objects.size(), sample.scene.objects.size());
        for (size_t i = 0; i < copy.objects.size(); ++i) {
            QVERIFY(copy.objects[i].model && copy.objects[i].file.startsWith(getTempPath("mine.assets/")));
            QVERIFY(readContents(copy.objects[i].file) == readContents(sample.scene.objects[i].file));
        }
    }

    void rejectsNewerFormatVersion() {
        const QString path =
            writeTempFile("next.celsmith", makeJson("{'format': 'celsmith.project', 'version': 3}").dump().c_str());
        VERIFY_CONTAINS(captureError([&] { openDocument(path); }), "next.celsmith: the file has version 3");
    }

    void failedSavePreservesExistingFile() {
        const QString path = writeTempFile("mine.celsmith", "old");
        writeTempFile("mine.assets", "a file where the folder should go");
        VERIFY_CONTAINS(captureError([&] { saveProject(openDocument(sampleProjectPath).document, path); }),
                        "mine.assets");
        QCOMPARE(readContents(path), "old");
    }

    void writeFailureRollsBackAllFiles() {
        const QString existingPath = writeTempFile("kept", "old");
        captureError([&] {
            writeFiles(
                {{existingPath, "new"}, {getTempPath("a/b/fresh"), "new"}, {existingPath + "/impossible", "new"}});
        });
        QCOMPARE(readContents(existingPath), "old");
        QCOMPARE(QDir(getTempPath()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"kept"});
    }
};

CEL_TEST(ProjectTest);
#include "ProjectTest.moc"
