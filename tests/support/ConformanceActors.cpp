#include "core/io/room/RoomFile.h"
#include "core/room/RoomComposition.h"
#include "core/room/WalkAnimation.h"
#include "tests/support/Conformance.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

namespace cel::test {
namespace {

/// Generates room files with one actor each. Every frame has one part, and the x of its pivot identifies the frame.
class ActorVectorGenerator {
public:
    explicit ActorVectorGenerator(ConformanceVectors& vectors) : m_vectors(vectors) {}

    void addDefaultVectors() {
        // The rest frame is the first frame of the first animation, of the second, or of none.
        for (const int restFrame : {0, 2, 9})
            for (const int height : {1, 8, 9, 40})
                for (const Json& names : {Json::array(), Json::array({"sit", "walk"}), Json::array({"idle", "walk"})}) {
                    Json actor = makeActor(names);
                    actor["parts"] = makeParts(restFrame, height == 1 ? m_partImage : addImage({1, height}, 255));
                    if (height == 40)
                        actor.update({{"speed", 12.5}, {"depth", 7}, {"scale", 1.5}, {"mirrored", true}});
                    const auto [fileName, room] = addRoom(actor);
                    const Actor& loaded = room.actors[0];
                    const Animation& idle = loaded.findAnimation(loaded.idleAnimation);
                    m_vectors.addVector("actorDefaults", {{"room", fileName}},
                                        {{"name", loaded.name},
                                         {"speed", loaded.speed},
                                         {"poses",
                                          {describePose(room, {&idle, loaded.mirrored}, 0),
                                           describePose(room, {&idle, loaded.mirrored}, 150)}}});
                }
    }

    void addTimingVectors() {
        for (const std::string direction : {"forward", "reverse", "pingpong", "pingpong_reverse"})
            for (const Json& durations :
                 makeJson("[[70], [100, 100], [100, 100, 100], [0, 30, 0, 45, 1], [83, 84, 85, 83]]"))
                addTimingVector(direction, durations);
        addTimingVector("forward", {0, 0});
    }

    void addWalkVectors() {
        Json nameLists;
        for (const Json& testCase : Json(loadJson(getSourcePath("tests/support/walk-animations.json"))["cases"]))
            nameLists.push_back(testCase["names"]);
        const Json names = makeJson(
            "['idle', 'idle left', 'idle_right', 'IdleUp', 'idle.south', 'Idle_0', 'Idle_1', 'sit down', 'walk', "
            "'Walk_0', 'Walk_1', 'Walk_2', 'walk left', 'walkEast', 'WALK_UP', 'walkdown', 'walkingback', 'run', "
            "'run_west', 'fastRun', 'drunk', 'walk cleft', 'sidewalk', 'north-walk', 'walk_northwest', 'upright']");
        while (nameLists.size() < 120) {
            Json list;
            for (int remaining = m_vectors.generateInteger(1, 7); remaining > 0; --remaining)
                if (const Json name = m_vectors.generateChoice(names); !std::ranges::contains(list, name))
                    list.push_back(name);
            nameLists.push_back(list);
        }
        for (size_t i = 0; i < nameLists.size(); ++i) {
            Json actor = makeActor(nameLists[i]);
            actor["mirrored"] = m_vectors.generateBool();
            actor["speed"] = m_vectors.generateNumber(20, 40);
            if (i % 4 == 1)
                actor["walk"] = m_vectors.generateChoice(nameLists[i]);
            if (i % 5 == 2) // No animation starts with the rest frame.
                actor["parts"] = makeParts(99, m_partImage);
            else if (i % 5 != 3)
                actor["animation"] = nameLists[i][0];
            addWalkVector(actor, i % 10 == 8 ? Walkable::Start : i % 10 == 9 ? Walkable::Elsewhere : Walkable::All);
        }
    }

private:
    /// The extent of the walkable area. Start blocks every step; Elsewhere does not contain the actor.
    enum class Walkable : uint8_t { All, Start, Elsewhere };

    static constexpr QSize roomSize{32, 32};
    static constexpr QPoint start{16, 16};

    QString addImage(QSize size, int value, int bitDepth = 8) {
        return m_vectors.addFile(".png", makeGrayPng(size, bitDepth, [&](int, int) { return value; }));
    }

    static Json makeParts(int frameId, const QString& image) {
        return Json::array({Json{{"image", image}, {"pivot", {frameId, 0}}}});
    }

    /// Returns an actor with an animation of two frames for each of `names`. Its rest frame is the first frame.
    [[nodiscard]] Json makeActor(const Json& names) const {
        Json actor{{"position", {start.x(), start.y()}}, {"parts", makeParts(0, m_partImage)}};
        int frameId = 0;
        for (const Json& name : names) {
            Json animation{{"name", name}};
            for (int i = 0; i < 2; ++i)
                animation["frames"].push_back({{"parts", makeParts(frameId++, m_partImage)}});
            actor["animations"].push_back(animation);
        }
        return actor;
    }

    /// Writes a room file with `actor` and the further keys `members`. Returns its name and the room that C++ reads.
    std::pair<QString, Room> addRoom(const Json& actor, const Json& members = Json::object()) {
        Json file{
            {"format", "celsmith.room"}, {"version", 1}, {"background", m_roomImage}, {"floorDepth", m_roomImage}};
        file["actors"].push_back(actor);
        file.update(members);
        const QString fileName = m_vectors.addFile(".room.json", formatJson(file));
        Warnings warnings;
        return {fileName, loadRoom(m_vectors.directory.filePath(fileName), warnings)};
    }

    static Json describePose(const Room& room, WalkAnimation selection, qint64 milliseconds = 0) {
        const ActorPose pose{start, selection.animation->name, selection.animation->getFrameAt(milliseconds).first,
                             selection.mirrored};
        const ActorBillboard billboard = makeBillboards(room.actors[0], pose, RoomMaps(room)).back();
        return {{"frame", billboard.transform.pivot.x()}, {"mirrored", selection.mirrored}};
    }

    void addTimingVector(const std::string& direction, const Json& durations) {
        Json animation{{"name", "idle"}, {"direction", direction}};
        for (size_t i = 0; i < durations.size(); ++i)
            animation["frames"].push_back({{"duration", durations[i]}, {"parts", makeParts(int(i), m_partImage)}});
        Json actor = makeActor(Json::array());
        actor["animations"].push_back(animation);
        const auto [fileName, room] = addRoom(actor);
        Json input{{"room", fileName}};
        Json expected;
        // Samples the first and the last millisecond of each frame, for several cycles.
        qint64 time = 0;
        for (int i = 0; i < 24; ++i) {
            const auto [frame, remainingDuration] = room.actors[0].animations[0].getFrameAt(time);
            input["times"].push_back(double(time) / 1000);
            expected.push_back(frame);
            time += std::max<qint64>(remainingDuration - 1, 1);
        }
        m_vectors.addVector("frameTiming", input, expected);
    }

    void addWalkVector(Json actorJson, Walkable walkable) {
        const bool isBlocked = walkable == Walkable::Start;
        Json members{{"speedFollowsScale", !isBlocked && m_vectors.generateInteger(0, 3) > 0},
                     {"scaleMap", addImage(roomSize, m_vectors.generateChoice({10, 700, 1300}).get<int>(), 16)}};
        if (m_vectors.generateInteger(0, 3) == 0)
            actorJson["scale"] = m_vectors.generateChoice({0.01, 0.5, 1.5});
        const auto getWalkableLevel = [&](int x, int y) {
            return QPoint(x, y) == (isBlocked ? start : QPoint()) ? 255 : 0;
        };
        if (walkable != Walkable::All)
            members["walkable"] = m_vectors.addFile(".png", makeGrayPng(roomSize, 8, getWalkableLevel));
        const auto [fileName, room] = addRoom(actorJson, members);
        const Actor& actor = room.actors[0];
        constexpr double seconds = 0.2;
        const double distance = actor.speed * RoomMaps(room).floor().getSpeedFactorAt(start, actor.scale) * seconds;
        const std::vector<QPoint> headings{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-2, 1}, {-1, -3}, {3, -2}};
        for (const QPoint heading : std::span(headings).first(isBlocked ? 4 : headings.size())) {
            // A length above 1 does not affect the speed. Only Godot documents a shorter direction.
            const QPointF direction = QPointF(heading) * (m_vectors.generateBool() ? 1 : 2);
            const QPointF end =
                QPointF(start) + QPointF(heading) * (isBlocked ? 0 : distance / std::hypot(heading.x(), heading.y()));
            const Json standing = describePose(room, selectIdleAnimation(actor, heading));
            m_vectors.addVector(
                "walk", {{"room", fileName}, {"direction", {direction.x(), direction.y()}}, {"seconds", seconds}},
                {{"position", {end.x(), end.y()}},
                 {"walking", isBlocked ? standing : describePose(room, selectWalkAnimation(actor, heading))},
                 {"standing", standing}});
        }
    }

    ConformanceVectors& m_vectors;
    QString m_partImage = addImage({1, 1}, 255);
    QString m_roomImage = addImage(roomSize, 100);
};

} // namespace

void addActorVectors(ConformanceVectors& vectors) {
    ActorVectorGenerator generator(vectors);
    generator.addDefaultVectors();
    generator.addTimingVectors();
    generator.addWalkVectors();
}

} // namespace cel::test
