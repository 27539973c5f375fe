#include "core/color/Rgb.h"
#include "tests/support/Test.h"

class CompareTest : public Test {
    Q_OBJECT

    static QImage makeNoiseImage() {
        QImage image(100, 50, QImage::Format_RGB32);
        QRandomGenerator random(3);
        for (int i = 0; i < 5000; ++i)
            image.setPixel(i % 100, i / 100,
                           qRgb(random.bounded(90, 250), random.bounded(90, 250), random.bounded(90, 250)));
        return image.convertToFormat(QImage::Format_RGBA8888);
    }

    ProcessResult runCompare(const QImage& image, const QStringList& options) {
        return runCelsmith(
            QStringList{"compare", writeTempPng("a.png", makeNoiseImage()), writeTempPng("b.png", image)} + options);
    }

private slots:
    void reportsDifferenceMagnitudeAndLocation() {
        QImage image = makeNoiseImage();
        QCOMPARE(runCompare(image, {"--at-least", "100"}).output, "100% identical: 0 of 5000 pixels differ\n");
        for (const QPoint pixel : {QPoint(70, 20), QPoint(72, 21), QPoint(3, 40)})
            image.setPixel(pixel, image.pixel(pixel) - 0x000500);
        QCOMPARE(
            parseJson(runCompare(image, {"--json", "-o", getTempPath("c.png")}).output),
            makeJson("{'identicalPercent': 99.94, 'pixels': 5000, 'differing': 3, 'largestDifference': 5, 'bounds': "
                     "[3, 20, 70, 21], "
                     "'worst': [{'area': [70, 20, 3, 2], 'differing': 2}, {'area': [3, 40, 1, 1], 'differing': 1}], "
                     "'hint': ''}"));
        const QImage diffImage(getTempPath("c.png"));
        QVERIFY(qRed(diffImage.pixel(3, 40)) == 255 && qIsGray(diffImage.pixel(4, 40)));
        QCOMPARE(runCompare(image, {"--at-least", "99.9"}).exitCode, 0);
        QCOMPARE(runCompare(image, {"--at-least", "99.95"}).exitCode, 1);
        QCOMPARE(runCompare(image, {"--at-least", "100", "--tolerance", "5"}).exitCode, 0);
    }

    void diagnosesFlipColorSpaceAndOffsetErrors() {
        QImage upsideDown = makeNoiseImage();
        QImage linear = makeNoiseImage();
        const QImage source = makeNoiseImage();
        for (int y = 0; y < 50; ++y) {
            for (int x = 0; x < 100; ++x) {
                upsideDown.setPixel(x, y, source.pixel(x, 49 - y));
                const Rgb color = Rgb::fromPacked(source.pixel(x, y));
                linear.setPixel(x, y, black | Rgb::fromNormalized(srgbToLinear(color.toNormalized())).toPacked());
            }
        }
        VERIFY_CONTAINS(runCompare(upsideDown, {}).output, "upside down");
        VERIFY_CONTAINS(runCompare(linear, {}).output, "in linear light");
        VERIFY_CONTAINS(runCompare(source.copy(-1, 0, 100, 50), {}).output, "offset by 1 right and 0 down");
    }

    void rejectsSizeMismatchAndProtectsInputs() {
        const ProcessResult result = runCompare(makeNoiseImage().copy(0, 0, 20, 10), {});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errorOutput, "b.png: image size is 20x10, expected 100x50");
        QCOMPARE(runCompare(makeNoiseImage(), {"-o", getTempPath("a.png")}).exitCode, 1);
        QCOMPARE(loadImage(getTempPath("a.png")), makeNoiseImage());
    }
};

CEL_TEST(CompareTest);
#include "CompareTest.moc"
