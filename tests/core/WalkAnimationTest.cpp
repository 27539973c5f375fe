#include "core/room/RoomComposition.h"
#include "tests/support/RoomFixtures.h"
#include "tests/support/Test.h"

class WalkAnimationTest : public Test {
    Q_OBJECT

private slots:
    void actorFacesHeadingDuringAndAfterWalk() {
        const Json cases = loadJson(getSourcePath("tests/support/walk-animations.json"))["cases"];
        QVERIFY(!cases.empty());
        for (const Json& testCase : cases) {
            Room room = makeTestRoom({64, 64});
            Actor& actor =
                room.actors.emplace_back(Actor{.position = {32, 32}, .mirrored = testCase.value("mirrored", false)});
            for (const Json& name : testCase["names"])
                actor.animations.push_back({.name = asText(name), .frames = {{.raster = {Raster(QSize(1, 1))}}}});
            actor.stops = {actor.position,
                           actor.position + 20 * QPoint(testCase["heading"][0], testCase["heading"][1])};
            const WalkPath walkPath = planWalkPaths(room, RoomMaps(room))[0];
            Json animationNames;
            for (const double time : {walkPath.duration() / 2, walkPath.duration() + 1}) {
                const ActorPose actorPose = ActorPose::fromWalkPath(walkPath, actor, time, 0);
                animationNames.push_back(QString(actorPose.mirrored ? "-" + actorPose.animation : actorPose.animation));
            }
            QCOMPARE(animationNames.dump(), testCase["expected"].dump());
        }
    }
};

CEL_TEST(WalkAnimationTest);
#include "WalkAnimationTest.moc"
