#include "core/io/project/ProjectFile.h"
#include "tests/ui/models/ModelTest.h"

#include <QSemaphore>

class ProjectEditingTest : public ModelTest {
    Q_OBJECT

    /// Starts a bake job that blocks until the returned semaphore is released, and then sets the frame rate to 3.
    std::shared_ptr<QSemaphore> startBlockedBake() {
        auto semaphore = std::make_shared<QSemaphore>();
        app().jobQueue()->enqueue(
            "Baking", [semaphore](const CancellationCheck&) { return semaphore->tryAcquire(1, 60'000); },
            [this](bool) { store().edit("Bake", [](Document& edited) { edited.frameRate = 3; }); },
            JobQueue::Type::Bake);
        return semaphore;
    }

private slots:
    void editsCannotExceedProjectLoadLimits() {
        store().edit("Large", [](Document& edited) {
            edited.resolution = {1920, 8};
            edited.look().pixel.scale = 12;
            std::vector<SourceFrame>& frames =
                edited.sprites.emplace_back(Sprite::makeBlank("Crowd", {1, 1}, {1, 1})).animations[0].frames;
            frames.resize(9000, frames[0]);
        });
        app().exports()->gameExporter()->setDirectoryFromText(getTempPath("new/game"));
        app().skin()->animations()->duplicateItem();
        VERIFY_CONTAINS(app().notifications()->items().last().text, "frames");
        saveProject(document(), getTempPath("mine.celsmith"));
        QCOMPARE(openDocument(getTempPath("mine.celsmith")).document.gameExport.directory, getTempPath("new/game"));
    }

    void renamingAnimationUpdatesActors() {
        app().skin()->editor()->addSample();
        app().room()->editor()->addSample();
        app().room()->editor()->addSprite(0);
        app().room()->editor()->editActor("Walk", [](Actor& actor) { actor.walkAnimation = "run_right"; });
        app().skin()->animations()->renameItem("dash");
        QCOMPARE(document().rooms[0].actors.back().walkAnimation, "dash");
    }

    void newProjectDiscardsPendingJobResult() {
        store().reset({});
        const auto semaphore = startBlockedBake();
        app().project()->controller()->newProject();
        semaphore->release();
        QTRY_VERIFY(app().jobQueue()->currentLabel().isEmpty());
        QVERIFY(document() == Document());
    }

    void linkedPaletteReloadsDuringBake() {
        look().paletteIo()->loadFile(writeTempFile("colors.hex", "000000\nffffff\n"));
        QTRY_COMPARE(store().look().palette.colors.size(), 2);
        const auto semaphore = startBlockedBake();
        writeTempFile("colors.hex", "000000\n808080\nffffff\n");
        QTRY_COMPARE(store().look().palette.colors.size(), 3);
        semaphore->release();
        QTRY_COMPARE(document().frameRate, 3);
        QCOMPARE(store().look().palette.colors.size(), 3);
    }
};

CEL_TEST(ProjectEditingTest);
#include "ProjectEditingTest.moc"
