#include "core/io/palette/PaletteFile.h"
#include "core/look/LookEdits.h"
#include "tests/ui/StudioTest.h"

class PaletteEditorTest : public StudioTest {
    Q_OBJECT

    static constexpr glm::dvec3 redBlockPoint{-1, 1, 0.5};

    void setUp() override {
        StudioTest::setUp();
        dropFiles({writeTempFile("four.hex", "ffffff\nd9493f\n000000\n5d9b46\n")});
        clickControl("tab.1");
    }

    [[nodiscard]] QString formatRedChannels() const {
        QStringList channels;
        for (const Rgb color : document().look().palette.colors)
            channels << color.toHex().mid(1, 2);
        return channels.join(' ');
    }

private slots:
    void draggingMultipleSwatchesIsOneUndoStep() {
        clickControl("swatch.0");
        clickAt(getControlPoint("swatch.2"), Qt::ControlModifier);
        dragMouse(getControlPoint("swatch.2"), getControlPoint("swatch.3", {0.9, 0.5}));
        QCOMPARE(formatRedChannels(), "d9 5d ff 00");
        pressKeys("Del");
        QCOMPARE(formatRedChannels(), "d9 5d");
        pressKeys("Ctrl+Z");
        pressKeys("Ctrl+Z");
        QCOMPARE(formatRedChannels(), "ff d9 00 5d");
    }

    void sortReordersSwatches() {
        clickControls({"swatches.sort", "sort.0"});
        QCOMPARE(formatRedChannels(), "00 d9 5d ff");
    }

    void oklchHueEditPreservesLightness() {
        clickControls({"swatch.1", "picker.model.1"});
        const double lightness = computeOklab(0xd9493f).x;
        enterText("picker.number.2", "250");
        const glm::dvec3 lab = computeOklab(document().look().palette.colors[1].toPacked());
        VERIFY_NEAR(lab.x, lightness, 0.005);
        VERIFY_NEAR(glm::degrees(std::atan2(lab.z, lab.y)), -110.0, 1);
    }

    void eyedropperPicksFromViewport() {
        clickControl("tool.pick");
        clickAt(projectToWindow(redBlockPoint));
        QCOMPARE(app().look()->paletteEditor()->currentIndex(), 1);
        clickAt(projectToWindow(redBlockPoint), Qt::ShiftModifier);
        QCOMPARE(formatRedChannels(), "ff d9 d9 00 5d");
    }

    void hoveringSwatchShowsCoverageAndHighlightsColor() {
        const QImage before = grabViewport();
        const double fraction = double(countPixels(before, 0xffd9493f)) / before.width() / before.height();
        QTRY_VERIFY(std::abs(app().look()->eyedropper()->property("coverage").value<QList<double>>().value(1) -
                             fraction) < 0.002);
        hoverControl("swatch.1");
        VERIFY_CONTAINS(getControlText("swatchDetail"), "% of the image");
        const QImage highlighted = window()->grabWindow();
        QCOMPARE(highlighted.pixel(projectToWindow(redBlockPoint)), 0xffd9493f);
        QVERIFY(highlighted.pixelColor(projectToWindow({1, 0.5, 0})).saturation() == 0);
        QCOMPARE(countDifferences(grabViewport(), before), 0);
    }

    void addedRampCanBeAssignedToMaterial() {
        selectOption("palette.mode", "Along ramps");
        clickControls({"swatch.3", "swatches.ramp", "draft.add"});
        QCOMPARE(app().look()->paletteEditor()->count(), 8);
        clickControl("ramps.add");
        const Ramp addedRamp = document().look().palette.ramps.back();
        selectOption("materialRamp.Brick", "Ramp " + addedRamp.name);
        QCOMPARE(document().look().overrides.at("materials.Brick.ramp"), addedRamp.name.toStdString());
        QCOMPARE(countPixels(grabViewport(), 0xffd9493f), 0);
    }

    void longRampAndMaterialListsAreFullyAccessible() {
        GltfBuilder gltf;
        for (int i = 10; i < 40; ++i)
            gltf.addMesh(makeBox({i, 0, 0}, {1, 1, 1}),
                         makeMaterial("#5d9b46", {{"name", "Tile" + std::to_string(i)}}));
        restartStudio(writeTempFile("tiles.gltf", gltf.toBytes()));
        clickControl("tab.1");
        store().edit("Ramps", [](Document& edited) {
            replacePalette(edited.look(), getDefaultPalette());
            edited.look().palette.mode = PaletteMode::Ramp;
            for (int i = 10; i < 30; ++i) // Appended to the 12 ramps detected in the palette.
                addRamp(edited.look().palette, {i, i + 1});
        });
        const QString lastRampName = document().look().palette.ramps.back().name;
        QVERIFY(!isControlVisible("ramp." + lastRampName) && !isControlVisible("materialRamp.Tile39"));
        clickControl("ramps.more");
        QCOMPARE(getControlText("ramp." + lastRampName), "29 30");
        enterText("ramps.search", "E39");
        selectOption("materialRamp.Tile39", "Ramp " + document().look().palette.ramps[0].name);
        QVERIFY(document().look().overrides.contains("materials.Tile39.ramp"));
    }

    void paletteIsExtractedFromSceneAndImage() {
        clickControl("swatches.extract");
        enterText("extract.count", "5");
        clickControl("extract.scene");
        QTRY_COMPARE(app().look()->paletteEditor()->count(), 5);
        QVERIFY(std::ranges::contains(document().look().palette.colors, Rgb::fromPacked(0xd9493f)));
        makeImage(2, {0xff102030, 0xffa0b0c0}).save(getTempPath("art.png"));
        clickControl("extract.image");
        pickFile(getTempPath("art.png"));
        QCOMPARE(formatRedChannels(), "10 a0");
    }

    void matchedPaletteSwapsByIndex() {
        const int pixelCount = countPixels(grabViewport(), 0xffd9493f);
        clickControl("palette.matched");
        dropFiles({writeTempFile("other.hex", "111111\n0000ff\n222222\n333333\n")});
        QCOMPARE(countPixels(grabViewport(), 0xff0000ff), pixelCount);
    }

    void libraryPaletteIsPreviewedAndApplied() {
        clickControl("swatches.library");
        hoverControl("library.Oil 6");
        QTRY_COMPARE(viewportModel().renderRequest().look.palette.colors.size(), 6);
        QCOMPARE(app().look()->paletteEditor()->count(), 4);
        clickControl("library.Oil 6");
        QCOMPARE(getControlText("paletteOrigin"), "Oil 6, by GrafxKid");
    }

    void linkedPaletteReloadsUntilEdited() {
        QCOMPARE(getControlText("paletteOrigin"), "four.hex");
        writeTempFile("four.hex", "101010\neeeeee\n");
        QTRY_COMPARE(formatRedChannels(), "10 ee");
        QCOMPARE(store().undoText(), "Load palette");
        enterText("picker.hex", "202020");
        QVERIFY(!isControlVisible("swatches.unlink"));
        clickControl("swatches.save");
        pickFile(getTempPath("mine.gpl"));
        QVERIFY(loadPalette(getTempPath("mine.gpl")) == document().look().palette.colors);
    }
};

CEL_TEST(PaletteEditorTest);
#include "PaletteEditorTest.moc"
