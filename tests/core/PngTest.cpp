#include "core/image/PixelRows.h"
#include "core/io/image/ImageRowReader.h"
#include "core/io/image/UnfilteredPngWriter.h"
#include "tests/support/Test.h"

class PngTest : public Test {
    Q_OBJECT

    static QImage readWithRowReader(const QString& path) {
        ImageRowReader reader(path);
        QImage image = makeZeroedImage(reader.size());
        for (int top = 0; top < image.height(); top += 5)
            copyPixels(reader.readRows(std::min(5, image.height() - top)), image, {0, top});
        return image;
    }

private slots:
    void parallelEncodedPngIsReadableByQt() {
        QRandomGenerator random(1);
        for (const QSize size : {QSize(1, 1), QSize(16384, 33), QSize(700, 900)}) {
            QImage image = makeZeroedImage(size);
            random.fillRange(reinterpret_cast<quint32*>(image.bits()), image.sizeInBytes() / 5);
            QCOMPARE(QImage::fromData(encodeUnfilteredPng(image)).convertToFormat(image.format()), image);
        }
    }

    void rowReaderMatchesLoadImageForEveryPngType() {
        const QFileInfoList files = QDir(getTestDataPath("png")).entryInfoList({"[^x]*.png"});
        QCOMPARE_GT(files.size(), 5);
        for (const QFileInfo& file : files)
            QVERIFY2(readWithRowReader(file.filePath()) == loadImage(file.filePath()), qPrintable(file.fileName()));
    }

    void rowReaderRejectsTruncatedFile() {
        const QString path = writeTempFile("cut.png", encodePng(makeZeroedImage({40, 40})).chopped(14));
        QCOMPARE(captureError([&] { readWithRowReader(path); }), captureError([&] { loadImage(path); }));
    }
};

CEL_TEST(PngTest);
#include "PngTest.moc"
