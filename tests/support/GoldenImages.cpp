#include "tests/support/GoldenImages.h"

#include "core/image/ImageDiff.h"
#include "core/look/LookFile.h"
#include "tests/support/Test.h"

#include <QtConcurrentMap>

namespace cel::test {
namespace {

/// Generates the golden images. Commands are queued, and then run in parallel.
class GoldenImageGenerator {
public:
    explicit GoldenImageGenerator(const QString& directory) : m_directory(directory) {
        for (const QString& look : listBuiltInLookNames())
            addLook(look, look, {}, {{"impact", 1}, {"low-health", 0.6}, {"transition", 0.4}});
        addEdgeCaseLooks();
        for (const char* look : {"pixel", "dusk"})
            m_commands.push_back({"sheet", ":/samples/hall/hall.celsmith", "--look", look, "--clip", "Idle",
                                  "--directions", "2", "--fps", "2", "--cell", "48x48", "--layers", "lookup", "-o",
                                  getPath(look + ".png"_L1)});
        runCommands();
        addSkin("painted", "pixel/sprites/Wren.lookup", "pixel/sprites/Wren.skin.Winter.png");
        addSkin("multiplied", "pixel.lookup", "pixel.skin.png");
        addSkin("ramps", "dusk.lookup", "dusk.skin.png");
        addRooms();
        runCommands();
        writeFiles({{getPath("golden-images.json"), formatJson(m_index)}});
    }

private:
    [[nodiscard]] QString getPath(const QString& name) const { return m_directory.filePath(name); }

    void runCommands() {
        for (const ProcessResult& result : QtConcurrent::blockingMapped(
                 std::exchange(m_commands, {}), [](const QStringList& arguments) { return runCelsmith(arguments); }))
            QVERIFY2(result.exitCode == 0, result.errorOutput);
    }

    void addLook(const QString& name, const QString& look, const QStringList& settings,
                 const Json& states = Json::object()) {
        const int scale = loadBuiltInLook(look).pixel.scale;
        QStringList command{
            "export", "--target", "json", "--look", look, "--size", u"%1x%2"_s.arg(320 * scale).arg(180 * scale)};
        for (const QString& setting : settings)
            command << "--set" << setting;
        const auto addEntry = [&](const QString& directory, const Json& weights, const QStringList& extraArguments) {
            m_commands.push_back(command + extraArguments + QStringList{"-o", getPath(directory)});
            m_index["looks"].push_back({{"name", directory},
                                        {"look", u"%1/%2.look.json"_s.arg(name, look)},
                                        {"states", weights},
                                        {"frame", u"%1/reference/frame.json"_s.arg(directory)},
                                        {"expected", u"%1/reference/picture.png"_s.arg(directory)}});
        };
        addEntry(name, Json::object(), {});
        for (const auto& [key, weight] : states.items()) {
            const QString state = QString::fromStdString(key);
            addEntry(name + '.' + state, {{key, weight}}, {"--state", u"%1=%2"_s.arg(state).arg(weight.get<double>())});
        }
    }

    void addEdgeCaseLooks() {
        QImage mask(2, 2, QImage::Format_RGBA8888);
        mask.fill(Qt::black);
        mask.setPixel(0, 0, 0xffffffff);
        mask.setPixel(1, 1, 0xff808080);
        writeFiles({{getPath("mask.png"), encodePng(mask)}});
        addLook(
            "perspective", "pixel",
            {"camera.projection=perspective", "ao.enabled=true", "reflections.enabled=true", "dither.pattern=bayer4"});
        addLook("swapped", "pixel",
                {"palette.metric=rgb", "dither.pattern=dots", "dither.anchor=object",
                 R"(palette.matched=["#000000", "#804020", "#804020", "#e0a060", "#3060a0", "#ffffff"])"});
        addLook("masked", "pixel",
                {"pixelate.mode=blend", "pixelate.mask=painted", "pixelate.image=" + getPath("mask.png"),
                 "outline.width=3", "highlights.enabled=true", "character.outline.ink=lightest",
                 R"(palette.colors=["#202020", "#c0c0c0"])"});
    }

    void addSkin(const QString& name, const QString& sheet, const QString& skin) {
        const QString expected = name + ".expected.png";
        m_commands.push_back(
            {"skin", "apply", getPath(sheet + ".png"), "--skin", getPath(skin), "-o", getPath(expected)});
        m_index["skins"].push_back(
            {{"name", name}, {"sheet", QString(sheet + ".json")}, {"skin", skin}, {"expected", expected}});
    }

    void addRoom(const QString& name, const Json& room) {
        const QString file = u"pixel/%1.room.json"_s.arg(name);
        const QString expected = name + ".expected.png";
        writeFiles({{getPath(file), formatJson(room)}});
        m_commands.push_back({"room", "render", getPath(file), "-o", getPath(expected)});
        m_index["rooms"].push_back({{"name", name}, {"room", file}, {"expected", expected}});
    }

    void addRooms() {
        Json room = loadJson(getPath("pixel/Dining-room.room.json"));
        addRoom("sample", room);
        // Actors across the room and beyond its edges, with either the floor's depth and scale or explicit ones.
        const Json actors = std::exchange(room["actors"], Json::array());
        for (int i = 0; i < 40; ++i) {
            Json actor{{"position", {i * 37 % 340 - 10, 70 + i * 23 % 140}},
                       {"mirrored", i % 3 == 0},
                       {"parts", actors[i % 2]["parts"]}};
            if (i % 4 == 1)
                actor.update({{"depth", 150}, {"scale", 0.3 + 0.047 * i}});
            room["actors"].push_back(actor);
        }
        addRoom("many-actors", room);
    }

    QDir m_directory;
    std::vector<QStringList> m_commands;
    Json m_index;
};

} // namespace

QString getGoldenDirectory() {
    static const QTemporaryDir tempDirectory;
    const QString directory = qEnvironmentVariable("CELSMITH_GOLDEN_DIR", tempDirectory.path());
    if (!QDir(directory).exists("golden-images.json"))
        const GoldenImageGenerator generator(directory);
    return directory;
}

Json loadGoldenImages(const char* category) {
    return loadJson(getGoldenDirectory() + "/golden-images.json")[category];
}

double verifyGoldenImage(const Json& golden, const QImage& image, double minPercent, int tolerance) {
    const ImageDiff diff(loadImage(QDir(getGoldenDirectory()).filePath(asText(golden["expected"]))),
                         image.convertToFormat(QImage::Format_RGBA8888), tolerance);
    QVERIFY2(diff.getMatchPercentage() >= minPercent,
             qPrintable(
                 u"%1: %2% identical. %3"_s.arg(asText(golden["name"])).arg(diff.getMatchPercentage()).arg(diff.hint)));
    return diff.getMatchPercentage();
}

} // namespace cel::test
