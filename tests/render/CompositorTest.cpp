#include "core/io/look/LookMask.h"
#include "core/sprite/Lookup.h"
#include "tests/support/RenderTest.h"

class CompositorTest : public RenderTest {
    Q_OBJECT

    using LayerType = CompositeRequest::Layer::LayerType;

private slots:
    void lookupAddressesEveryTexelOfLargestSkin() {
        Raster skin(QSize(256, 256));
        Raster lookup(skin.size());
        Raster expected(skin.size());
        for (int i = 0; i < 65536; ++i) {
            const auto x = uint8_t(i);
            const auto y = uint8_t(i >> 8);
            skin.setPixel({x, y}, {uint8_t(x * 7), uint8_t(y * 13), uint8_t(x ^ y), 255});
            lookup.setPixel({255 - y, x}, {x, y, 0, 255});
            expected.setPixel({255 - y, x}, skin.getPixel({x, y}));
        }
        const CompositeRequest composite{.canvasSize = skin.size(),
                                         .layers = {{.type = LayerType::Lookup, .raster = lookup, .skin = skin}}};
        QCOMPARE(countDifferences(getRenderer().renderImage(composite, skin.size()), expected.toImage()), 0);
    }

    void lookupOfRealSpriteMatchesExpectedImage() {
        const auto loadTestImage = [](const QString& name) {
            return loadImage(getTestDataPath("sprites/uv_lookup/" + name));
        };
        const Raster lookup(bakeFrame(loadTestImage("source_1.png"), MapIndex(loadTestImage("map.png"))).lookup);
        const CompositeRequest composite{
            {16, 16},
            {5, 2},
            3,
            {{.type = LayerType::Lookup, .raster = lookup, .skin = Raster(loadTestImage("skin_2.png"))}}};
        const QImage expected = loadTestImage("expected_skin_2.png")
                                    .copy(16, 0, 16, 16)
                                    .scaled(48, 48)
                                    .convertToFormat(QImage::Format_RGBA8888_Premultiplied);
        QCOMPARE(countDifferences(getRenderer().renderImage(composite, {60, 60}).copy(5, 2, 48, 48), expected), 0);
    }

    void uploadsOnlyChangedPixels() {
        CompositeRequest composite{.canvasSize = {1024, 1024}, .layers = {{.raster = Raster(QSize(1024, 1024))}}};
        getRenderer().renderImage(composite, {128, 128});
        composite.layers[0].raster.setPixel({100, 70}, {255, 0, 0, 255});
        composite.layers[0].raster.setPixel({102, 71}, {0, 255, 0, 255});
        const QImage image = getRenderer().renderImage(composite, {128, 128});
        QCOMPARE(getRenderer().compositorStatistics().uploadedPixelCount, 6);
        QVERIFY(image.pixel(100, 70) == red && image.pixel(102, 71) == green);
    }

    void incrementalRedrawEqualsFullRedraw() {
        QRandomGenerator random(1);
        const auto getRandomPoint = [&] { return QPoint(random.bounded(60), random.bounded(40)); };
        const Raster billboard(makeImage(2, {red, green, 0x80ffffff, 0}));
        for (const double zoom : {3.0, 1.0 / 3}) {
            CompositeRequest composite{
                .canvasSize = {60, 40}, .origin = {-4, 3}, .zoom = zoom, .mask = Raster(QSize(60, 40))};
            composite.layers = {
                {.raster = composite.mask},
                {.type = LayerType::FalseColor, .opacity = 0.5, .depth = 1},
                {.type = LayerType::Billboard, .raster = billboard, .transform = {.scale = 6.5}, .depth = 100}};
            getRenderer().renderImage(composite, {170, 130});
            for (int step = 0; step < 12; ++step) {
                for (int pixelIndex = 0; pixelIndex < step; ++pixelIndex)
                    (step % 2 == 0 ? composite.mask : composite.layers[0].raster)
                        .setPixel(getRandomPoint(), {0, uint8_t(20 * pixelIndex), 1, 255});
                composite.layers[2].transform.position = getRandomPoint();
                const QImage incremental = getRenderer().renderImage(composite, {170, 130});
                getRenderer().renderImage(composite, {8, 8});
                QCOMPARE(countDifferences(incremental, getRenderer().renderImage(composite, {170, 130})), 0);
            }
        }
    }

    void maskPaintOverridesMaskImageAndFlattensIdentically() {
        showMesh(makeSphere({0, 0, 0}, 1.9F));
        makeImage(2, {white, black, black, black}).save(getTempPath("mask.png"));
        setParam("pixelate.mode", "blend");
        setParam("pixelate.mask", "painted");
        setParam("pixelate.image", getTempPath("mask.png"));
        request.look.maskPaint = Raster(makeImage(4, {black, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, white}));
        const QImage mask = renderImage(DebugView::Mask);
        QVERIFY(mask.pixel(8, 8) == black && mask.pixel(24, 8) == white && mask.pixel(56, 56) == white);
        const QImage paintedImage = renderImage();
        flattenPixelationMask(request.look).save(getTempPath("flat.png"));
        request.look.maskPaint = {};
        setParam("pixelate.image", getTempPath("flat.png"));
        QCOMPARE(countDifferences(renderImage(), paintedImage), 0);
    }
};

CEL_TEST(CompositorTest);
#include "CompositorTest.moc"
