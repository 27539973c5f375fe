#include "core/io/assets/FieldTable.h"
#include "core/io/project/Migration.h"
#include "core/io/project/ProjectFile.h"
#include "tests/support/Test.h"

class FieldTableTest : public Test {
    Q_OBJECT

    struct Track {
        QString name;
        std::optional<int> volume;
    };
    struct Album {
        int year = 2000;
        QString comment;
        std::vector<Track> tracks;
    };

    static FieldTable::Rows makeRows(Album& album) {
        return [&album](FieldTable& table) {
            table.optional("year", album.year, codecs::integer(1900, 2100));
            table.sparse("comment", album.comment, codecs::text());
            table.list("tracks", album.tracks, {1}, [](FieldTable& item, Track& track) {
                item.required("name", track.name, codecs::text());
                item.nullable("volume", track.volume, codecs::integer(0, 10));
            });
        };
    }

private slots:
    void writesKeysInTableOrderAndOmitsEmptyFields() {
        Album album;
        FieldTable::read(makeJson("{'tracks': [{'volume': 3, 'name': 'a'}, {'name': 'b'}]}"), nullptr, makeRows(album));
        QCOMPARE(FieldTable::write(nullptr, makeRows(album)),
                 makeJson("{'year': 2000, 'tracks': [{'name': 'a', 'volume': 3}, {'name': 'b'}]}"));
    }

    void errorNamesLocationOfInvalidOrMissingValue() {
        const auto readInvalid = [](const QString& text) {
            Album album;
            return captureError([&] { FieldTable::read(makeJson(text), nullptr, makeRows(album)); });
        };
        VERIFY_CONTAINS(readInvalid("{'tracks': [{'name': 'a'}, {'name': 'b', 'volume': 11}]}"), "tracks.1.volume");
        VERIFY_CONTAINS(readInvalid("{'tracks': [{}]}"), "\"name\"");
        VERIFY_CONTAINS(readInvalid("{}"), "\"tracks\"");
    }

    void findsUnknownKeysAmongInvalidValues() {
        Album album;
        Warnings warnings;
        FieldTable::warnAboutUnknownKeys(makeJson("{'year': [], 'tracks': [7, {'volme': 1}], 'coment': 0}"), warnings,
                                         makeRows(album));
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings[0].suggestion, "comment");
        QCOMPARE(warnings[1].location, "tracks.1");
        QCOMPARE(warnings[1].suggestion, "volume");
    }

    void rewritingReleasedProjectKeepsEveryValue() {
        const QString path = getSourcePath("tests/fixtures/version-1/game.celsmith");
        const Json saved = loadJson(path);
        EditorSession session;
        Warnings warnings;
        const Document document = projectFromJson(saved, path, session, warnings);
        AssetWriter assets(path);
        const Json written = projectToJson(document, session, assets);
        Json changes = Json::diff(saved, written);
        std::erase_if(changes.get_ref<Json::array_t&>(),
                      [](const Json& change) { return change["op"] == "add" || change["path"] == "/version"; });
        QCOMPARE(QString::fromStdString(changes.dump()), "[]");
    }

    void migrationAppliesOnlyStepsAfterFileVersion() {
        const std::array<MigrationStep, 2> steps{[](Json& json) { json["log"].push_back("1 to 2"); },
                                                 [](Json& json) { json["log"].push_back("2 to 3"); }};
        const auto migrate = [&](int version) {
            Json json{{"version", version}, {"log", Json::array()}};
            migrateProject(json, version, steps);
            return json;
        };
        QCOMPARE(migrate(1), makeJson("{'version': 3, 'log': ['1 to 2', '2 to 3']}"));
        QCOMPARE(migrate(2), makeJson("{'version': 3, 'log': ['2 to 3']}"));
        QCOMPARE(migrate(3), makeJson("{'version': 3, 'log': []}"));
    }
};

CEL_TEST(FieldTableTest);
#include "FieldTableTest.moc"
