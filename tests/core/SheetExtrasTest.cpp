#include "core/image/PixelRows.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/sprite/FrameSequence.h"
#include "tests/support/AsepriteBuilder.h"
#include "tests/support/SheetFixtures.h"
#include "tests/support/Test.h"

#include <QImageReader>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

/// Tests the files that a bake writes in addition to the sheet: individual frames, GIFs and Aseprite files.
class SheetExtrasTest : public Test {
    Q_OBJECT

    static constexpr QSize cell{8, 10};

    struct DecodedGif {
        std::vector<QImage> frames;
        std::vector<int> delays;
        int loopCount = 0;
    };
    DecodedGif roundTripGif(const SheetAnimation& animation) {
        writeFiles(makeSheetFiles(getTempPath("a.png"), {animation}, {.gif = true}));
        QImageReader reader(getTempPath("a/" + animation.name + ".gif"));
        DecodedGif gif{.loopCount = reader.loopCount()};
        for (int i = 0; i < reader.imageCount(); ++i) {
            QImage& frame = gif.frames.emplace_back(reader.read().convertToFormat(QImage::Format_RGBA8888));
            for (int y = 0; y < frame.height(); ++y)
                for (glm::u8vec4& pixel : getWritableRow(frame, y))
                    pixel = pixel.a == 0 ? glm::u8vec4(0) : pixel;
            gif.delays.push_back(reader.nextImageDelay());
        }
        return gif;
    }

private slots:
    void individualFramesAreUntrimmedAndSafelyNamed() {
        const std::vector animations{makeBoxAnimation("../Run|0", 2, cell, 0, {"depth"}),
                                     makeBoxAnimation("run/0", 1, cell, 1, {"depth"})};
        writeFiles(makeSheetFiles(getTempPath("a.png"), animations, {.trim = true, .looseFrames = true}));
        QCOMPARE(QDir(getTempPath("a")).entryList(QDir::Files, QDir::Name),
                 (QStringList{"Run-0_000.depth.png", "Run-0_000.png", "Run-0_001.depth.png", "Run-0_001.png",
                              "run-0-2_000.depth.png", "run-0-2_000.png"}));
        QCOMPARE(loadImage(getTempPath("a/Run-0_001.png")), animations[0].layers.at({})[1]);
        QCOMPARE(loadImage(getTempPath("a/run-0-2_000.depth.png")), animations[1].layers.at("depth")[0]);
        QCOMPARE(loadFrameSequence(getTempPath("a.png")).tags.at(0).name, "../Run|0");
    }

    void writesMoreFilesThanDescriptorLimit() {
#ifdef Q_OS_UNIX
        rlimit originalLimit{};
        QCOMPARE(getrlimit(RLIMIT_NOFILE, &originalLimit), 0);
        const rlimit reducedLimit{64, originalLimit.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_NOFILE, &reducedLimit), 0);
        const auto limitGuard = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &originalLimit); });
#endif
        std::vector files =
            makeSheetFiles(getTempPath("a.png"), {makeBoxAnimation("Run", 200, cell, 0)}, {.looseFrames = true});
        QVERIFY(QDir().mkdir(getTempPath("folder")));
        files.emplace_back(getTempPath("folder"), "last");
        VERIFY_CONTAINS(captureError([&] { writeFiles(files); }), "folder: the file cannot be written");
        QCOMPARE(QDir(getTempPath()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"folder"});
        files.pop_back();
        writeFiles(files);
        QCOMPARE(QDir(getTempPath("a")).entryList(QDir::Files).size(), 200);
    }

    void replacingFilePreservesSymlinkAndPermissions() {
        const QString targetPath = writeTempFile("real", "old");
        QVERIFY(QFile::setPermissions(targetPath, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        const QFile::Permissions permissions = QFile::permissions(targetPath);
        QVERIFY(QFile::link(targetPath, getTempPath("link")));
        if (!QFileInfo(getTempPath("link")).isSymbolicLink())
            QSKIP("this system does not support symbolic links");
        writeTempFile("link", "new");
        QCOMPARE(readContents(targetPath), "new");
        QCOMPARE(QFile::permissions(targetPath), permissions);
    }

    void gifPreserves255ColorsExactly() {
        SheetAnimation animation{"Run", true, {100, 100, 100}};
        std::vector<QImage>& frames = animation.layers[{}];
        frames.assign(3, makeZeroedImage({16, 16}));
        for (int i = 0; i < 255; ++i) // Adjacent colours differ by one level.
            frames[i % 2 * 2].setPixel(i % 16, i / 16, qRgb(200 + i % 16, 100 + i / 16, 50));
        const DecodedGif gif = roundTripGif(animation);
        QCOMPARE(gif.frames, frames);
        QCOMPARE(gif.loopCount, -1);
    }

    void gifApproximatesMoreThan255Colors() {
        const SheetAnimation animation = makeBoxAnimation("Run", 2, {48, 48}, 4);
        const DecodedGif gif = roundTripGif(animation);
        for (int i = 0; i < 2; ++i)
            for (int y = 0; y < 48; ++y)
                for (int x = 0; x < 48; ++x)
                    VERIFY_NEAR(glm::dvec4(getRow(gif.frames.at(i), y)[x]),
                                glm::dvec4(getRow(animation.layers.at({})[i], y)[x]), 10);
    }

    void gifDelaysCarryRoundingError() {
        SheetAnimation animation{"Die", false, {83, 84, 83, 83, 84, 83}};
        animation.layers[{}].assign(6, makeZeroedImage(cell));
        const DecodedGif gif = roundTripGif(animation);
        QCOMPARE(gif.delays, (std::vector{80, 90, 80, 80, 90, 80}));
        QCOMPARE(gif.loopCount, 0);
        QCOMPARE(gif.frames, animation.layers[{}]);
    }

    void asepriteFileRoundTrips() {
        std::vector animations{makeBoxAnimation(u"Höhe|0"_s, 4, cell, 0, {"normal"}),
                               makeBoxAnimation("Die", 3, cell, 1, {"normal"})};
        animations[1].loops = false;
        for (auto& [name, images] : animations[1].layers)
            images[1].fill(0);
        writeFiles(makeSheetFiles(getTempPath("a.png"), animations, {.aseprite = true}));
        const FrameSequence sheet = loadFrameSequence(getTempPath("a.png"));
        const FrameSequence sprite = loadFrameSequence(getTempPath("a.aseprite"));
        QCOMPARE(sprite.frames.size(), 7);
        QVERIFY(sprite.frames == sheet.frames);
        QVERIFY(sprite.tags == sheet.tags);
        QCOMPARE(sprite.tags.at(0).repeatCount, 0);
        QCOMPARE(sprite.tags.at(1).repeatCount, 1);

        QByteArray bytes = readTempFile("a.aseprite");
        QVERIFY(bytes.startsWith(encodeLittleEndian(quint32(bytes.size()))));
        // The tag: first frame, last frame, forward direction, one repeat, ten reserved bytes, name.
        QVERIFY(bytes.contains(encodeLittleEndian(quint16(4), quint16(6), quint8(0), quint16(1)) + QByteArray(10, 0) +
                               encodeLittleEndian(quint16(3)) + "Die"));
        // A layer's flags are 18 bytes before its name. Bit 0 makes the layer visible.
        bytes[bytes.indexOf("normal") - 18] |= 1;
        QCOMPARE(loadFrameSequence(writeTempFile("shown.aseprite", bytes)).frames.at(6).image,
                 animations[1].layers["normal"][2]);
    }
};

CEL_TEST(SheetExtrasTest);
#include "SheetExtrasTest.moc"
