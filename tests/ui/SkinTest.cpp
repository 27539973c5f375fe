#include "tests/ui/StudioTest.h"
#include "ui/paint/CompositeView.h"

#include <qpa/qwindowsysteminterface.h>

class SkinTest : public StudioTest {
    Q_OBJECT

    static constexpr Rgba brushColor{0xd9, 0x49, 0x3f, 255};

    void setUp() override {
        StudioTest::setUp();
        clickControl("workspace.1");
    }

    SkinContext& context() { return *app().skin(); }
    [[nodiscard]] const Raster& skin() const { return sprite().skins[0].raster.pixels; }
    [[nodiscard]] const Raster& getFrame(int index = 0) const {
        return sprite().animations[0].frames.at(index).raster.pixels;
    }

    /// Returns the window position of the centre of `pixel` in the pane named `pane`.
    QPoint mapToWindow(const QString& pane, QPoint pixel) {
        const QQuickItem* canvas = waitForControl(pane + ".canvas");
        return canvas->mapToScene(canvas->property("pane").value<PaintPane*>()->mapToView(pixel + QPointF(0.5, 0.5)))
            .toPoint();
    }

    QRgb grabPixel(const QString& pane, QPoint pixel) {
        hoverControl("statusLine");
        const QPoint devicePoint = mapToWindow(pane, pixel) * window()->devicePixelRatio();
        return window()->grabWindow().pixel(devicePoint);
    }

    void dragInPane(const QString& pane, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) {
        const QPoint start = mapToWindow(pane, from);
        const QPoint end = mapToWindow(pane, to);
        QTest::mouseMove(window(), start);
        QTest::mousePress(window(), button, {}, start);
        QTest::mouseMove(window(), end);
        QTest::mouseRelease(window(), button, {}, end);
    }

    void addSample() { clickControls({"addSampleSprite", "reel.play"}); }

    /// Imports temporary copies of the test data files, so that a test can modify them.
    void importRealSprite() {
        for (const QFileInfo& file : QDir(getTestDataPath("sprites/uv_lookup")).entryInfoList({"*.png"}))
            writeTempFile(file.fileName(), readContents(file.filePath()));
        dropFiles({getTempPath("skin_0.png"), getTempPath("skin_1.png")}, "addSampleSprite");
        dropFiles({getTempPath("map.png")}, "map");
        dropFiles({getTempPath("source_3.png"), getTempPath("source_1.png"), getTempPath("source_0.png"),
                   getTempPath("source_2.png")},
                  "source");
        clickControl("reel.play");
    }

private slots:
    void newSpriteIsPaintedMappedAndAnimated() {
        clickControl("sprites.add");
        pressKeys("U");
        clickControl("brush.filled");
        dragInPane("skin", {2, 2}, {5, 7});
        clickControl("map.generate");
        pressKeys("B");
        dragInPane("source", {10, 10}, {10, 10});
        VERIFY_CONTAINS(getControlText("statusLine"), "Click a texel of the map first");
        dragInPane("map", {3, 4}, {3, 4});
        dragInPane("source", {10, 10}, {20, 10});
        QCOMPARE(grabPixel("result", {15, 10}), 0xffd9493f);

        // Builds a limb by pasting and moving a rectangle of the map.
        pressKeys("M");
        dragInPane("map", {2, 2}, {3, 7});
        pressKeys("Ctrl+C");
        QTest::mouseMove(window(), mapToWindow("source", {0, 0}));
        pressKeys("Ctrl+V");
        dragInPane("source", {2, 2}, {12, 20});
        pressKeys("Shift+H");
        QVERIFY(getFrame().getPixel({12, 25}) == sprite().map.pixels.getPixel({3, 7}) &&
                getFrame().getPixel({2, 2}).a == 0);
        pressKeys("Escape");

        clickControls({"reel.copy", "reel.add"});
        enterText("reel.duration", "250");
        dragMouse(getControlPoint("frame.2"), getControlPoint("frame.0"));
        QVERIFY(getFrame(0).isBlank() && sprite().animations[0].frames[0].duration == 250);
        clickControls({"frame.1", "reel.more", "reel.split"});
        QCOMPARE(sprite().animations.at(1).frames.size(), 2);
    }

    void numberFieldReleasesFocusAfterCommit() {
        addSample();
        enterText("mud.height", "12");
        pressKeys("Up");
        QCOMPARE(sprite().mud.height, 12);
    }

    void strokeOnResultPaintsTexelsAsOneUndoStep() {
        addSample();
        const Raster before = skin();
        const Raster lookup = context().editor()->bake().frames()[0][0].lookup;
        dragInPane("result", {13, 14}, {17, 14});
        Raster expected = before;
        for (int x = 13; x <= 17; ++x)
            expected.setPixel(getTexelAt(lookup, {x, 14}).value_or(QPoint()), brushColor);
        QVERIFY(skin() == expected);
        QCOMPARE(grabPixel("result", {15, 14}), 0xffd9493f);
        QCOMPARE(grabPixel("skin", getTexelAt(lookup, {15, 14}).value_or(QPoint())), 0xffd9493f);
        pressKeys("Ctrl+Z");
        QVERIFY(skin() == before);
    }

    void hoveredTexelIsHighlightedInEveryPane() {
        addSample();
        const QPoint texel = getTexelAt(context().editor()->bake().frames()[0][0].lookup, {15, 14}).value_or(QPoint());
        QTest::mouseMove(window(), mapToWindow("map", texel));
        const auto isHighlighted = [](const PaintPane* pane, QPoint pixel) {
            return std::ranges::any_of(pane->getPolylines(), [&](const ToolPolyline& polyline) {
                return QPolygonF(polyline.points)
                    .containsPoint(pane->mapToView(pixel + QPointF(0.5, 0.5)), Qt::OddEvenFill);
            });
        };
        QVERIFY(isHighlighted(context().skinPane(), texel) && isHighlighted(context().resultPane(), {15, 14}) &&
                isHighlighted(context().framePane(), {15, 14}));
        QVERIFY(!isHighlighted(context().framePane(), {15, 25}));
    }

    void stylusAppliesPressureAndEraser() {
        clickControl("sprites.add");
        enterText("brush.size", "6");
        const auto tapStylus = [&](QPointingDevice::PointerType pointerType, QPoint pixel, double pressure) {
            const QPointF devicePoint = mapToWindow("skin", pixel) * window()->devicePixelRatio();
            const QPointF globalPoint =
                window()->mapToGlobal(mapToWindow("skin", pixel)) * window()->devicePixelRatio();
            for (const bool pressed : {false, true, false})
                QWindowSystemInterface::handleTabletEvent(
                    window(), devicePoint, globalPoint, int(QInputDevice::DeviceType::Stylus), int(pointerType),
                    pressed ? Qt::LeftButton : Qt::NoButton, pressed ? pressure : 0, 0, 0, 0, 0, 0, 7);
            QWindowSystemInterface::flushWindowSystemEvents();
        };
        tapStylus(QPointingDevice::PointerType::Pen, {10, 10}, 0.5);
        QCOMPARE(skin().findChangedAreas(Raster(skin().size())), std::vector{QRect(9, 9, 3, 3)});
        tapStylus(QPointingDevice::PointerType::Eraser, {10, 10}, 1);
        QVERIFY(skin().isBlank());
    }

    void paintedLayerAppliesToAllSkinsAndCanBeHidden() {
        addSample();
        const QRgb unpaintedColor = grabPixel("skin", {20, 16});
        clickControl("layers.add");
        dragInPane("skin", {20, 16}, {20, 16});
        clickControl("skins.Winter");
        QCOMPARE(grabPixel("skin", {20, 16}), 0xffd9493f);
        clickControls({"skins.Traveller", "eye.Layer"});
        QCOMPARE(grabPixel("skin", {20, 16}), unpaintedColor);
        clickControls({"layers.Layer", "layers.more", "itemList.rename"});
        enterText("itemList.name", "Badge");
        QCOMPARE(sprite().layers.back().name, "Badge");
    }

    void mudAndWashAreOneUndoStepEach() {
        addSample();
        const Sprite cleanSprite = sprite();
        clickControl("mud.run");
        QTRY_COMPARE_WITH_TIMEOUT(store().undoText(), "Run through mud", 30'000);
        QVERIFY(sprite().skins == cleanSprite.skins && sprite().compositeSkin(0) != cleanSprite.compositeSkin(0));
        clickControl("mud.wash");
        QTRY_COMPARE_WITH_TIMEOUT(store().undoText(), "Wash", 30'000);
        QVERIFY(sprite().compositeSkin(0) == cleanSprite.compositeSkin(0));
    }

    void bakeErrorCanBeLocatedAndFixed() {
        importRealSprite();
        const Raster original = getFrame(2);
        const QPoint pixel = original.findChangedAreas(Raster(original.size())).at(0).center();
        Raster corrupted = original;
        Rgba color = original.getPixel(pixel);
        QVERIFY(color.a > 0);
        color.b ^= 1;
        corrupted.setPixel(pixel, color);
        corrupted.toImage().save(getTempPath("source_2.png"));
        QCOMPARE(getControlText("problem.0"), u"source 3: (%1, %2) is not on the map"_s.arg(pixel.x()).arg(pixel.y()));
        clickControl("problem.0");
        QCOMPARE(context().timeline()->current(), 2);
        clickControl("problems.fix");
        QVERIFY(getFrame(2) == original && !isControlVisible("problem.0"));
    }

    void realSpriteExportsExactlyAndReopens() {
        importRealSprite();
        QDir(getTempPath()).mkdir("out");
        writeTempFile("out/skin.lookup.json", "mine");
        clickControls({"export", "exportSprite"});
        pickFile(getTempPath("out"));
        waitForControl("edited.replace");
        QCOMPARE(readTempFile("out/skin.lookup.json"), "mine");
        clickAndWait("edited.replace");
        const QImage expected =
            loadImage(getTempPath("expected_skin_1.png")).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        const QImage exported(getTempPath("out/skin.sheet.skin_1.png"));
        QCOMPARE(countDifferences(exported.convertToFormat(expected.format()), expected), 0);
        runWithoutWarnings({"skin", "apply", getTempPath("out/skin.lookup.png"), "--skin", getTempPath("skin_1.png"),
                            "-o", getTempPath("cli.png")});
        QCOMPARE(countDifferences(QImage(getTempPath("cli.png")).convertToFormat(expected.format()), expected), 0);

        dragInPane("skin", {1, 1}, {5, 1});
        const Sprite savedSprite = sprite();
        saveProjectAs("a.celsmith");
        restartStudio(getTempPath("a.celsmith"));
        QVERIFY(sprite() == savedSprite);
    }

    void sheetIsSlicedIntoGuidesAndSkinIsResized() {
        importRealSprite();
        dropFiles({getTempPath("expected_skin_0.png")}, "result");
        QCOMPARE(getControlText("size.width"), "16");
        clickAndWait("cell.apply");
        QVERIFY(sprite().animations[0].frames[3].guide.pixels.toImage() ==
                loadImage(getTempPath("expected_skin_0.png")).copy(48, 0, 16, 16));
        const QRgb before = grabPixel("result", {8, 8});
        clickControl("resize.skins");
        enterText("size.width", "32");
        clickControl("resize.apply");
        QCOMPARE(sprite().skinSize(), QSize(32, 16));
        QCOMPARE(grabPixel("result", {8, 8}), before);
    }

    void maskToolPaintsPixelationMaskOfLook() {
        clickControl("workspace.0");
        const QImage before = grabViewport();
        clickControl("tool.mask");
        pressKeys("U");
        clickControl("brush.filled");
        dragMouse(getControlPoint("viewport", {0.01, 0.01}), getControlPoint("viewport", {0.4, 0.99}));
        pressKeys("Escape");
        const QImage after = grabViewport();
        const QRect right(after.width() / 2, 0, after.width() / 2, after.height());
        QCOMPARE_GT(countDifferences(after, before), 1000);
        QCOMPARE(countDifferences(after.copy(right), before.copy(right)), 0);
        clickControls({"export", "exportLook"});
        pickFile(getTempPath("mine.look.json"));
        const QImage rendered = renderLookFile(blocksModelPath, getTempPath("mine.look.json"), "Move", after.size());
        QCOMPARE(countDifferences(rendered, after), 0);
    }

    void compositeViewIgnoresPreviousPane() {
        CompositeView view;
        view.setPane(context().skinPane());
        const CompositeRequest expected = view.request();
        view.setPane(nullptr);
        context().skinPane()->zoomByNotches(1, {});
        QVERIFY(view.request() == expected && context().skinPane()->makeRequest() != expected);
    }

    void everyToolHasIconAndUniqueIdAndShortcut() {
        for (const ToolController* controller : std::array<const ToolController*, 3>{
                 app().paintController(), app().room()->toolController(), app().look()->toolController()}) {
            const auto descriptors = controller->property("descriptors").value<QList<ToolDescriptor>>();
            QCOMPARE_GE(descriptors.size(), 10);
            for (const ToolDescriptor& tool : descriptors) {
                QVERIFY2(QFile::exists(getSourcePath("resources/icons/" + tool.iconName + ".svg")),
                         qPrintable(tool.id));
                QCOMPARE(std::ranges::count(descriptors, tool.id, &ToolDescriptor::id), 1);
                QCOMPARE(std::ranges::count(descriptors, tool.shortcut, &ToolDescriptor::shortcut), 1);
            }
        }
    }

    void maskBrushDrawsLinesErasesAndPicks() {
        clickControls({"workspace.0", "tool.mask"});
        const auto getCenterAlpha = [this] {
            const Raster& mask = document().look().maskPaint;
            return mask.getPixel(mask.rect().center()).a;
        };
        clickAt(getControlPoint("viewport", {0.2, 0.5}));
        QCOMPARE(getCenterAlpha(), 0);
        clickAt(getControlPoint("viewport", {0.8, 0.5}), Qt::ShiftModifier);
        QCOMPARE(getCenterAlpha(), 255);
        app().paintController()->setProperty("strength", 0.25);
        clickAt(getControlPoint("viewport"), Qt::AltModifier);
        QCOMPARE(app().paintController()->property("strength"), 1.0);
        dragControl("viewport", {0, 20}, Qt::RightButton);
        QCOMPARE(getCenterAlpha(), 0);
    }
};

CEL_TEST(SkinTest);
#include "SkinTest.moc"
