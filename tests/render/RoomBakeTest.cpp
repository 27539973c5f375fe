#include "core/bake/RoomBaking.h"
#include "core/room/RoomEdits.h"
#include "core/room/RoomMaps.h"
#include "tests/support/RenderTest.h"

class RoomBakeTest : public RenderTest {
    Q_OBJECT

    /// Returns a model with a crate at x = `crateX`, and a table with free space under its top.
    static GltfBuilder makeFurniture(float crateX = -1.5F) {
        GltfBuilder gltf(makeBox({crateX, 0.5, 0}, {1, 1, 1}), makeMaterial("#808080"));
        gltf.addMesh(makeBox({1, 1.25, 0.5}, {2, 0.1, 1.5}), makeMaterial("#808080"));
        gltf.addMesh(makeBox({1, 0.6, 0.5}, {0.3, 1.2, 0.3}), makeMaterial("#808080"));
        return gltf;
    }

    void setUp() override {
        RenderTest::setUp();
        setParam("camera.projection", "orthographic");
        setCameraAngles(25, 30);
        setParam("camera.pixelsPerUnit", 20);
        request.size = {160, 120};
    }

    Room bakeTestRoom(const GltfBuilder& gltf, const std::optional<RoomCamera>& roomCamera = {}) {
        showModel(gltf, true);
        return bakeRoom(request.scene, request.look, roomCamera.value_or(makeRoomCamera(request)), request.size,
                        {[this](const RenderRequest& renderRequest, const ReadbackLayers& layers) {
                            return getRenderer().readLayers(renderRequest, layers);
                        }});
    }

    /// Returns the floor point that projects to the top left corner of `floorPixel`.
    [[nodiscard]] glm::dvec3 getFloorPointAt(QPoint floorPixel) const {
        const Camera camera = request.camera();
        const glm::dvec3 rayOrigin = camera.unproject({floorPixel.x(), floorPixel.y()}, camera.distance);
        const glm::dvec3 ray = camera.getRayDirection({floorPixel.x(), floorPixel.y()});
        return rayOrigin - ray * (rayOrigin.y / ray.y);
    }

private slots:
    void bakedDepthOccludesActorLikeUprightQuadInScene() {
        for (const char* projection : {"orthographic", "perspective"}) {
            setParam("camera.projection", projection);
            const Room room = bakeTestRoom(makeFurniture());
            const RoomMaps maps(room);
            const RenderRequest baseRequest = request;
            const Camera camera = request.camera();
            int hiddenCount = 0;
            for (const QPoint floorPixel :
                 {QPoint(50, 62), QPoint(60, 75), QPoint(100, 66), QPoint(104, 80), QPoint(95, 100)}) {
                const glm::vec3 floorPoint = getFloorPointAt(floorPixel);
                const GltfBuilder billboard(
                    makeQuad(floorPoint + glm::vec3(0, 1, 0), glm::vec3(camera.axes[0]) * 0.6F, {0, 1, 0}),
                    makeMaterial("#ff0000"));
                RenderRequest billboardRequest = baseRequest;
                billboardRequest.scene.objects.push_back({.name = "Card", .model = billboard.loadAsModel()});
                // Extends the depth range to the quad without moving the camera.
                billboardRequest.cameraOverride.walkOffset = floorPoint;
                const FrameReadback withScene = getRenderer().readLayers(billboardRequest, {ReadbackLayer::Parts});
                billboardRequest.scene.objects[0].visible = false;
                const FrameReadback withoutScene = getRenderer().readLayers(billboardRequest, {ReadbackLayer::Parts});
                int mismatchCount = 0;
                for (int y = 0; y < 120; ++y) {
                    for (int x = 0; x < 160; ++x) {
                        const auto isBillboardVisible = [&](const FrameReadback& readback) {
                            return readback.getPartAt({x, y}) && readback.getPartAt({x, y})->object == "Card";
                        };
                        hiddenCount += int(isBillboardVisible(withoutScene) && !isBillboardVisible(withScene));
                        mismatchCount += int(isBillboardVisible(withoutScene) &&
                                             isBillboardVisible(withScene) !=
                                                 (maps.floor().getDepthAt(floorPixel) <= maps.getDepthAt({x, y})));
                    }
                }
                QCOMPARE_LE(mismatchCount, 2);
                const double pixelsPerUnit =
                    camera.project(floorPoint).x - camera.project(glm::dvec3(floorPoint) - camera.axes[0]).x;
                VERIFY_NEAR(maps.floor().getScaleAt(floorPixel), pixelsPerUnit / 20, 0.001);
            }
            QCOMPARE_GT(hiddenCount, 1000);
        }
    }

    void floorIsWalkableBehindObjectsButNotUnderThem() {
        const RoomMaps maps(bakeTestRoom(makeFurniture()));
        const auto isWalkable = [&](glm::dvec3 floorPoint) {
            const glm::ivec2 pixel = request.camera().project(floorPoint);
            return maps.walkable().getPixel({pixel.x, pixel.y}).a > 0;
        };
        QVERIFY(isWalkable({-1.5, 0, 1.5}));
        QVERIFY(isWalkable({-1.8, 0, -0.9}));
        QVERIFY(!isWalkable({-1.5, 0, 0}));
        QCOMPARE(countDifferences(maps.image().toImage(), getRenderer().renderImage(request)), 0);
    }

    void rebakePreservesManualCorrections() {
        Room room = bakeTestRoom(makeFurniture());
        room.regions[0].raster.pixels.setPixel({3, 3}, encodeNumber(77));
        room.regions.push_back(room.makeEmptyRegion("Mine"));
        const Room moved = bakeTestRoom(makeFurniture(-3), room.camera);
        mergeRebakedRoom(room, moved);
        Raster expected = RoomMaps(moved).mask();
        expected.setPixel({3, 3}, encodeNumber(77, 1));
        QVERIFY(RoomMaps(room).mask() == expected);
        QCOMPARE(room.regions.size(), 2);
        // The camera is unchanged, although the centre of the scene has moved.
        QCOMPARE(RoomMaps(room).getDepthAt({105, 55}), RoomMaps(bakeTestRoom(makeFurniture())).getDepthAt({105, 55}));
    }

    void rebakeFitsMaskToResizedBackground() {
        Room room = bakeTestRoom(makeFurniture());
        const QRect before = room.regions[0].computeBounds();
        request.size *= 2;
        replaceBackground(room, {Raster(request.size)});
        mergeRebakedRoom(room, bakeTestRoom(makeFurniture(), room.camera));
        const QRect after = room.regions[0].computeBounds();
        QCOMPARE_LE((after.topLeft() - 2 * before.topLeft()).manhattanLength(), 3);
        QCOMPARE_LE((after.bottomRight() - 2 * before.bottomRight()).manhattanLength(), 4);
        VERIFY_NEAR(RoomMaps(room).floor().getScaleAt({160, 200}), 2.0, 0.01);
    }

    void rebakePreservesProjectionAndAspectScale() {
        setParam("camera.projection", "perspective");
        Room room = bakeTestRoom(makeFurniture());
        replaceBackground(room, {Raster(QSize(240, 120))});
        const QRect before = room.regions[0].computeBounds();
        setParam("camera.projection", "orthographic");
        QCOMPARE(getBakedSize(room), request.size);
        room.regions[0].raster = {Raster(room.size()), {}, Raster(room.size())};
        mergeRebakedRoom(room, bakeTestRoom(makeFurniture(), room.camera));
        QCOMPARE(room.regions[0].computeBounds(), before);
    }

    void bitDepthChangeAddsNoManualEdits() {
        Room room = bakeTestRoom(makeFurniture());
        setDepthSource(room.regions[0], Region::DepthSource::Number, RoomMaps(room));
        setDepthBits(room, 8);
        QVERIFY(room.regions[0].raster.pixels == room.regions[0].raster.original);
    }

    void rebakePreservesEightBitDepth() {
        Room room = bakeTestRoom(makeFurniture());
        setDepthBits(room, 8);
        const Room moved = bakeTestRoom(makeFurniture(-3), room.camera);
        mergeRebakedRoom(room, moved);
        QCOMPARE(room.depthBits, 8);
        const RoomMaps maps8Bit(room);
        const RoomMaps maps16Bit(moved);
        for (int i = 0; i < 160 * 120; i += 7) {
            const QPoint pixel(i % 160, i / 160);
            VERIFY_NEAR(1.0 * maps8Bit.getDepthAt(pixel), maps16Bit.getDepthAt(pixel) / 257.0, 1);
            VERIFY_NEAR(1.0 * maps8Bit.floor().getDepthAt(pixel), maps16Bit.floor().getDepthAt(pixel) / 257.0, 1);
        }
    }
};

CEL_TEST(RoomBakeTest);
#include "RoomBakeTest.moc"
