#include "tests/cli/OutputTest.h"

#include <QCoreApplication>

/// Tests that output is transactional, by killing the command at each rename and by making renames fail.
class TransactionTest : public OutputTest {
    Q_OBJECT

    using Command = std::function<ProcessResult(const QStringList& variables)>;

    static QStringList injectFault(const QStringList& variables) {
        const QString library = QCoreApplication::applicationDirPath() + "/rename-faults.so";
        if (!QFileInfo::exists(library))
            QSKIP("Faults are injected only on Linux");
        return variables + QStringList{"LD_PRELOAD=" + library,
                                       "ASAN_OPTIONS=verify_asan_link_order=0:" + qEnvironmentVariable("ASAN_OPTIONS")};
    }

    /// Kills `interrupted` at each rename in turn, and verifies that `next` then produces the same files as it does
    /// when `interrupted` never ran.
    void verifyKillAtEveryRename(const Command& interrupted, const Command& next, int minimumRenameCount) {
        const Snapshot before = takeSnapshot();
        verifySuccess(next({}));
        const Snapshot expected = takeSnapshot();
        int renameCount = 0;
        for (;; ++renameCount) {
            restoreSnapshot(before);
            if (interrupted(injectFault({u"RENAME_KILL_AT=%1"_s.arg(renameCount)})).exitCode != -1)
                break;
            verifySuccess(next({}));
            QVERIFY2(takeSnapshot() == expected, qPrintable(u"Killed at rename %1"_s.arg(renameCount)));
        }
        QCOMPARE_GE(renameCount, minimumRenameCount);
    }

    Command makeSheetCommand(const QString& model, const QString& options) {
        return [=, this](const QStringList& variables) { return runSheet(model, options, "hero.png", variables); };
    }

    Command makeExportCommand(const QString& model) {
        return [=, this](const QStringList& variables) {
            return runCelsmith({"export", model, "--target", "web", "-o", getTempPath("out")}, variables);
        };
    }

private slots:
    void killedBakeLeavesNoStaleSkin() {
        verifySuccess(runSheet(writeModel("a.gltf"), "--layers lookup,normal"));
        verifyKillAtEveryRename(makeSheetCommand(writeModel("b.gltf", "#4080c0"), "--layers lookup,depth"),
                                makeSheetCommand(writeModel("c.gltf", "#40c040"), "--layers lookup"), 6);
    }

    void killedRemapKeepsSkinConsistentWithLayout() {
        const QString model = writeModel("a.gltf");
        verifySuccess(runSheet(model, "--layers lookup"));
        paintPixel("hero.skin.png");
        const Command remap = makeSheetCommand(model, "--layers lookup --new-layout --cell 32x32");
        verifyKillAtEveryRename(remap, remap, 6);
    }

    void killedExportCausesNoConflict() {
        verifySuccess(makeExportCommand(writeModel("a.gltf"))({}));
        verifyKillAtEveryRename(makeExportCommand(writeModel("b.gltf", "#4080c0", 1)),
                                makeExportCommand(writeModel("c.gltf", "#40c040", 3)), 4);
    }

    void editAfterKillIsNotRolledBack() {
        verifySuccess(runSheet(writeModel("a.gltf"), "--layers normal"));
        const QString model = writeModel("b.gltf", "#4080c0", 1);
        QCOMPARE(runSheet(model, "--layers normal", "hero.png", injectFault({"RENAME_KILL_AT=3"})).exitCode, -1);
        paintPixel("hero.normal.png");
        const QByteArray edited = readTempFile("out/hero.normal.png");
        VERIFY_CONTAINS(runSheet(model, "--layers normal").errorOutput, "hero.normal.png");
        QCOMPARE(readTempFile("out/hero.normal.png"), edited);
    }

    void failedRenameIsRetriedThenRolledBack() {
        verifySuccess(runSheet(writeModel("a.gltf"), "--layers normal"));
        const Snapshot before = takeSnapshot();
        const Command bake = makeSheetCommand(writeModel("b.gltf", "#4080c0", 1), "--layers depth");
        verifySuccess(bake({}));
        const Snapshot after = takeSnapshot();
        const auto bakeWithFailures = [&](int firstIndex, int count) {
            restoreSnapshot(before);
            return bake(injectFault({u"RENAME_FAIL_AT=%1"_s.arg(firstIndex), u"RENAME_FAIL_COUNT=%1"_s.arg(count)}));
        };
        verifySuccess(bakeWithFailures(1, 3));
        QVERIFY(takeSnapshot() == after);

        constexpr int attemptCount = 9;
        QCOMPARE(bakeWithFailures(4, attemptCount).exitCode, 1); // The last rename, which removes the normal layer.
        QVERIFY(takeSnapshot() == before);

        QCOMPARE(bakeWithFailures(2, 1000).exitCode, 1); // The rollback fails too, and is left to the next run.
        verifySuccess(bake({}));
        QVERIFY(takeSnapshot() == after);
    }
};

CEL_TEST(TransactionTest);
#include "TransactionTest.moc"
