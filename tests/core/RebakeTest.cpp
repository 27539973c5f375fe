#include "core/bake/SpriteRebake.h"
#include "tests/support/Test.h"

class RebakeTest : public Test {
    Q_OBJECT

    static constexpr Rgba red{255, 0, 0, 255};
    static constexpr Rgba blue{0, 0, 255, 255};

    /// Returns a sprite with one 4x4 frame, whose pixel (1, 1) has shade 1. The only body part has one texel of
    /// `color`.
    static Sprite makeBakedSprite(const QString& pose, const char* ink = "#000000", Rgba color = red,
                                  const QString& bodyPart = "Head") {
        const UvLayout layout = UvLayout::pack({{bodyPart, {1, 2, 1}}}, 1);
        Sprite sprite = Sprite::makeBlank("a", layout.size, {4, 4});
        sprite.skins[0].raster.pixels.setPixel({1, 1}, color);
        sprite.model = {.uvLayout = layout, .modelColors = sprite.skins[0].raster.pixels};
        sprite.shading["shades"].push_back({{"ink", ink}});
        SourceFrame& frame = sprite.animations[0].frames[0];
        frame = {.raster = {Raster(QSize(4, 4)), {}, Raster(QSize(4, 4))}, .shades = Raster(QSize(4, 4)), .pose = pose};
        frame.shades.setPixel({1, 1}, {1, 0, 0, 255});
        sprite.animations[0].bakedDigest = computeArrangementDigest(sprite.animations[0]);
        return sprite;
    }

private slots:
    void retainedFramePreservesShades() {
        Sprite sprite = makeBakedSprite("walk", "#112233");
        sprite.animations[0].frames[0].duration = 7;
        for (int iteration = 0; iteration < 2; ++iteration) {
            mergeRebakedSprite(sprite, makeBakedSprite("run"));
            QCOMPARE(sprite.animations.size(), 2);
            QCOMPARE(sprite.animations[1].frames[0].shades.getPixel({1, 1}).r, 2);
            QVERIFY(sprite.shading["shades"] == makeJson("[{'ink': '#000000'}, {'ink': '#112233'}]"));
        }
    }

    void drawingLargerThanCellIsNotCropped() {
        Sprite sprite = Sprite::makeBlank("a", makeBakedSprite({}).skinSize(), {10, 6});
        sprite.model = makeBakedSprite({}).model;
        sprite.animations[0].frames[0].raster.pixels.setPixel({0, 0}, blue);
        mergeRebakedSprite(sprite, makeBakedSprite("walk"));
        QCOMPARE(sprite.frameSize(), QSize(7, 6));
        QCOMPARE(sprite.getAnchorPixel(), QPoint(5, 6));
        QVERIFY(sprite.animations.at(1).frames[0].raster.pixels.getPixel({0, 0}) == blue);
    }

    void rebakeUpdatesOnlyUnpaintedSkins() {
        Sprite sprite = makeBakedSprite("walk");
        sprite.skins.push_back(sprite.skins[0]);
        sprite.skins[1].raster.pixels.setPixel({2, 2}, red);
        mergeRebakedSprite(sprite, makeBakedSprite("walk", "#000000", blue));
        QVERIFY(sprite.skins[0].raster.pixels.getPixel({1, 1}) == blue);
        QVERIFY(sprite.skins[1].raster.pixels.getPixel({1, 1}) == red);
    }

    void renamedBodyPartKeepsPaintedTexels() {
        Sprite sprite = makeBakedSprite("walk");
        sprite.skins[0].raster.pixels.setPixel({1, 1}, blue);
        mergeRebakedSprite(sprite, makeBakedSprite("walk", "#000000", red, "Skull"));
        QVERIFY(sprite.skins[0].raster.pixels.getPixel({1, 1}) == blue);
    }
};

CEL_TEST(RebakeTest);
#include "RebakeTest.moc"
