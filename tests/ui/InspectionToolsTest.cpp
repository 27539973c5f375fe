#include "tests/ui/StudioTest.h"

class InspectionToolsTest : public StudioTest {
    Q_OBJECT

private slots:
    void probeDescribesPixel() {
        clickAt(projectToWindow({-1, 1, 0.5}), Qt::AltModifier);
        QCOMPARE(getControlText("probe.Object"), "blocks / Slider");
        QCOMPARE(getControlText("probe.Material"), "Brick, character");
        // Light level of a face whose normal is +Z.
        const double level = std::cos(glm::radians(28.0)) * std::cos(glm::radians(42.0));
        QCOMPARE(getControlText("probe.Light"), u"%1, band 3 of 3"_s.arg(level, 0, 'f', 2));
        VERIFY_CONTAINS(getControlText("probe.Depth edge"), u"automatic, no line"_s);
        const Palette& colors = document().look().palette.colors;
        QCOMPARE(getControlText("probe.Palette"),
                 u"index %1, #d9493f"_s.arg(std::ranges::find(colors, Rgb::fromPacked(0xd9493f)) - colors.begin()));
        clickControl("switch.Cel bands");
        QTRY_VERIFY(getControlText("probe.Light").endsWith("no bands"));
        pressKeys("Escape");
        QTRY_VERIFY(!isControlVisible("probe"));
    }

    void splitViewShowsBeforeAndAfter() {
        const QImage before = grabViewport();
        clickControl("switch.Palette");
        const QImage after = grabViewport();
        clickControl("compare");
        selectOption("compareWith", "Before the last change");
        dragControl("comparisonDivider", {60, 0});
        const QImage splitView = grabViewport();
        const QRect left(0, 50, splitView.width() / 2 + 50, splitView.height() - 50);
        const QRect right(splitView.width() / 2 + 70, 0, splitView.width() / 2 - 70, splitView.height());
        QCOMPARE_GT(countDifferences(before.copy(left), after.copy(left)), 1000);
        QCOMPARE(countDifferences(splitView.copy(left), before.copy(left)), 0);
        QCOMPARE(countDifferences(splitView.copy(right), after.copy(right)), 0);
    }

    void fixedResolutionIsMagnifiedByDisplayZoom() {
        clickControls({"resolution", "resolution.320"});
        saveProjectAs("game.celsmith");
        runWithoutWarnings(
            {"render", getTempPath("game.celsmith"), "--set", "pixel.scale=1", "-o", getTempPath("game.png")});
        const QImage gameImage(getTempPath("game.png"));
        QCOMPARE(gameImage.size(), QSize(320, 180));
        const auto makeExpected = [&] {
            const QRect imageRect = viewportModel().imageRect().toRect();
            return gameImage.scaled(imageRect.size())
                .copy((imageRect & grabViewport().rect()).translated(-imageRect.topLeft()));
        };
        const auto grabActual = [&] {
            return grabViewport().copy(viewportModel().imageRect().toRect() & grabViewport().rect());
        };
        QCOMPARE(viewportModel().pixelScale(), 2);
        QCOMPARE(countDifferences(grabActual(), makeExpected()), 0);

        const QPoint point = projectToWindow({-1, 1, 0.5});
        scrollWheel(point, 4);
        QCOMPARE(viewportModel().pixelScale(), 6);
        QCOMPARE_LE((projectToWindow({-1, 1, 0.5}) - point).manhattanLength(), 6);
        QCOMPARE(countDifferences(grabActual(), makeExpected()), 0);
        pressKeys("G");
        VERIFY_NEAR(double(countDifferences(grabActual(), makeExpected())) / grabActual().width() /
                        grabActual().height(),
                    11 / 36.0, 0.01);
    }

    void editingStateDoesNotChangeBaseLook() {
        clickControl("states.add");
        enterText("state.name", "dizzy");
        enterText("state.time.1", "0,5 s");
        enterText("pixel.scale", "9");
        QCOMPARE(viewportModel().pixelScale(), 9);
        enterText("state.from.pixel.scale", "5");
        clickControl("state.done");
        QCOMPARE(viewportModel().pixelScale(), 3);
        const LookState state = document().look().states.back();
        QCOMPARE(state.targetValues, makeJson("{'pixel.scale': 9}"));
        QCOMPARE(state.hold, 0.5);
        enterText("weight.dizzy", "50");
        QCOMPARE(viewportModel().pixelScale(), 7);
        clickControls({"edit.dizzy", "state.remove"});
        QVERIFY(document().look().states == getBuiltInStates());
    }

    void projectStoresMultipleLooks() {
        const Look original = document().look();
        clickControl("looks.add");
        enterText("looks.name", "night");
        clickControl("look.Noir");
        QCOMPARE(document().look().name, "night");
        clickControl("projectLook.pixel");
        QVERIFY(document().look() == original);
        clickControl("looks.remove");
        QCOMPARE(document().looks.size(), 1);
        QCOMPARE(document().look().name, "night");
    }
};

CEL_TEST(InspectionToolsTest);
#include "InspectionToolsTest.moc"
