#include "tests/ui/StudioTest.h"
#include "ui/services/WindowBackend.h"

#include <QLibrary>
#include <QLoggingCategory>

class ViewportTest : public StudioTest {
    Q_OBJECT

    QImage renderWithCommandLine(QStringList arguments) {
        const QSize size = viewportModel().size();
        arguments << "--size" << u"%1x%2"_s.arg(size.width()).arg(size.height()) << "-o" << getTempPath("cli.png")
                  << "--backend" << getBackendNames()[int(getWindowBackend())];
        runWithoutWarnings(QStringList{"render"} + arguments, {"DISPLAY=" + qEnvironmentVariable("DISPLAY")});
        return QImage(getTempPath("cli.png"));
    }

private slots:
    void deviceLossIsReportedWithoutDataLoss() {
        const QFunctionPointer loseDevice = QLibrary::resolve(qEnvironmentVariable("QT_VULKAN_LIB"), "loseDevice");
        if (!loseDevice)
            QSKIP("QT_VULKAN_LIB does not name the mock loader that exports loseDevice()");
        enterText("pixel.scale", "5");
        const QImage before = grabViewport();
        QLoggingCategory::setFilterRules("default.warning=false\nqt.*.warning=false"); // Qt also logs the loss.
        const auto cleanupGuard = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        for (int retryCount = 0; retryCount < 30 && notifications().isEmpty(); ++retryCount) {
            loseDevice(); // The failing submission may belong to the thumbnail renderer's device.
            window()->update();
            std::ignore = QTest::qWaitFor([&] { return !notifications().isEmpty(); }, 1000);
        }
        QCOMPARE(notifications().value(0).title, "The graphics device");
        clickControl("dismiss.0");
        QCOMPARE(countDifferences(grabViewport(), before), 0);
        QVERIFY(!QDir(getAppDataDirectory("recovery")).isEmpty());
    }

    void viewportMatchesCommandLineRender() {
        pressKeys(".");
        pressKeys(".");
        pressKeys(".");
        const QImage expected = renderWithCommandLine({blocksModelPath, "--clip", "Move", "--time", "0.25"});
        QCOMPARE(countDifferences(grabViewport(), expected), 0);
    }

    void sampleOpensWithoutNotifications() {
        restartStudio(QString(sampleProjectPath));
        QVERIFY(app().look()->playback()->playing());
        QVERIFY(notifications().isEmpty());
        clickControl("scrubber", {0.02, 0.5});
        QCOMPARE(countDifferences(grabViewport(), renderWithCommandLine({})), 0);
    }

    void renderedPixelsHaveUniformDeviceSize() {
        const QImage image = grabViewport();
        QVERIFY(collectColors(image).size() > 3);
        int mismatchCount = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                mismatchCount += image.pixel(x, y) != image.pixel(x / 3 * 3, y / 3 * 3) ? 1 : 0;
        QCOMPARE(mismatchCount, 0);
    }

    void subpixelPanShiftsImageExactly() {
        const QImage before = grabViewport();
        // An integer number of device pixels at 100% and 125%, but not of rendered pixels.
        const QPoint delta(28, -16);
        dragControl("viewport", delta, Qt::MiddleButton);
        const QRect innerRect = before.rect().adjusted(40, 40, -40, -40);
        const QRect shiftedRect = innerRect.translated(delta * window()->devicePixelRatio());
        QCOMPARE(countDifferences(grabViewport().copy(shiftedRect), before.copy(innerRect)), 0);
        pressKeys("Home");
        QCOMPARE(countDifferences(grabViewport(), before), 0);
    }

    void orbitDoesNotModifyLookUntilApplied() {
        dragControl("viewport", {-100, 25});
        QCOMPARE(getLookValue("camera.yaw"), 0);
        QVERIFY(!app().project()->controller()->modified());
        clickControl("keepView");
        QCOMPARE(getLookValue("camera.yaw"), 40); // 0.4 degrees per pixel.
        QCOMPARE(getLookValue("camera.pitch"), 40);
        QVERIFY(!isControlVisible("keepView"));
        pressKeys("Ctrl+Z");
        QCOMPARE(viewportModel().renderRequest().camera().yaw, 0);
    }

    void zoomIsAnchoredAtCursorAndFrameResetsIt() {
        const QImage framed = grabViewport();
        const glm::dvec3 corner(1.5, 0.5, 0.5);
        const auto projectCorner = [&] {
            const Camera camera = viewportModel().renderRequest().camera();
            return (camera.project(corner) - camera.panRemainder) * double(camera.scale);
        };
        const glm::dvec2 before = projectCorner();
        const double pixelsPerUnit = viewportModel().renderRequest().camera().pixelsPerUnit;
        scrollWheel(waitForControl("viewport")->mapToScene(QPointF(before.x, before.y)).toPoint(), 4);
        QCOMPARE(viewportModel().renderRequest().camera().pixelsPerUnit, 2 * pixelsPerUnit);
        VERIFY_NEAR(projectCorner(), before, 8);
        pressKeys("F");
        QCOMPARE(countDifferences(grabViewport(), framed), 0);
    }

    void debugViewsMatchCommandLineRender() {
        for (int viewIndex = 1; viewIndex < listDebugViewNames().size(); ++viewIndex) {
            clickControl("debugViews");
            clickControl(u"debugViews.%1"_s.arg(viewIndex));
            const QImage expected =
                renderWithCommandLine({blocksModelPath, "--clip", "Move", "--view", listDebugViewNames()[viewIndex]});
            const QRect belowCaption = expected.rect().adjusted(0, 80, 0, 0);
            QCOMPARE(countDifferences(grabViewport().copy(belowCaption), expected.copy(belowCaption)), 0);
        }
    }

    void idleWindowRendersNoFrames() {
        hoverControl("viewport");
        // After the thumbnails have been rendered, there must be an interval without any frame.
        std::atomic<int> frameCount = 0;
        const QObject connectionContext;
        connect(window(), &QQuickWindow::frameSwapped, &connectionContext, [&] { ++frameCount; }, Qt::DirectConnection);
        bool isIdle = false;
        for (int retryCount = 0; retryCount < 40 && !isIdle; ++retryCount) {
            frameCount = 0;
            QTest::qWait(1500);
            isIdle = frameCount == 0;
        }
        QVERIFY(isIdle);
    }

    void windowReceivesInputFromDisplayServer() {
        const QPoint point = window()->mapToGlobal(getControlPoint("eye.Slider")) * window()->devicePixelRatio();
        const ProcessResult result = runProgram(requireProgram("xdotool"),
                                                {"mousemove", QString::number(point.x()), QString::number(point.y()),
                                                 "click", "1", "mousemove", "1919", "1199"},
                                                {"DISPLAY=" + qEnvironmentVariable("DISPLAY")});
        QCOMPARE(result.exitCode, 0);
        QTRY_VERIFY(document().scene.objects[0].hiddenNodes.contains("Slider"));
    }
};

CEL_TEST(ViewportTest);
#include "ViewportTest.moc"
