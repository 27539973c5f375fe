#include "core/io/project/ProjectFile.h"
#include "core/io/project/RoomFields.h"
#include "core/io/room/RoomImport.h"
#include "core/io/sheet/SpriteImport.h"
#include "core/room/RoomComposition.h"
#include "core/room/RoomEdits.h"
#include "core/sprite/SpriteEdits.h"
#include "tests/support/Test.h"

class RoomTest : public Test {
    Q_OBJECT

    using DepthSource = Region::DepthSource;

    /// Returns a room without regions, whose floor depth is 100 minus the row.
    static Room makeEmptyRoom() { return Room::fromBackground({Raster(QSize(160, 100))}, "Room"); }
    static QPolygon makeRectPolygon(int left, int top, int right, int bottom) {
        return QList<QPoint>{{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    }
    static Region& addPolygonRegion(Room& room, const QPolygon& shape,
                                    DepthSource depthSource = DepthSource::Baseline) {
        Region& region = room.regions.emplace_back(room.makeEmptyRegion("Box"));
        region.depthSource = depthSource;
        addPolygon(region, {shape});
        return region;
    }
    static Actor makeBlockActor(QPoint position) {
        QImage image(10, 30, QImage::Format_RGBA8888);
        image.fill(Qt::red);
        Actor actor = createActor({.frameSequence = {.frames = {{image}}}});
        actor.position = position;
        return actor;
    }
    static QPoint makeRandomPoint(QRandomGenerator& random) {
        return {random.bounded(-10, 170), random.bounded(-10, 110)};
    }

private slots:
    void actorPartTracksFrameWhenAnimationIsRenamed() {
        const auto makeActor = [](const QString& name, const QList<uint8_t>& redLevels) {
            Actor actor{.animations = {{name}}, .idleAnimation = name};
            for (const uint8_t redLevel : redLevels)
                actor.animations[0]
                    .frames.emplace_back(LinkedRaster{Raster(QSize(1, 1))})
                    .raster.pixels.setPixel({}, {redLevel, 0, 0, 255});
            return actor;
        };
        Actor actor = makeActor("sit", {1, 2});
        actor.parts.push_back({.animation = "sit", .frame = 1});
        actor.updateFrames(makeActor("rest", {1, 9, 2}));
        QCOMPARE(actor.idleAnimation, "rest");
        QCOMPARE(actor.parts[0].animation, "rest");
        QCOMPARE(actor.parts[0].frame, 2);
    }

    void cutOutWithPaintedDepthReloadsLinkedFile() {
        const auto saveCutOut = [&](QRect shape) {
            QImage solid(shape.size(), QImage::Format_RGBA8888);
            solid.fill(Qt::red);
            Raster layer(makeEmptyRoom().size());
            layer.paste(shape.topLeft(), solid);
            return writeTempPng("shelf.png", layer.toImage());
        };
        Room room = makeEmptyRoom();
        addRegion(room, loadCutOut(saveCutOut({10, 10, 20, 30}), room));
        setDepthSource(room.regions[0], DepthSource::Painted, RoomMaps(room));
        saveCutOut({20, 10, 20, 30});
        RoomReloader(room.regions[0].raster.source, {&room, 1}).applyTo(room);
        QCOMPARE(room.regions[0].computeBounds(), QRect(20, 10, 20, 30));
        QCOMPARE(RoomMaps(room).getDepthAt({35, 20}), 60);
    }

    void polygonFillCoversPixelCentersInside() {
        QRandomGenerator random(1);
        for (int iteration = 0; iteration < 20; ++iteration) {
            QPolygon vertices;
            while (vertices.size() < 3 + iteration % 6)
                vertices << makeRandomPoint(random);
            QSet<QPoint> filled;
            for (const Span& span : rasterizePolygon(vertices, {0, 0, 160, 100}))
                for (int x = span.from; x <= span.to; ++x)
                    filled << QPoint(x, span.y);
            // A pixel centre exactly on an edge counts as lying to the right of that edge.
            for (int y = 0; y < 100; ++y)
                for (int x = 0; x < 160; ++x)
                    QCOMPARE(filled.contains({x, y}),
                             QPolygonF(vertices).containsPoint({x + 0.500001, y + 0.5}, Qt::OddEvenFill));
        }
    }

    void regionDepthFollowsDepthSource() {
        Room room = makeEmptyRoom();
        addPolygonRegion(room, makeRectPolygon(10, 40, 50, 70));
        addPolygon(room.regions[0], {makeRectPolygon(20, 50, 30, 60), true});
        addPolygonRegion(room, makeRectPolygon(60, 10, 100, 90)).baseline = {60, 90, 100, 50};
        addPolygonRegion(room, makeRectPolygon(110, 10, 150, 90), DepthSource::Ramp).ramp = {{120, 0, 140, 0}, 20, 80};
        addPolygonRegion(room, makeRectPolygon(45, 40, 55, 45), DepthSource::Number).depth = 7;
        const RoomMaps maps(room);
        QCOMPARE(maps.getDepthAt({10, 40}), 30);
        QCOMPARE(maps.getDepthAt({49, 69}), 30);
        for (const QPoint uncoveredPixel : {QPoint(9, 40), QPoint(50, 69), QPoint(10, 70), QPoint(25, 55)})
            QCOMPARE(maps.getDepthAt(uncoveredPixel), 255);
        QCOMPARE(maps.getDepthAt({80, 10}), 30);
        QCOMPARE(maps.getDepthAt({70, 80}), 20);
        QCOMPARE(maps.getDepthAt({112, 50}), 20);
        QCOMPARE(maps.getDepthAt({130, 20}), 50);
        QCOMPARE(maps.getDepthAt({149, 50}), 80);
        QCOMPARE(maps.getDepthAt({47, 42}), 7);
    }

    void incrementalMapsEqualRebuiltMaps() {
        QRandomGenerator random(2);
        Room room = makeEmptyRoom();
        RoomMaps incremental(room);
        for (int step = 0; step < 200; ++step) {
            if (room.regions.size() < 3)
                room.regions.push_back(room.makeEmptyRegion("Region"));
            Region& region = step % 5 == 0 ? room.walkable : room.regions[random.bounded(3)];
            switch (random.bounded(&region == &room.walkable ? 2 : 8)) {
            case 0:
                addPolygon(region, {QList{makeRandomPoint(random), makeRandomPoint(random), makeRandomPoint(random)},
                                    step % 3 == 0});
                break;
            case 1:
                for (const QPoint pixel : rasterizeLine(makeRandomPoint(random), makeRandomPoint(random)))
                    region.raster.pixels.setPixel(pixel, step % 2 == 0 ? Region::erasedColor : encodeNumber(step));
                break;
            case 2:
                setDepthSource(region, DepthSource(random.bounded(4)), incremental);
                break;
            case 3:
                region.baseline = {makeRandomPoint(random), makeRandomPoint(random)};
                break;
            case 4:
                room.floor.farDepthReference.depth = random.bounded(400);
                break;
            case 5:
                std::swap(room.regions[0], room.regions[2]);
                break;
            case 6:
                setDepthBits(room, 24 - room.depthBits);
                break;
            default:
                room.regions.erase(room.regions.begin());
            }
            incremental.update(room);
            const RoomMaps rebuilt(room);
            QRect bounds;
            room.walkable.forEachSpan(
                room.rect(), [&](Span span) { bounds |= QRect(span.from, span.y, span.to - span.from + 1, 1); });
            QCOMPARE(room.walkable.computeBounds(), bounds);
            QVERIFY2(incremental.mask() == rebuilt.mask() && incremental.walkable() == rebuilt.walkable(),
                     qPrintable(QString::number(step)));
        }
    }

    void replacingBackgroundRescalesRegions() {
        Room room = makeEmptyRoom();
        addPolygonRegion(room, makeRectPolygon(10, 40, 50, 70)).raster.pixels.setPixel({80, 20}, encodeNumber(0));
        room.actors = {makeBlockActor({30, 60})};
        const RoomMaps smallMaps(room);
        replaceBackground(room, {Raster(QSize(480, 300))});
        const RoomMaps largeMaps(room);
        for (int y = 0; y < 300; ++y)
            for (int x = 0; x < 480; ++x)
                QCOMPARE(largeMaps.getDepthAt({x, y}), smallMaps.getDepthAt({x / 3, y / 3}));
        QCOMPARE(room.actors[0].position, QPoint(90, 180));
        QCOMPARE(largeMaps.floor().getDepthAt({90, 180}), 40);
    }

    void conversionToEightBitsPreservesDepthOrder() {
        Room room = Room::fromBackground({Raster(QSize(40, 1000))}, "Tall");
        QCOMPARE(room.depthBits, 16);
        addPolygonRegion(room, makeRectPolygon(0, 0, 10, 100));
        addPolygonRegion(room, makeRectPolygon(10, 0, 20, 100), DepthSource::Number).depth = 600;
        setDepthBits(room, 8);
        const RoomMaps maps(room);
        QCOMPARE_LE(std::abs(maps.getDepthAt({0, 0}) - 900 * 255 / 1000), 2);
        QCOMPARE(maps.getDepthAt({10, 0}), 600 * 255 / 1000);
    }

    void guideLinesDetermineVanishingPointAndScale() {
        Room room = makeEmptyRoom();
        room.guides.lines = {{0, 100, 40, 60}, {160, 100, 140, 80}};
        QVERIFY(findVanishingPoint(room.guides));
        QCOMPARE(room.guides.vanishingPoint, QPoint(80, 20));
        room.floor.nearScaleReference = {{0, 100}, 2};
        QVERIFY(fitScaleToHorizon(room));
        QCOMPARE(RoomMaps(room).floor().getScaleAt({7, 30}), 0.25);
        room.guides.lines = {{0, 0, 10, 10}, {5, 0, 15, 10}};
        QVERIFY(!findVanishingPoint(room.guides));
    }

    void pathStaysWalkableAndIsNearShortest() {
        Room room = makeEmptyRoom();
        addPolygon(room.walkable, {makeRectPolygon(0, 0, 160, 100)});
        addPolygon(room.walkable, {makeRectPolygon(60, 0, 100, 80), true});
        const std::vector<QPoint> vertices = Pathfinder(RoomMaps(room).walkable()).findPath({20, 10}, {140, 10});
        double length = 0;
        for (size_t i = 1; i < vertices.size(); ++i)
            length += QLineF(vertices[i - 1], vertices[i]).length();
        VERIFY_NEAR(length, 2 * std::hypot(40.0, 70.0) + 40, 4);

        QRandomGenerator random(3);
        for (int iteration = 0; iteration < 30; ++iteration) {
            if (iteration % 5 == 0)
                addPolygon(room.walkable,
                           {QList{makeRandomPoint(random), makeRandomPoint(random), makeRandomPoint(random)}, true});
            const Raster walkable = RoomMaps(room).walkable();
            const std::vector<QPoint> path =
                Pathfinder(walkable).findPath(makeRandomPoint(random), makeRandomPoint(random));
            for (size_t i = 0; i < path.size(); ++i)
                for (const QPoint pixel : rasterizeLine(path[i > 0 ? i - 1 : 0], path[i]))
                    QCOMPARE(walkable.getPixel(pixel).a, 255);
        }
    }

    void speedOptionallyFollowsScale() {
        Room room = makeEmptyRoom();
        room.floor.farScaleReference = {{0, 50}, 0.5};
        room.actors = {makeBlockActor({20, 50})};
        room.actors[0].stops = {{140, 50}};
        room.actors[0].speed = 60;
        VERIFY_NEAR(planWalkPaths(room, RoomMaps(room))[0].duration(), 4.0, 1e-9);
        room.floor.speedFollowsScale = false;
        VERIFY_NEAR(planWalkPaths(room, RoomMaps(room))[0].duration(), 2.0, 1e-9);
    }

    void walkingActorSelectsAnimationByHeading() {
        const auto selectAnimation = [](const QString& names, QPoint destination) {
            Room room = makeEmptyRoom();
            Actor& actor = room.actors.emplace_back(makeBlockActor({80, 50}));
            for (const QString& name : names.split(','))
                actor.animations.push_back({name, actor.animations[0].frames});
            actor.stops = {destination};
            const ActorPose actorPose = ActorPose::fromWalkPath(planWalkPaths(room, RoomMaps(room))[0], actor, 0.1, 0);
            return actorPose.animation + (actorPose.mirrored ? " mirrored" : "");
        };
        QCOMPARE(selectAnimation("walk right,walk up", {10, 50}), "walk right mirrored");
        QCOMPARE(selectAnimation("walk right,walk up", {80, 10}), "walk up");
        QCOMPARE(selectAnimation("beast_walk_left,beast_walk_right", {150, 50}), "beast_walk_right");
        QCOMPARE(selectAnimation("drunk_up,PuppyWalkDown,PuppyWalkUp", {80, 10}), "PuppyWalkUp");
        QCOMPARE(selectAnimation("walkleft,walkright", {10, 50}), "walkleft");
        QCOMPARE(selectAnimation("Run_0,Run_1,Walk_0,Walk_1,Walk_2,Walk_3", {150, 50}), "Walk_1");
        QCOMPARE(selectAnimation("Run_0,Run_1,Walk_0,Walk_1,Walk_2,Walk_3", {80, 10}), "Walk_2");
    }

    void depthPopOccursOnlyAtBaselineInsideRegion() {
        Room room = makeEmptyRoom();
        addPolygonRegion(room, makeRectPolygon(40, 30, 80, 70));
        room.actors = {makeBlockActor({60, 50}), makeBlockActor({120, 50})};
        room.actors[0].stops = {{60, 95}};
        room.actors[1].stops = {{120, 95}};
        const RoomMaps maps(room);
        const std::vector<DepthPop> pops = findDepthPops(room, maps, planWalkPaths(room, maps));
        QCOMPARE(pops.size(), 1);
        QCOMPARE(pops[0].position, QPoint(60, 70));
        QCOMPARE(pops[0].pixelFraction, 1.0);
    }

    void sampleGuestOverlapsTableAtTwoDepths() {
        const Room room = loadSampleRoom();
        const RoomMaps maps(room);
        const std::vector<ActorBillboard> guest =
            makeBillboards(room.actors.at(0), ActorPose::makeIdle(room.actors[0]), maps);
        QCOMPARE(guest.at(0).depth, 150);
        QCOMPARE(guest.at(1).depth, 140);
        for (const ActorBillboard& billboard : guest) {
            int overlapCount = 0;
            for (const Span& row : rasterizeRectangle(billboard.bounds()))
                for (int x = row.from; x <= row.to; ++x)
                    overlapCount += int(billboard.coversPixel({x, row.y}) && maps.getDepthAt({x, row.y}) == 144);
            QCOMPARE_GT(overlapCount, 10);
        }
    }

    void readsRawDepthValues() {
        // PngSuite's 16-bit gradient. The expected values come from an independent decoder.
        const QString path = getTestDataPath("png/basn0g16.png");
        const Json expected = loadJson(getTestDataPath("png/expected/basn0g16.json"));
        const DepthImage image = DepthImage::load(path, {32, 32});
        QCOMPARE(image.bits, 16);
        for (int i = 0; i < 32 * 32; ++i)
            VERIFY_NEAR(getNumberAt(image.values, {i % 32, i / 32}) / 257.0, expected[size_t(4) * i].get<double>(), 1);
        const QString reencodedPath = writeTempFile("again.png", encodeGrayscalePng(image.values, {32, 32}, 16));
        QVERIFY(DepthImage::load(reencodedPath, {32, 32}).values == image.values);
        VERIFY_CONTAINS(captureError([&] { DepthImage::load(path, {160, 100}); }),
                        "32x32 pixels, and the background 160x100");
        VERIFY_CONTAINS(captureError([&] { DepthImage::load(getTestDataPath("png/basn2c08.png"), {32, 32}); }),
                        "has colours");
    }

    void projectRoundTripsRoomAndKeepsEditsWhenLayerChanges() {
        for (const QString& name : u"background table door"_s.split(' '))
            writeTempFile(name + ".png", readContents(getTestDataPath("rooms/popochiu_house/" + name + ".png")));
        Document document{
            .rooms = {loadSampleRoom(),
                      Room::fromBackground(loadBackground(getTempPath("background.png")), "<b>\"House\"")}};
        Room& house = document.rooms[1];
        addRegion(house, loadCutOut(getTempPath("table.png"), house));
        house.regions[0].raster.pixels.setPixel({1, 1}, encodeNumber(0));
        addActor(house, createActor(SpriteInput::load(getTestDataPath("rooms/actors/goddiu.png"), {20, 26})));
        saveProject(document, getTempPath("p.celsmith"));
        QVERIFY(openDocument(getTempPath("p.celsmith")).document.rooms == document.rooms);

        const QImage door = loadImage(getTempPath("door.png"));
        writeTempFile("table.png", readTempFile("door.png"));
        const RoomMaps changedMaps(openDocument(getTempPath("p.celsmith")).document.rooms.at(1));
        for (const Span& row : rasterizeRectangle(house.rect()))
            for (int x = row.from; x <= row.to; ++x)
                QCOMPARE(changedMaps.getRegionIndexAt({x, row.y}) == 0,
                         qAlpha(door.pixel(x, row.y)) >= 128 || QPoint(x, row.y) == QPoint(1, 1));

        QFile::remove(getTempPath("table.png"));
        QFile::remove(getTempPath("background.png"));
        const OpenedDocument withMissingFiles = openDocument(getTempPath("p.celsmith"));
        QVERIFY(withMissingFiles.document.rooms == document.rooms);
        QCOMPARE(withMissingFiles.warnings.size(), 2);
    }

    void actorPivotIsAdjustedWhenFramesGrow() {
        Room room = makeEmptyRoom();
        std::vector sprites{loadSampleSprite()};
        Actor& actor = room.actors.emplace_back(createActor(sprites[0], {}));
        actor.pivot += QPoint(1, 0);
        actor.parts = {{.lasso = QPolygon({{0, 0}, {2, 0}, {0, 2}})}};
        const QPoint pivot = actor.pivot;
        resizeFrames(sprites[0], sprites[0].frameSize() + QSize(8, 6));
        updateActorFrames(room, sprites);
        QCOMPARE(actor.pivot, pivot + QPoint(4, 6));
        QCOMPARE(actor.parts[0].lasso[0], QPoint(4, 6));
    }
};

CEL_TEST(RoomTest);
#include "RoomTest.moc"
