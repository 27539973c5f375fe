#include "core/analysis/ArtifactCounts.h"

#include "core/image/PixelRows.h"
#include "tests/support/Test.h"

class ArtifactCountsTest : public Test {
    Q_OBJECT

    static constexpr QRgb skin = 0xffe0b090;
    static constexpr QRgb shade = 0xffd0a080;
    static constexpr QRgb ink = 0xff101020;

    /// Returns an animation of 20x20 cells, each with a skin-coloured square from pixel 2 to pixel 17.
    static SheetAnimation makeFaceAnimation(int frameCount, bool loops = true) {
        QImage image = makeZeroedImage({20, 20});
        for (int i = 0; i < 256; ++i)
            image.setPixel(2 + i % 16, 2 + i / 16, skin);
        SheetAnimation animation{"Idle", loops, std::vector(frameCount, 100)};
        animation.layers[{}].assign(frameCount, image);
        return animation;
    }
    static void setPixels(SheetAnimation& animation, int frame, const QList<QPoint>& positions, QRgb color) {
        for (const QPoint position : positions)
            animation.layers[{}][frame].setPixel(position, color);
    }
    /// Returns the number of isolated pixels, followed by the number of flickering pixels.
    static QList<qint64> countArtifacts(const SheetAnimation& animation) {
        ArtifactCounts artifacts;
        artifacts.addAnimation(animation);
        return {artifacts.isolatedPixels, artifacts.flickeringPixels};
    }
    static void verifyUnchanged(const SheetAnimation& animation) {
        QCOMPARE(countArtifacts(animation), (QList<qint64>{0, 0}));
        SheetAnimation cleaned = animation;
        removeArtifacts(cleaned);
        QVERIFY(cleaned.layers == animation.layers);
    }
    static void verifyRepaired(SheetAnimation animation, const QList<qint64>& expected) {
        QCOMPARE(countArtifacts(animation), expected);
        removeArtifacts(animation);
        QVERIFY(animation.layers == makeFaceAnimation(int(animation.durations.size())).layers);
    }

private slots:
    void accumulatesPixelCount() {
        ArtifactCounts artifacts;
        artifacts.addAnimation(makeFaceAnimation(3));
        artifacts.addAnimation(makeFaceAnimation(1));
        QCOMPARE(artifacts.visiblePixels, 4 * 256);
    }

    void repairsIsolatedPixels() {
        SheetAnimation animation = makeFaceAnimation(2);
        setPixels(animation, 0, {{5, 5}, {17, 17}}, shade);
        setPixels(animation, 1, {{12, 9}, {0, 0}}, ink);
        verifyRepaired(animation, {4, 0});
    }

    void preservesMovingEyes() {
        SheetAnimation animation = makeFaceAnimation(4);
        for (int frame = 0; frame < 4; ++frame)
            setPixels(animation, frame, {{6, 6 + frame / 2}, {12, 6 + frame / 2}}, ink);
        verifyUnchanged(animation);
    }

    void preservesStaticLowContrastPixel() {
        SheetAnimation animation = makeFaceAnimation(3);
        for (int frame = 0; frame < 3; ++frame)
            setPixels(animation, frame, {{6, 6}}, shade);
        verifyUnchanged(animation);
    }

    void preservesEyesInSingleFrame() {
        SheetAnimation animation = makeFaceAnimation(1);
        setPixels(animation, 0, {{6, 6}}, ink);
        verifyUnchanged(animation);
    }

    void preservesTransientDiagonalLine() {
        SheetAnimation animation = makeFaceAnimation(3);
        setPixels(animation, 1, {{5, 5}, {6, 6}, {7, 7}, {8, 8}}, ink);
        verifyUnchanged(animation);
    }

    void preservesDither() {
        for (const int spacing : {2, 4}) {
            SheetAnimation animation = makeFaceAnimation(1);
            for (int y = 4; y < 16; y += spacing)
                for (int x = 4; x < 16; x += spacing)
                    setPixels(animation, 0, {{x, y}}, shade);
            verifyUnchanged(animation);
        }
    }

    void repairsFlicker() {
        SheetAnimation animation = makeFaceAnimation(4);
        setPixels(animation, 1, {{5, 5}, {6, 5}}, shade);
        setPixels(animation, 2, {{18, 9}}, skin);
        setPixels(animation, 2, {{10, 12}}, 0);
        verifyRepaired(animation, {0, 4});
    }

    void firstAndLastFramesAreAdjacentOnlyInLoops() {
        for (const int frame : {0, 3}) {
            SheetAnimation animation = makeFaceAnimation(4, false);
            setPixels(animation, frame, {{18, 9}}, skin);
            verifyUnchanged(animation);
            animation.loops = true;
            verifyRepaired(animation, {0, 1});
        }
    }

    void keepsLayersAligned() {
        SheetAnimation animation = makeFaceAnimation(5);
        for (int i = 0; i < 300; ++i)
            setPixels(animation, i % 5, {{i * i % 19, i * 7 % 20}}, std::array{shade, ink, QRgb(0)}[i % 3]);
        // The second layer is a function of the colour, and remains so only if both layers copy from the same pixel.
        const auto swapChannels = [](std::vector<QImage> images) {
            for (QImage& image : images)
                image = image.rgbSwapped();
            return images;
        };
        animation.layers["normal"] = swapChannels(animation.layers[{}]);
        const QList<qint64> countsBefore = countArtifacts(animation);
        removeArtifacts(animation);
        QCOMPARE_LT(countArtifacts(animation)[0], countsBefore[0] / 2);
        QCOMPARE_LT(countArtifacts(animation)[1], countsBefore[1] / 2);
        QCOMPARE(animation.layers["normal"], swapChannels(animation.layers[{}]));
    }
};

CEL_TEST(ArtifactCountsTest);
#include "ArtifactCountsTest.moc"
