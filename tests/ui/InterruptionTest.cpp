#include "core/look/LookFile.h"
#include "tests/ui/StudioTest.h"

#include <QSemaphore>

/// Interleavings of jobs, drags, key presses and frame rendering.
class InterruptionTest : public StudioTest {
    Q_OBJECT

    /// Starts a job that blocks until the returned semaphore is released, and then sets the document's frame rate to
    /// `frameRate`.
    std::shared_ptr<QSemaphore> startJob(int frameRate) {
        auto semaphore = std::make_shared<QSemaphore>();
        app().jobQueue()->enqueue(
            "Waiting", [semaphore](const CancellationCheck&) { return semaphore->tryAcquire(1, 60'000); },
            [this, frameRate](bool) { store().edit("Job", [&](Document& edited) { edited.frameRate = frameRate; }); });
        return semaphore;
    }

    QPoint startDrag() {
        expandSection("Light");
        const QPoint point = getControlPoint("light.azimuth");
        QTest::mousePress(window(), Qt::LeftButton, {}, point);
        QTest::mouseMove(window(), point + QPoint(10, 0));
        return point;
    }

private slots:
    void jobResultIsDeferredUntilDragEnds() {
        const QPoint point = startDrag();
        startJob(3)->release();
        QTest::qWait(200);
        QCOMPARE(document().frameRate, Document().frameRate);
        QTest::mouseRelease(window(), Qt::LeftButton, {}, point + QPoint(10, 0));
        waitUntilIdle();
        QCOMPARE(document().frameRate, 3);
        QCOMPARE(store().undoText(), "Job");
    }

    void undoEndsActiveDrag() {
        store().edit("Earlier", [](Document& edited) { edited.frameRate = 3; });
        const Json before = getLookValue("light.azimuth");
        const QPoint point = startDrag();
        QVERIFY(getLookValue("light.azimuth") != before);
        QTest::keySequence(window(), QKeySequence::Undo);
        QTest::mouseMove(window(), point + QPoint(20, 0));
        QTest::mouseRelease(window(), Qt::LeftButton, {}, point + QPoint(20, 0));
        QVERIFY(getLookValue("light.azimuth") == before);
        dragControl("light.azimuth", {10, 0});
        QVERIFY(getLookValue("light.azimuth") != before);
    }

    void selectionIgnoresPanesOfInactiveWorkspace() {
        store().edit({}, [](Document& edited) { edited.sprites.push_back(loadSampleSprite()); });
        pressKeys("Ctrl+2");
        hoverControl("skin.canvas");
        pressKeys("Ctrl+1");
        app().paintController()->selection()->selectAll();
        QVERIFY(!app().paintController()->selection()->hasSelection());
    }

    void importedLookGetsUniqueName() {
        Look night;
        night.name = "night";
        store().edit({}, [&](Document& edited) { edited.looks.push_back(night); });
        dropFiles({writeTempJson("night.look.json", lookToJson(night, getTempPath()))});
        QCOMPARE(document().look().name, "night 2");
    }

    void progressBarRendersOnlyRequestedFrames() {
        const auto semaphore = startJob(3);
        QTRY_VERIFY(isControlVisible("cancelJob"));
        int requestedFrames = 0;
        int renderedFrames = 0;
        const QObject connectionContext;
        connect(window(), &QQuickWindow::afterAnimating, &connectionContext, [&] { ++requestedFrames; });
        connect(
            window(), &QQuickWindow::frameSwapped, &connectionContext, [&] { ++renderedFrames; }, Qt::QueuedConnection);
        QTRY_VERIFY_WITH_TIMEOUT(requestedFrames >= 4, 60'000);
        QCOMPARE_LE(renderedFrames, requestedFrames + 1);
        semaphore->release();
        waitUntilIdle();
    }

    void windowUpdatesWhileRenderThreadAnimates() {
        const QObject connectionContext;
        connect(
            window(), &QQuickWindow::frameSwapped, &connectionContext,
            [studioWindow = window()] { studioWindow->update(); }, Qt::DirectConnection);
        connect(
            window(), &QQuickWindow::afterRendering, &connectionContext, [] { QThread::msleep(30); },
            Qt::DirectConnection);
        // Delays the GUI thread, so that it misses the idle interval between two frames.
        connect(
            window(), &QQuickWindow::frameSwapped, &connectionContext, [] { QThread::msleep(5); },
            Qt::QueuedConnection);
        for (int iteration = 0; iteration < 5; ++iteration)
            waitUntilIdle();
        pressKeys("Ctrl+2");
        QVERIFY(isControlVisible("addSampleSprite"));
    }

    void eventsAreHandledWhileFrameRenders() {
        QSemaphore renderStarted;
        QSemaphore eventsHandled;
        std::atomic<int> result = 0;
        const auto blockRenderThread = [&] { // Runs on the render thread.
            renderStarted.release();
            result = eventsHandled.tryAcquire(1, 10'000) ? 1 : -1;
        };
        connect(window(), &QQuickWindow::afterRendering, this, blockRenderThread,
                Qt::ConnectionType(Qt::DirectConnection |
                                   Qt::SingleShotConnection)); // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
        window()->update();
        QTRY_VERIFY(renderStarted.available() > 0);
        window()->update();
        QTest::qWait(100);
        eventsHandled.release();
        QTRY_VERIFY(result != 0);
        QCOMPARE(result.load(), 1);
    }
};

CEL_TEST(InterruptionTest);
#include "InterruptionTest.moc"
