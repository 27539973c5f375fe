#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/UvLayoutJson.h"
#include "core/sprite/FrameSequence.h"
#include "tests/support/Test.h"

class SheetCommandTest : public Test {
    Q_OBJECT

    static constexpr QRgb noseColor = 0xffff0000;

    /// Writes a model of a grey pillar with a red nose toward +Z, which moves by `displacement` in one second.
    QString writeFigureModel(glm::vec3 displacement) {
        GltfBuilder gltf;
        const Json unlit = makeJson("{'extensions': {'KHR_materials_unlit': {}}}");
        const int body = gltf.addMesh(makeBox({0, 1, 0}, {1, 2, 1}), makeMaterial("#808080"), {{"name", "Body"}});
        const int noseNode = gltf.addMesh(makeBox({0, 1.5, 0.75}, {0.25, 0.25, 0.5}), makeMaterial("#ff0000", unlit),
                                          {{"name", "Nose"}});
        gltf.root["nodes"][body]["children"] = {noseNode};
        gltf.root["scenes"][0]["nodes"] = {body};
        gltf.addChannel(body, "translation", "LINEAR", {0, 1},
                        {0, 0, 0, displacement.x, displacement.y, displacement.z});
        return writeTempFile("figure.gltf", gltf.toBytes());
    }

    FrameSequence bakeSheet(const QString& model, const QString& options) {
        const ProcessResult result =
            runAndVerifySuccess(QStringList{"sheet", model, "-o", getTempPath("s.png")} + options.split(' '));
        m_report = result.output.isEmpty() ? Json() : parseJson(result.output);
        return loadFrameSequence(getTempPath("s.png"));
    }

    QImage runSkinApply(const QString& skin) {
        runWithoutWarnings(
            {"skin", "apply", getTempPath("s.lookup.png"), "--skin", skin, "-o", getTempPath("applied.png")});
        return QImage(getTempPath("applied.png"));
    }

    static QRect measureBounds(
        const QImage& image,
        const std::function<bool(QRgb)>& isIncluded = [](QRgb pixel) { return qAlpha(pixel) > 0; }) {
        QRect bounds;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                bounds |= isIncluded(image.pixel(x, y)) ? QRect(x, y, 1, 1) : QRect();
        return bounds;
    }

    UvLayout loadLayout() { return uvLayoutFromJson(loadTempJson("s.lookup.json")["meta"]["skin"]["layout"]); }

    Json m_report;

private slots:
    void clipStartsAtFirstKeyframe() {
        const auto bakeFrom = [&](float firstFrame) {
            GltfBuilder gltf;
            const int node = gltf.addMesh(makeBox({0, 1, 0}, {1, 2, 1}));
            gltf.addChannel(node, "scale", "LINEAR", {firstFrame / 24, (firstFrame + 3) / 24, (firstFrame + 6) / 24},
                            {1, 1, 1, 1, 2, 1, 1, 1, 1});
            gltf.addChannel(node, "translation", "LINEAR", {0}, {0, 0, 0});
            return bakeSheet(writeTempFile("a.gltf", gltf.toBytes()),
                             "--look plain --directions 1 --fps 24 --set camera.pixelsPerUnit=9")
                .frames;
        };
        const std::vector<FrameSequence::Frame> expected = bakeFrom(0);
        QCOMPARE(expected.size(), 6U);
        QVERIFY(bakeFrom(1) == expected);
        QVERIFY(bakeFrom(100) == expected);
    }

    void directionsRotateRightwardAboutAnchor() {
        const FrameSequence sheet = bakeSheet(
            writeFigureModel({0, 0, 0}),
            "--look plain --directions 4 --fps 1 --set camera.pitch=0 --set camera.pixelsPerUnit=16 --cell 48x40");
        QCOMPARE(sheet.tags.at(3).name, "Move_3");
        QCOMPARE(sheet.anchor, glm::dvec2(0.5, 1));
        const auto getNoseBounds = [&](int frame) {
            return measureBounds(sheet.frames.at(frame).image, [](QRgb pixel) { return pixel == noseColor; });
        };
        QCOMPARE(measureBounds(sheet.frames[0].image), QRect(16, 8, 16, 32));
        QCOMPARE(getNoseBounds(0), QRect(22, 14, 4, 4));
        QCOMPARE(getNoseBounds(1), QRect(32, 14, 8, 4));
        QCOMPARE(getNoseBounds(2), QRect());
        QCOMPARE(getNoseBounds(3), QRect(8, 14, 8, 4));
        // The side that faces the camera has the same lighting in all directions.
        for (const FrameSequence::Frame& frame : sheet.frames)
            QCOMPARE(frame.image.pixel(24, 34), sheet.frames[0].image.pixel(24, 34));
    }

    void endFrameIsIncludedOnlyInOneShots() {
        const QString options =
            "--look plain --directions 1 --fps 3 --set camera.pitch=0 --set camera.pixelsPerUnit=12";
        const FrameSequence loop = bakeSheet(writeFigureModel({0, 1, 0}), options);
        QCOMPARE(loop.frames.size(), 3);
        QCOMPARE(loop.frames[0].duration + loop.frames[1].duration + loop.frames[2].duration, 1000);
        QCOMPARE(measureBounds(loop.frames[0].image).top() - measureBounds(loop.frames[2].image).top(), 8);
        const FrameSequence oneShot = bakeSheet(getTempPath("figure.gltf"), options + " --once Move");
        QCOMPARE(measureBounds(oneShot.frames[0].image).top() - measureBounds(oneShot.frames.back().image).top(), 12);
    }

    void rootMotionIsRemovedUnlessRequested() {
        const FrameSequence inPlace = bakeSheet(writeFigureModel({3, 0, 0}), "--directions 1 --fps 2");
        QCOMPARE(countDifferences(inPlace.frames.at(0).image, inPlace.frames.at(1).image), 0);
        const FrameSequence moving = bakeSheet(getTempPath("figure.gltf"), "--directions 1 --fps 2 --root-motion");
        QCOMPARE_GT(measureBounds(moving.frames[1].image).left(), measureBounds(moving.frames[0].image).right());
    }

    void largestPoseFillsCellWithoutClipping() {
        const QString knight = getTestDataPath("models/kaykit_knight/Knight.glb");
        const QString options =
            "--clip Running_A --fps 4 --samples 4 --set outline.side=outside --set outline.width=2 --report --cell ";
        const FrameSequence fitted = bakeSheet(knight, options + "48x48");
        const QString scale = QString::number(m_report["pixelsPerUnit"].get<double>(), 'g', 12);
        const FrameSequence padded = bakeSheet(knight, options + "80x80 --set camera.pixelsPerUnit=" + scale);
        QRect unionBounds;
        for (size_t i = 0; i < fitted.frames.size(); ++i) {
            QCOMPARE(measureBounds(fitted.frames[i].image).size(), measureBounds(padded.frames[i].image).size());
            QCOMPARE(measureBounds(fitted.frames[i].image, [](QRgb pixel) { return qAlpha(pixel) % 255 != 0; }),
                     QRect());
            unionBounds |= measureBounds(fitted.frames[i].image);
        }
        QCOMPARE_GE(std::max(unionBounds.width(), unionBounds.height()), 44);
        const ProcessResult tooSmallResult = runCelsmith({"sheet", knight, "-o", getTempPath("c.png"), "--clip", "Idle",
                                                          "--cell", "16x16", "--set", "camera.pixelsPerUnit=20"});
        VERIFY_CONTAINS(tooSmallResult.errorOutput, "need a cell of");
        QVERIFY(!QFile::exists(getTempPath("c.png")));
    }

    void batchedDirectionsDoNotShadowEachOther() {
        const QString options = "--clip Idle --fps 1 --set light.elevation=21 --set light.azimuth=85 --set "
                                "camera.pixelsPerUnit=14 --directions ";
        const QString knight = getTestDataPath("models/kaykit_knight/Knight.glb");
        const QImage batched = bakeSheet(knight, options + "8").frames.at(0).image;
        const QImage single = bakeSheet(knight, options + "1").frames.at(0).image;
        QCOMPARE_LE(countDifferences(batched.copy(measureBounds(batched)), single.copy(measureBounds(single))), 5);
    }

    void normalAndDepthLayersUseDocumentedEncoding() {
        const FrameSequence sheet = bakeSheet(
            writeFigureModel({0, 0, 0}),
            "--directions 1 --fps 1 --layers normal,depth --set camera.pitch=0 --set camera.pixelsPerUnit=16");
        const QImage depth(getTempPath("s.depth.png"));
        const double unitsPerLevel = sheet.meta["depth"]["unitsPerLevel"].get<double>();
        QCOMPARE(QImage(getTempPath("s.normal.png")).pixel(32, 56), qRgb(128, 128, 255));
        VERIFY_NEAR((qRed(depth.pixel(32, 56)) - 128) * unitsPerLevel, -0.5, unitsPerLevel);
        VERIFY_NEAR((qRed(depth.pixel(32, 40)) - 128) * unitsPerLevel, -1.0, unitsPerLevel);
        QCOMPARE(measureBounds(depth), measureBounds(sheet.frames[0].image));
    }

    void lookupSheetReproducesColorsAndShowsSkinEdits_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QString>("clips");
        QTest::addColumn<QString>("head");
        QTest::newRow("swatches") << "kaykit_knight/Knight.glb" << "--clip Idle --clip Walking_A --hide Knight_Helmet"
                                  << "Knight_Head";
        QTest::newRow("no texture") << "quaternius_woman/Female_Casual.fbx" << "--clip Female_Idle --clip Female_Walk"
                                    << "Female/Neck";
    }
    void lookupSheetReproducesColorsAndShowsSkinEdits() {
        QFETCH(QString, model);
        QFETCH(QString, clips);
        QFETCH(QString, head);
        const FrameSequence sheet = bakeSheet(getTestDataPath("models/" + model),
                                              clips + " --layers lookup --directions 4 --fps 3 --cell 96x96");
        const QImage colors(getTempPath("s.png"));
        const QImage withBakedSkin = runSkinApply(getTempPath("s.skin.png"));
        int opaqueCount = 0;
        for (int y = 0; y < colors.height(); ++y) {
            for (int x = 0; x < colors.width(); ++x) {
                QCOMPARE(qAlpha(withBakedSkin.pixel(x, y)), qAlpha(colors.pixel(x, y)));
                opaqueCount += qAlpha(colors.pixel(x, y)) / 255;
            }
        }
        QCOMPARE_LE(countDifferences(withBakedSkin, colors), opaqueCount * 0.15);

        // The model's left side faces the camera in direction 3, and faces away in direction 1.
        const UvLayout layout = loadLayout();
        const QRect left = layout.findIsland(head)->getRect(UvLayout::Face::Left);
        Raster skin(loadImage(getTempPath("s.skin.png")));
        for (int i = 0; i < 9; ++i)
            skin.setPixel(QPoint(left.center().x() + i % 3 - 1, left.y() + left.height() * 2 / 5 + i / 3 - 1),
                          {0, 255, 255, 255});
        const QImage withHairpin = runSkinApply(writeTempPng("pinned.png", skin.toImage()));
        const Json frames = loadTempJson("s.json")["frames"];
        for (const FrameSequence::Tag& tag : sheet.tags) {
            for (int frame = tag.from; frame <= tag.to && (tag.name.endsWith("_1") || tag.name.endsWith("_3"));
                 ++frame) {
                const Json& frameRect = frames[std::to_string(frame)]["frame"];
                const QRect cell(frameRect["x"], frameRect["y"], 96, 96);
                QCOMPARE(countDifferences(withHairpin.copy(cell), withBakedSkin.copy(cell)) > 0,
                         tag.name.endsWith("_3"));
            }
        }
    }

    void rebakePreservesLayoutAndPaintedSkin() {
        const QString knight = getTestDataPath("models/kaykit_knight/Knight.glb");
        const QString options = "--layers lookup --directions 2 --fps 2 --report --clip Idle";
        bakeSheet(knight, options);
        const UvLayout originalLayout = loadLayout();
        const Json scale = m_report["pixelsPerUnit"];
        QImage skin = loadImage(getTempPath("s.skin.png"));
        skin.fill(Qt::green);
        writeTempPng("s.skin.png", skin);

        bakeSheet(knight, options + " --clip 2H_Melee_Attack_Spin");
        QVERIFY(loadLayout() == originalLayout);
        QCOMPARE(m_report["pixelsPerUnit"], scale);
        QCOMPARE(countDifferences(QImage(getTempPath("s.skin.png")), skin), 0);

        bakeSheet(knight, options + " --new-layout --cell 32x32");
        QCOMPARE_LT(loadLayout().size.width(), originalLayout.size.width());
        QCOMPARE(
            QImage(getTempPath("s.skin.png")).pixel(loadLayout().islands[0].getRect(UvLayout::Face::Front).center()),
            qRgb(0, 255, 0));
    }

    void cleanUpReducesIsolatedAndFlickeringPixels() {
        bakeSheet(getTestDataPath("models/kaykit_knight/Knight.glb"),
                  "--clip Walking_A --directions 2 --clean-up --report");
        QCOMPARE_LT(m_report["strayPixels"].get<int>() * 2, m_report["strayPixelsBeforeCleanUp"].get<int>());
        QCOMPARE_LT(m_report["flickeringPixels"].get<int>() * 2, m_report["flickeringPixelsBeforeCleanUp"].get<int>());
    }

    void missingClipErrorSuggestsName() {
        const ProcessResult result =
            runCelsmith({"sheet", writeFigureModel({0, 0, 0}), "-o", getTempPath("s.png"), "--clip", "Mov"});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.errorOutput, "\"Move\"");
        QCOMPARE(runCelsmith({"sheet", getTempPath("figure.gltf"), "-o", getTempPath("s.png"), "--directions", "33"})
                     .exitCode,
                 2);
    }
};

CEL_TEST(SheetCommandTest);
#include "SheetCommandTest.moc"
