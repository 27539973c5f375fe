#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

#include <random>

/// Checks `room render` against the compositing rule of docs/room-files.md.
class RoomRenderTest : public Test {
    Q_OBJECT

    static constexpr QSize size{96, 64};

    [[nodiscard]] QImage loadTempImage(const Json& name) const { return QImage(getTempPath(asText(name))); }
    static QPoint getPoint(const Json& point) { return {point[0].get<int>(), point[1].get<int>()}; }

    /// Renders `room` on the CPU. Part pixels must be fully opaque or fully transparent. Scales are in thousandths, so
    /// that rounding cannot affect which texel is sampled.
    [[nodiscard]] QImage renderReference(const Json& room) const {
        struct Billboard {
            QImage image;
            QPoint position;
            QPoint pivot;
            int scale;
            int depth;
        };
        std::vector<Billboard> billboards;
        for (const Json& actor : room["actors"]) {
            const QPoint position = getPoint(actor["position"]);
            const auto getFloorValue = [&](const char* key) {
                return getStoredValueAt(loadTempImage(room[key]), std::clamp(position.x(), 0, size.width() - 1),
                                        std::clamp(position.y(), 0, size.height() - 1));
            };
            const int depth = actor.contains("depth") ? actor["depth"].get<int>() : getFloorValue("floorDepth");
            const int scale =
                actor.contains("scale") ? qRound(actor["scale"].get<double>() * 1000) : getFloorValue("scaleMap");
            for (const Json& part : actor["parts"])
                billboards.emplace_back(loadTempImage(part["image"]), position, getPoint(part["pivot"]), scale,
                                        depth + part.value("depthOffset", 0));
        }
        std::ranges::stable_sort(billboards, std::greater(), &Billboard::depth);
        QImage image = loadTempImage(room["background"]);
        const QImage mask = loadTempImage(room["depthMask"]);
        for (const Billboard& billboard : billboards) {
            const auto getTexel = [&](int offset) {
                return int(std::floor((offset * 1000 + 500.0) / billboard.scale));
            };
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x) {
                    const QPoint texel = billboard.pivot + QPoint(getTexel(x - billboard.position.x()),
                                                                  getTexel(y - billboard.position.y()));
                    if (billboard.image.valid(texel) && qAlpha(billboard.image.pixel(texel)) > 0 &&
                        billboard.depth <= getStoredValueAt(mask, x, y))
                        image.setPixel(x, y, billboard.image.pixel(texel));
                }
            }
        }
        return image;
    }

    Json makeRandomRoom(int seed, int bits) {
        std::mt19937 random(seed);
        const auto randomBetween = [&](int minimum, int maximum) {
            return minimum + int(random() % (maximum - minimum + 1));
        };
        // Uses few distinct depths, so that ties are frequent. They straddle either the maximum depth or a carry into
        // the high byte of a 16-bit value.
        const int maxDepth = (1 << bits) - 1;
        const int base = bits == 16 && seed % 2 == 0 ? 0x7fff + 2 : maxDepth;
        const auto randomDepth = [&](int, int) { return base - randomBetween(0, 4); };
        Json room =
            makeJson("{'format': 'celsmith.room', 'version': 1, 'background': 'hall.png', 'depthMask': 'mask.png',"
                     " 'floorDepth': 'floor.png', 'scaleMap': 'scale.png'}");
        writeTempPng("hall.png", makePattern(size));
        writeTempFile("mask.png",
                      makeGrayPng(size, bits, [&](int x, int y) { return x % 32 < 8 ? maxDepth : randomDepth(x, y); }));
        writeTempFile("floor.png", makeGrayPng(size, bits, randomDepth));
        writeTempFile("scale.png", makeGrayPng(size, 16, [&](int, int) { return randomBetween(300, 2500); }));
        const std::array scales{0.5, 0.6, 1.0, 1.5, 2.0, 0.2, 3.0};
        for (int index = 0; index < 28; ++index) {
            Json actor{{"position", {randomBetween(-6, size.width() + 6), randomBetween(-6, size.height() + 6)}}};
            if (index % 3 > 0)
                actor["depth"] = randomDepth(0, 0);
            if (index % 4 > 0)
                actor["scale"] = scales[index % scales.size()];
            for (int part = randomBetween(1, 3); part > 0; --part) {
                const int width = randomBetween(1, 14);
                std::vector<QRgb> pixels(size_t(width) * randomBetween(1, 18));
                std::ranges::generate(pixels,
                                      [&] { return randomBetween(0, 4) == 0 ? 0x00ff00ff : random() | 0xff000000; });
                const QString name = u"part%1-%2.png"_s.arg(index).arg(part);
                writeTempPng(name, makeImage(width, pixels));
                actor["parts"].push_back({{"image", name},
                                          {"pivot", {randomBetween(-5, 18), randomBetween(-5, 22)}},
                                          {"depthOffset", randomBetween(-2, 2)}});
            }
            room["actors"].push_back(actor);
        }
        return room;
    }

    Json makeBreakfastRoom() {
        writeTempPng("hall.png", makeImage(4, std::vector<QRgb>(16, 0xff804020)));
        writeTempFile("table.png", makeGrayPng({4, 4}, 8, [](int, int y) { return y < 2 ? 255 : 144; }));
        writeTempPng("body.png", makeImage(2, std::vector<QRgb>(8, 0xff0000ff)));
        writeTempPng("arm.png", makeImage(2, {0xffff0000, 0xffff0000}));
        return makeJson(R"({'format': 'celsmith.room', 'version': 1, 'background': 'hall.png', 'depthMask': 'table.png',
            'actors': [{'name': 'guest', 'position': [2, 4], 'depth': 150, 'scale': 1, 'parts': [
                {'image': 'body.png', 'pivot': [1, 4]}, {'image': 'arm.png', 'pivot': [0, 2], 'depthOffset': -10}]}]})");
    }

    QImage runRender(const QStringList& arguments) {
        QCOMPARE(runWithoutWarnings(QStringList{"room", "render", "-o", getTempPath("out.png")} + arguments), "");
        return QImage(getTempPath("out.png"));
    }
    QImage renderRoom(const Json& room) { return runRender({writeTempJson("hall.room.json", room)}); }

private slots:
    void randomRoomsMatchReference() {
        for (const int bits : {8, 16}) {
            for (const int seed : {1, 2, 3}) {
                const Json room = makeRandomRoom(seed + bits, bits);
                const QImage expected = renderReference(room);
                QCOMPARE_GT(countDifferences(expected, makePattern(size)), 500);
                QCOMPARE(countDifferences(renderRoom(room), expected), 0);
            }
        }
    }

    void exportedRoomMatchesReference() {
        const Json room = makeRandomRoom(7, 16);
        const QString path = writeTempJson("hall.room.json", room);
        runAndVerifySuccess({"export", path, "--target", "json", "-o", getTempPath("out")});
        QCOMPARE(countDifferences(runRender({getTempPath("out/hall.room.json")}), renderReference(room)), 0);
    }

    void tableOccludesBodyButNotArm() {
        constexpr QRgb o = 0xff804020;
        constexpr QRgb body = 0xff0000ff;
        constexpr QRgb arm = 0xffff0000;
        QCOMPARE(countDifferences(renderRoom(makeBreakfastRoom()),
                                  makeImage(4, {o, body, body, o, o, body, body, o, o, o, arm, arm, o, o, o, o})),
                 0);
    }

    void alphaIsNotPremultiplied() {
        const Json room = makeBreakfastRoom();
        writeTempPng("hall.png", makeImage(4, std::vector<QRgb>(16, 0)));
        writeTempPng("body.png", makeImage(2, std::vector<QRgb>(8, 0x80ff00ff)));
        const QImage image = renderRoom(room);
        QCOMPARE(image.pixel(1, 0), 0x80ff00ff);
        QCOMPARE(qAlpha(image.pixel(0, 0)), 0);
    }

    void sampleAndItsExportRenderIdentically() {
        runAndVerifySuccess({"export", "--target", "json", "-o", getTempPath("out")});
        const QString exportedPath = getTempPath("out/Dining-room.room.json");
        const QImage atRest = runRender({});
        const QImage walking = runRender({"--room", "Dining room", "--time", "2.3"});
        QCOMPARE_GT(countDifferences(atRest, walking), 100);
        QCOMPARE(countDifferences(runRender({exportedPath}), atRest), 0);
        QCOMPARE(countDifferences(runRender({exportedPath, "--time", "2.3"}), walking), 0);
    }

    void lookEffectsUseRoomDepth() {
        const QImage unstyled = runRender({});
        QCOMPARE(countDifferences(runRender({"--look", "plain"}), unstyled), 0);
        QCOMPARE(countPixels(unstyled, 0xffff00ff), 0);
        const QImage outlined =
            runRender({"--look", "plain", "--set", "outline.depth.enabled=true", "--set", "outline.ink=#ff00ff"});
        QCOMPARE_GT(countPixels(outlined, 0xffff00ff), 100);
        QCOMPARE(countDifferences(outlined, unstyled), countPixels(outlined, 0xffff00ff));
    }
};

CEL_TEST(RoomRenderTest);
#include "RoomRenderTest.moc"
