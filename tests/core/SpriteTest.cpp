#include "core/export/SpriteExport.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/sheet/SheetFile.h"
#include "core/io/sheet/SpriteReloader.h"
#include "core/paint/PaintStroke.h"
#include "core/paint/PixelOperator.h"
#include "core/sprite/FrameMatching.h"
#include "core/sprite/MudSimulation.h"
#include "core/sprite/SpriteEdits.h"
#include "tests/support/Test.h"

class SpriteTest : public Test {
    Q_OBJECT

    static IncrementalBake bakeSprite(const Sprite& sprite) {
        IncrementalBake bake;
        bake.update(sprite);
        return bake;
    }

    /// Returns every frame of `sprite` with its first skin applied.
    static std::vector<QImage> renderFrames(const Sprite& sprite) {
        const IncrementalBake bake = bakeSprite(sprite);
        QCOMPARE(bake.countUnmappedPixels(), 0);
        std::vector<QImage> images;
        for (const auto& animation : bake.frames())
            for (const IncrementalBake::Frame& frame : animation)
                images.push_back(applySkin(frame.lookup.toImage(), sprite.compositeSkin(0).toImage()));
        return images;
    }

    /// Writes and loads a sheet with one 1x1 frame for each of `colors`.
    SpriteInput makeSheetInput(const std::vector<QRgb>& colors, const std::vector<FrameSequence::Tag>& tags) {
        FrameSequence frameSequence{.tags = tags};
        for (const QRgb color : colors)
            frameSequence.frames.push_back({makeImage(1, {color}).convertToFormat(QImage::Format_RGBA8888), 70});
        writeFiles(encodeSheetFiles(frameSequence, getTempPath("sheet.png")));
        return SpriteInput::load(getTempPath("sheet.png"));
    }

    void importFrames(Sprite& sprite, const std::vector<QRgb>& colors, const std::vector<FrameSequence::Tag>& tags) {
        importIntoSprite(sprite, SpriteRole::Frames, {makeSheetInput(colors, tags)});
    }

private slots:
    void extractedSkinReproducesDrawnFrames() {
        const Sprite sample = loadSampleSprite();
        const std::vector<QImage> drawings = renderFrames(sample);
        Sprite sprite = Sprite::makeBlank("Drawn");
        sprite.animations = sample.animations;
        auto drawing = drawings.begin();
        for (LinkedRaster* linkedRaster : sprite.getFrameRasters())
            linkedRaster->pixels = Raster(*drawing++);
        regenerateMap(sprite);
        QVERIFY(renderFrames(sprite) == drawings);
        QCOMPARE_LE(sprite.skinSize().width() * sprite.skinSize().height(), 96 * 64);
    }

    void paintOnExtractedSkinFollowsPose() {
        Sprite sprite = Sprite::makeBlank("Drawn", {32, 32}, {16, 16});
        std::vector<SourceFrame>& frames = sprite.animations[0].frames;
        frames.resize(3, frames[0]);
        for (int frame = 0; frame < 3; ++frame)
            for (int i = 0; i < 36; ++i)
                frames[frame].raster.pixels.setPixel({2 + i % 6 + 2 * frame, 3 + i / 6 + frame}, {200, 0, 0, 255});
        frames[2].raster.pixels.setPixel({0, 0}, {0, 9, 0, 128}); // A pixel that matches no pose in the skin.
        regenerateMap(sprite);
        sprite.skins[0].raster.pixels.setPixel({4, 1}, {0, 0, 255, 255});
        const std::vector<QImage> rendered = renderFrames(sprite);
        for (int frame = 0; frame < 3; ++frame)
            QCOMPARE(rendered[frame].pixel(6 + 2 * frame, 4 + frame), 0xff0000ffU);
        QCOMPARE(rendered[2].pixel(0, 0), 0x80000900U);
    }

    void visibleMudIsExportedAsSeparateSheets() {
        Sprite sprite = loadSampleSprite();
        const auto countMuddySheets = [&] {
            return std::ranges::count_if(encodeSpriteFiles(sprite, getTempPath(), {}), [](const OutputFile& file) {
                return file.path.contains(".muddy.") && file.path.endsWith(".png");
            });
        };
        QCOMPARE(countMuddySheets(), 0);
        sprite.layers.push_back({"Mud", sprite.map, true, true});
        QCOMPARE(countMuddySheets(), 3);
    }

    void sampleHairpinIsVisibleFromOneSideOnly() {
        const Sprite withHairpin = loadSampleSprite();
        Sprite withoutHairpin = withHairpin;
        std::erase_if(withoutHairpin.layers, [](const SkinImage& layer) { return layer.name == "Hairpin"; });
        const std::vector<QImage> framesWithHairpin = renderFrames(withHairpin);
        const std::vector<QImage> framesWithoutHairpin = renderFrames(withoutHairpin);
        size_t frame = 0;
        for (const Animation& animation : withHairpin.animations)
            for (size_t i = 0; i < animation.frames.size(); ++i, ++frame)
                if (animation.name.endsWith("left") || animation.name.endsWith("right"))
                    QCOMPARE(framesWithHairpin[frame] != framesWithoutHairpin[frame], animation.name.endsWith("right"));
        QCOMPARE(withHairpin.skins.size(), 3);
    }

    void regeneratingMapOrEnlargingSkinPreservesFrames() {
        const Sprite sample = loadSampleSprite();
        Sprite sprite = sample;
        regenerateMap(sprite);
        QVERIFY(sprite.map != sample.map && renderFrames(sprite) == renderFrames(sample));
        for (const ResizeMode resizeMode : {ResizeMode::Scale, ResizeMode::AnchorTopLeft, ResizeMode::AnchorCenter}) {
            sprite = sample;
            resizeSkins(sprite, {77, 64}, resizeMode);
            QCOMPARE(sprite.skinSize(), QSize(77, 64));
            QVERIFY(renderFrames(sprite) == renderFrames(sample));
        }
    }

    void shrinkingSkinKeepsSilhouetteOrReportsUnmappedPixels() {
        Sprite halved = loadSampleSprite();
        resizeSkins(halved, {16, 16}, ResizeMode::Scale);
        QCOMPARE(renderFrames(halved)[0].createAlphaMask(), renderFrames(loadSampleSprite())[0].createAlphaMask());
        Sprite cropped = loadSampleSprite();
        resizeSkins(cropped, {32, 16}, ResizeMode::AnchorTopLeft);
        VERIFY_CONTAINS(captureError([&] { encodeSpriteFiles(cropped, getTempPath(), {}); }),
                        "do not map to a single texel");
    }

    void budgetedBakeConvergesToFullBake() {
        const Sprite sprite = loadSampleSprite();
        const IncrementalBake fullBake = bakeSprite(sprite);
        IncrementalBake partialBake;
        partialBake.update(sprite, 3, 1);
        QVERIFY(partialBake.hasPendingFrames() && partialBake.frames()[0][0].lookup.isBlank());
        QVERIFY(partialBake.frames()[3].back().lookup == fullBake.frames()[3].back().lookup);
        while (partialBake.hasPendingFrames())
            QVERIFY(partialBake.update(sprite, 3, 2000));
        QVERIFY(std::ranges::equal(partialBake.frames() | std::views::join, fullBake.frames() | std::views::join, {},
                                   &IncrementalBake::Frame::lookup, &IncrementalBake::Frame::lookup));
    }

    void incrementalBakeEqualsFullBake() {
        Sprite sprite = loadSampleSprite();
        IncrementalBake incremental = bakeSprite(sprite);
        QVERIFY(!incremental.update(sprite));
        sprite.animations.erase(sprite.animations.begin(), sprite.animations.begin() + 4);
        sprite.animations[0].frames.pop_back();
        sprite.animations[1].frames[0].raster.pixels.setPixel({0, 0}, {1, 2, 3, 255});
        QVERIFY(incremental.update(sprite));
        const IncrementalBake rebuilt = bakeSprite(sprite);
        QCOMPARE(incremental.countUnmappedPixels(), 1);
        for (int i = 0; i < 32 * 32; ++i)
            QCOMPARE(incremental.isTexelUsed({i % 32, i / 32}), rebuilt.isTexelUsed({i % 32, i / 32}));
    }

    void addingOrRemovingAnimationDoesNotRebakeOthers() {
        Sprite sprite = loadSampleSprite();
        IncrementalBake bake = bakeSprite(sprite);
        const Raster lastLookup = bake.frames().back()[0].lookup;
        const Animation secondAnimation = sprite.animations[1];
        sprite.animations.erase(sprite.animations.begin() + 1);
        QVERIFY(bake.update(sprite, 0, 0) && !bake.hasPendingFrames());
        sprite.animations.insert(sprite.animations.begin() + 1, secondAnimation);
        QVERIFY(bake.update(sprite, 1, 0) && !bake.hasPendingFrames());
        QVERIFY(bake.frames().back()[0].lookup == lastLookup);
    }

    void fillStaysWithinOneGridCell() {
        const PaintSurface surface{{4, 1}, Raster(QSize(4, 1)), [](QPoint pixel) { return pixel; }, {2, 1}};
        PaintStroke stroke(surface.composited, surface,
                           {.shape = Brush::ShapeType::Fill, .pixelOperator = makeSolidOperator({9, 9, 9, 255})});
        stroke.moveTo({2, 0});
        for (int x = 0; x < 4; ++x)
            QCOMPARE(stroke.getResult().getPixel({x, 0}).a, x < 2 ? 0 : 255);
    }

    void mudAccumulatesFromGroundAndWashesOff() {
        const Sprite sprite = loadSampleSprite();
        const IncrementalBake bake = bakeSprite(sprite);
        const MudSimulation mudSimulation(bake);
        Raster mud(sprite.skinSize());
        // Returns the height of the mud on the standing pose, in pixels.
        const auto getMudHeight = [&] {
            const Raster muddyFrame(applySkin(bake.frames()[4][0].lookup.toImage(), mud.toImage()));
            return 32 - muddyFrame.findChangedAreas(Raster(sprite.frameSize())).at(0).top();
        };
        for (uint32_t step = 1; step <= 30; ++step)
            mudSimulation.addMud(mud, {.height = 4}, step / 30.0, step);
        const int lowHeight = getMudHeight();
        for (uint32_t step = 1; step <= 30; ++step)
            mudSimulation.addMud(mud, {.height = 12}, 1, step);
        QVERIFY2(lowHeight < getMudHeight() && getMudHeight() <= 16,
                 qPrintable(u"%1 %2"_s.arg(lowHeight).arg(getMudHeight())));
        const Raster mudBeforeWash = mud;
        mudSimulation.removeMud(mud, 0.1);
        QVERIFY(mud != mudBeforeWash && !mud.isBlank());
        mudSimulation.removeMud(mud, 1);
        QVERIFY(mud.isBlank());
    }

    void importsEveryFrameAndReloadsTags() {
        Sprite sprite = Sprite::makeBlank("a");
        importFrames(sprite, {0xff000001, 0xff000002, 0xff000003}, {{"walk", 0, 1}});
        QCOMPARE(sprite.frameSize(), QSize(1, 1));
        QCOMPARE(sprite.animations.size(), 2); // The untagged frame is imported too.
        const SpriteInput edited =
            makeSheetInput({0xff000001, 0xff000004, 0xff000002, 0xff000003}, {{"walk", 0, 2}, {"jump", 3, 3}});
        QVERIFY(!SpriteReloader(edited).applyTo(sprite));
        QCOMPARE(sprite.animations[0].frames.size(), 3);
        QCOMPARE(sprite.animations[0].frames[1].raster.pixels.getPixel({0, 0}).b, 4);
        QCOMPARE(sprite.animations.back().name, "jump");
        QCOMPARE(sprite.animations[0].getFrameAt(150), (std::pair<int, qint64>(2, 60)));
    }

    /// Each letter is a distinct frame image. A dot is a frame that the sprite does not use or, in `newIndices`, a
    /// removed frame.
    void matchesOldFramesToNewIndices_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("newIndices");
        QTest::newRow("as it was") << "abb" << "abb" << "012";
        QTest::newRow("all redrawn") << "abc" << "xy" << "01.";
        QTest::newRow("one added") << "abbc" << "xabbc" << "1234";
        QTest::newRow("added at the end") << "ab" << "axb" << "02";
        QTest::newRow("one removed") << "abc" << "ac" << "0.1";
        QTest::newRow("turned round") << "abc" << "cba" << "210";
        QTest::newRow("a twin redrawn") << "abbc" << "axbc" << "0123";
        QTest::newRow("added and redrawn") << "abc" << "xayc" << "123";
        QTest::newRow("redrawn, with an unused twin") << "..ab" << "acxb" << "23";
    }
    void matchesOldFramesToNewIndices() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const auto makeLetterRaster = [](QChar letter) {
            Raster raster(QSize(1, 1));
            raster.setPixel({0, 0}, {uint8_t(letter.unicode()), 0, 0, 255});
            return raster;
        };
        std::map<int, Raster> knownFrames;
        for (int i = 0; i < before.size(); ++i)
            if (before[i] != u'.')
                knownFrames[i] = makeLetterRaster(before[i]);
        std::vector<Raster> frames;
        std::ranges::transform(after, std::back_inserter(frames), makeLetterRaster);
        QString newIndices;
        for (const auto& [from, to] : matchFrames(knownFrames, frames))
            newIndices += to < 0 ? u"."_s : QString::number(to);
        QTEST(newIndices, "newIndices");
    }

    void reloadPreservesPaintOnMovedOrRemovedFrames() {
        const auto listBlueLevels = [](const Animation& animation) {
            QList<int> blues;
            for (const SourceFrame& frame : animation.frames)
                blues << frame.raster.pixels.getPixel({0, 0}).b;
            return blues;
        };
        Sprite sprite = Sprite::makeBlank("a");
        importFrames(sprite, {0xff000001, 0xff000002, 0xff000003, 0xff000004}, {{"idle", 0, 1}, {"hit", 2, 3}});
        sprite.animations[0].frames[1].raster.pixels.setPixel({0, 0}, {0, 0, 20, 255});
        sprite.animations[1].tag.reset(); // Editing the timing in the studio does the same.
        QVERIFY(!SpriteReloader(makeSheetInput({0xff000002, 0xff000003, 0xff000004}, {{"idle", 0, 0}, {"hit", 1, 2}}))
                     .applyTo(sprite));
        QCOMPARE(listBlueLevels(sprite.animations[0]), QList{20});
        QCOMPARE(listBlueLevels(sprite.animations[1]), (QList{3, 4}));
        QVERIFY(
            SpriteReloader(makeSheetInput({0xff000003, 0xff000004}, {{"idle", 0, 0}, {"hit", 0, 1}})).applyTo(sprite));
        QCOMPARE(listBlueLevels(sprite.animations[0]), QList{3});
        QCOMPARE(listBlueLevels(sprite.animations.at(2)), QList{20});
    }

    void tagsWithSameNameRoundTrip() {
        Document document;
        importFrames(document.sprites.emplace_back(Sprite::makeBlank("a")), {0xff000001, 0xff000002, 0xff000003},
                     {{"Tag", 0, 0}, {"Tag", 1, 2}});
        saveProject(document, getTempPath("a.celsmith"));
        QVERIFY(openDocument(getTempPath("a.celsmith")).document == document);
    }

    void sizeMismatchErrorNamesBothSizes() {
        Sprite sprite = loadSampleSprite();
        const QString error =
            captureError([&] { importIntoSprite(sprite, SpriteRole::Skin, {makeSheetInput({0xff000000}, {})}); });
        VERIFY_CONTAINS(error, "1x1");
        VERIFY_CONTAINS(error, "32x32");
    }

    void projectRoundTripsSpriteWithMissingLinkedFiles() {
        Document document;
        Sprite& linked = document.sprites.emplace_back(Sprite::makeBlank("linked"));
        importFrames(linked, {0xff000001, 0xff000002}, {{"walk", 0, 1, FrameSequence::Direction::PingPong}});
        importIntoSprite(linked, SpriteRole::Guide, {SpriteInput::load(getTempPath("sheet.png"))});
        linked.animations[0].frames[0].raster.pixels.setPixel({0, 0}, {9, 9, 9, 0});
        document.sprites.push_back(loadSampleSprite());
        document.look().maskPaint = document.sprites[1].map.pixels;
        saveProject(document, getTempPath("a.celsmith"));
        QVERIFY(openDocument(getTempPath("a.celsmith")).document == document);
        QFile::remove(getTempPath("sheet.png"));
        const OpenedDocument opened = openDocument(getTempPath("a.celsmith"));
        QVERIFY(opened.document == document);
        VERIFY_CONTAINS(opened.warnings.at(0).toString(), "keeps its saved pixels");
    }

    void exportProtectsInputsAndUsesUniqueNames() {
        Sprite sprite = loadSampleSprite();
        sprite.skins[0].name = "../a";
        sprite.skins[1].name = "../A";
        const std::vector<OutputFile> files = encodeSpriteFiles(sprite, getTempPath(), {.sources = true});
        std::set<QString> names;
        for (const OutputFile& file : files) {
            QCOMPARE(QFileInfo(file.path).dir(), QDir(getTempPath()));
            QVERIFY(names.insert(file.path.toLower()).second);
        }
        writeFiles(files);
        importIntoSprite(sprite, SpriteRole::Map, {SpriteInput::load(getTempPath("Wren.map.png"))});
        VERIFY_CONTAINS(captureError([&] { encodeSpriteFiles(sprite, getTempPath(), {.sources = true}); }),
                        "is linked to this file");
    }

    void linkedSpriteCanBeExportedRepeatedly() {
        Sprite sprite = loadSampleSprite();
        importIntoSprite(sprite, SpriteRole::Map,
                         {SpriteInput::load(writeTempPng("map.png", sprite.map.pixels.toImage()))});
        const std::vector<OutputFile> files = encodeSpriteFiles(sprite, getTempPath("out"), {});
        writeFiles(files);
        QCOMPARE(encodeSpriteFiles(sprite, getTempPath("out"), {}).size(), files.size());
    }

    void oneShotFlagSurvivesSaveAndExport() {
        Document document;
        Sprite& sprite = document.sprites.emplace_back(Sprite::makeBlank("S", {1, 1}, {1, 1}));
        sprite.map.pixels.setPixel({0, 0}, {1, 2, 3, 255});
        importFrames(sprite, {0xff010203, 0xff010203}, {{"die", 0, 0, {}, 1}, {"idle", 1, 1}});
        sprite.animations[0].tag.reset();
        saveProject(document, getTempPath("p.celsmith"));
        writeFiles(
            encodeSpriteFiles(openDocument(getTempPath("p.celsmith")).document.sprites.at(0), getTempPath("out"), {}));
        const Json tags = loadTempJson("out/S.lookup.json")["meta"]["frameTags"];
        QCOMPARE(tags[0].value("repeat", ""), "1");
        QVERIFY(!tags[1].contains("repeat"));
    }
};

CEL_TEST(SpriteTest);
#include "SpriteTest.moc"
