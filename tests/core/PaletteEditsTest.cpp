#include "core/color/PaletteOperations.h"
#include "core/io/palette/PaletteLibrary.h"
#include "core/look/LookEdits.h"
#include "tests/support/Test.h"

class PaletteEditsTest : public Test {
    Q_OBJECT

    static glm::dvec3 computeLab(Rgb color) { return computeOklab(color.toPacked()); }
    static double computeHue(Rgb color) { return glm::degrees(std::atan2(computeLab(color).z, computeLab(color).y)); }
    static Palette makePalette(std::initializer_list<uint32_t> packed) {
        Palette palette;
        std::ranges::transform(packed, std::back_inserter(palette), Rgb::fromPacked);
        return palette;
    }

private slots:
    void oklchRoundTripsAndGamutMappingKeepsLightnessAndHue() {
        VERIFY_NEAR(oklch::fromRgb({255, 0, 0}), glm::dvec3(0.62796, 0.25768, 29.234), 0.001); // CSS Color 4's example.
        QRandomGenerator random(4);
        for (int i = 0; i < 500; ++i) {
            const Rgb color = Rgb::fromPacked(random.generate());
            QCOMPARE(oklch::toRgb(oklch::fromRgb(color)).toHex(), color.toHex());
        }
        const Rgb fitted = oklch::toRgb({0.6, 0.4, 150});
        VERIFY_NEAR(computeLab(fitted).x, 0.6, 0.005);
        VERIFY_NEAR(computeHue(fitted), 150.0, 1);
    }

    void rampHasEvenLightnessStepsAndCoolShadows() {
        const Rgb baseColor{70, 140, 60};
        const Palette ramp = generateRamp(baseColor, {.count = 5, .hueShift = 10, .lightnessRange = 0.4});
        QCOMPARE(ramp.size(), 5);
        QCOMPARE(ramp[2].toHex(), baseColor.toHex());
        for (size_t i = 1; i < ramp.size(); ++i) {
            VERIFY_NEAR(computeLab(ramp[i]).x - computeLab(ramp[i - 1]).x, 0.1, 0.01);
            // Green lies between yellow and violet.
            VERIFY_NEAR(computeHue(ramp[i - 1]) - computeHue(ramp[i]), 10.0, 2.5);
        }
    }

    void rampContainsBaseColorAndIncreasesInLightness() {
        QRandomGenerator random(9);
        for (int i = 0; i < 300; ++i) {
            const Rgb base = i < 2 ? Rgb::fromPacked(i * 0xffffff) : Rgb::fromPacked(random.generate());
            const Palette ramp = generateRamp(base, {.count = random.bounded(2, 9)});
            QVERIFY(std::ranges::contains(ramp, base));
            QVERIFY2(std::ranges::is_sorted(ramp, {}, [](Rgb color) { return computeLab(color).x; }),
                     qPrintable(base.toHex()));
        }
    }

    void sortsByLightnessAndHue() {
        const Palette palette = makePalette({0x0000ff, 0xffffff, 0xff0000, 0x000000, 0x800000});
        QCOMPARE(computeSortOrder(palette, SortBy::Lightness), (std::vector{3, 4, 0, 2, 1}));
        QCOMPARE(computeSortOrder(palette, SortBy::Hue), (std::vector{3, 1, 4, 2, 0}));
    }

    void rearrangingEntriesUpdatesRampsAndMatchedColors() {
        PaletteParams palette{
            .colors = makePalette({1, 2, 3}), .matched = makePalette({11, 12, 13}), .ramps = {{"a", {0, 1, 2}}}};
        reorderPalette(palette, {2, 0});
        QVERIFY(palette.colors == makePalette({3, 1}) && palette.matched == makePalette({13, 11}));
        QCOMPARE(palette.ramps[0].colors, (std::vector{1, 0}));
        insertColors(palette, 1, makePalette({7, 8}));
        QVERIFY(palette.colors == makePalette({3, 7, 8, 1}) && palette.matched == makePalette({13, 7, 8, 11}));
        QCOMPARE(palette.ramps[0].colors, (std::vector{3, 0}));
        VERIFY_CONTAINS(captureError([&] { insertColors(palette, 0, Palette(253)); }), "at most 256");
    }

    void everyLibraryPaletteHasAuthor() {
        QCOMPARE_GE(getPaletteLibrary().size(), 12U);
        for (const LibraryPalette& palette : getPaletteLibrary())
            QVERIFY2(!palette.author.isEmpty() && palette.colors.size() >= 2, qPrintable(palette.name));
        const Json expected = loadJson(getTestDataPath("palettes/expected.json"));
        const auto sweetie = std::ranges::find(getPaletteLibrary(), "Sweetie 16", &LibraryPalette::name);
        VERIFY_CONTAINS(QString::fromStdString(expected["sweetie-16-32x.png"].dump()),
                        sweetie->colors.back().toHex().mid(1));
    }

    void rampIndicesTrackColorsWhenPaletteFileChanges() {
        const auto getRampAfterEdit = [](std::initializer_list<uint32_t> editedColors) {
            Look look;
            look.palette.colors = makePalette({1, 2, 3, 4});
            look.palette.ramps = {{"skin", {1, 2, 3}}};
            applyEditedPalette(look, makePalette(editedColors));
            return look.palette.ramps.at(0).colors;
        };
        QCOMPARE(getRampAfterEdit({1, 2, 3, 4, 5}), std::vector({1, 2, 3}));
        QCOMPARE(getRampAfterEdit({4, 3, 2, 1}), std::vector({2, 1, 0}));
        QCOMPARE(getRampAfterEdit({1, 2, 4}), std::vector({1, 2}));
        // One colour was prepended, and colour 3 was changed.
        QCOMPARE(getRampAfterEdit({9, 1, 2, 7, 4}), std::vector({2, 3, 4}));
        QCOMPARE(getRampAfterEdit({5, 6, 7, 8}), std::vector({1, 2, 3}));
    }

    void adjacentEntriesWithDistantHuesFormNoRamp() {
        const Palette palette = makePalette({0x854c30, 0x346524, 0x6daa2c, 0xd2aa99}); // Brown, two greens and pink.
        for (const Ramp& ramp : findRamps(palette))
            QVERIFY(!(ramp.colors.back() == 3 && std::ranges::contains(ramp.colors, 2)));
    }
};

CEL_TEST(PaletteEditsTest);
#include "PaletteEditsTest.moc"
