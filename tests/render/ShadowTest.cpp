#include "tests/support/RenderTest.h"

class ShadowTest : public RenderTest {
    Q_OBJECT

    void setUp() override {
        RenderTest::setUp();
        setParam("camera.pitch", 40);
        setParam("shadow.enabled", true);
    }

    /// A single convex mesh cannot shadow itself, so enabling shadows may change only pixels that are lit at a grazing
    /// angle.
    void verifyNoAcne() {
        for (const double elevation : {8, 19, 21, 45, 70, 90}) {
            for (const double azimuth : {0, 37, -90, 160}) {
                setSunAngles(azimuth, elevation);
                setParam("shadow.strength", 0);
                const QImage unshadowed = renderImage(DebugView::Light);
                setParam("shadow.strength", 1);
                const QImage shadowed = renderImage(DebugView::Light);
                for (int y = 0; y < 64; ++y)
                    for (int x = 0; x < 64; ++x)
                        if (shadowed.pixel(x, y) != unshadowed.pixel(x, y) && qRed(unshadowed.pixel(x, y)) > 30)
                            QFAIL(qPrintable(
                                u"Acne at %1, %2 with the sun at %3, %4"_s.arg(x).arg(y).arg(azimuth).arg(elevation)));
            }
        }
    }

private slots:
    void invertedHullDoesNotShadowEnclosedMesh() {
        GltfBuilder gltf(makeSphere({}, 1));
        TestMesh hull = makeSphere({}, 1.2F);
        // Inverted hulls in real models are rarely closed.
        hull.indices.resize(hull.indices.size() / 3 * 9 / 10 * 3);
        std::ranges::reverse(hull.indices);
        gltf.addMesh(hull, makeMaterial("#000000"));
        showModel(gltf);
        setSunAngles(20, 40);
        const QRgb shadowed = renderImage().pixel(32, 32);
        setParam("shadow.enabled", false);
        QCOMPARE(shadowed, renderImage().pixel(32, 32));
        QCOMPARE_GT(qRed(shadowed), 200);
    }

    void singleSidedWallCastsShadowFromBehind() {
        showModel(GltfBuilder(makeWall({0, 1, 0}, {2, 2})), true);
        setSunAngles(180, 45);
        QCOMPARE(renderImage(DebugView::Light).pixel(projectToPixel({0, 0, 1})), black);
    }

    void largeFloorDoesNotReduceShadowResolution_data() {
        QTest::addColumn<QString>("projection");
        QTest::addColumn<float>("thickness");
        QTest::newRow("plane") << "orthographic" << 0.0F;
        QTest::newRow("slab") << "orthographic" << 0.5F;
        QTest::newRow("perspective") << "perspective" << 0.0F;
    }
    void largeFloorDoesNotReduceShadowResolution() {
        QFETCH(const QString, projection);
        QFETCH(const float, thickness);
        setParam("camera.projection", projection);
        setSunAngles(60, 40);
        const auto renderWithFloor = [&](float floorSize) {
            GltfBuilder gltf(makeBox({0, -thickness / 2, 0}, {floorSize, thickness, floorSize}));
            gltf.addMesh(makeSphere({0, 0.8, 0}, 0.5));
            showModel(gltf, true);
            return renderImage(DebugView::Shadow);
        };
        const QImage expected = renderWithFloor(40);
        QCOMPARE_GT(countPixels(expected, black), 100);
        QCOMPARE_LE(countDifferences(renderWithFloor(2000), expected), 2);
    }

    void shadowMatchesAnalyticProjection_data() {
        QTest::addColumn<bool>("backdrop");
        QTest::addColumn<QString>("node");
        QTest::newRow("on the ground") << true << "{}";
        QTest::newRow("on a floor") << false << "{}";
        QTest::newRow("from a mirrored node") << true << "{'scale': [-1, 1, 1]}";
    }
    void shadowMatchesAnalyticProjection() {
        QFETCH(const bool, backdrop);
        QFETCH(const QString, node);
        GltfBuilder gltf(makeSphere({0, 0.6, 0}, 0.4F), makeMaterial("#ff0000", {{"doubleSided", true}}),
                         makeJson(node));
        gltf.addMesh(backdrop ? makeFloorTile({0, 0, 9}, {1, 1}) : makeFloorTile({}, {12, 12}));
        showModel(gltf, backdrop);
        for (const auto& [azimuth, elevation] : {std::pair(-70, 35), {120, 60}, {80, 18}, {0, 90}}) {
            setSunAngles(azimuth, elevation);
            const QImage albedo = renderImage(DebugView::Albedo);
            const QImage light = renderImage(DebugView::Light);
            int shadowedCount = 0;
            for (int y = 0; y < 64; ++y) {
                for (int x = 0; x < 64; ++x) {
                    const glm::dvec3 floorPoint((x - 31.5) / 16, 0, (y - 31.5) / 16 / std::sin(glm::radians(40.0)));
                    const double rayDistance =
                        glm::length(glm::cross(glm::dvec3(0, 0.6, 0) - floorPoint, getSunDirection())) - 0.4;
                    if (albedo.pixel(x, y) == white && std::abs(rayDistance) > 1.0 / 16) {
                        QCOMPARE(light.pixel(x, y) == black, rayDistance < 0);
                        shadowedCount += rayDistance < 0 ? 1 : 0;
                    }
                }
            }
            QCOMPARE_GT(shadowedCount, 20);
        }
    }

    void convexMeshHasNoShadowAcne_data() {
        QTest::addColumn<int>("shape");
        QTest::addColumn<bool>("doubleSided");
        QTest::addColumn<int>("mirror");
        QTest::newRow("floor") << 0 << false << 1;
        QTest::newRow("slope") << 1 << true << 1;
        QTest::newRow("box") << 2 << true << -1;
        QTest::newRow("sphere") << 3 << false << 1;
        QTest::newRow("mirrored two-sided sphere") << 3 << true << -1;
    }
    void convexMeshHasNoShadowAcne() {
        QFETCH(const int, shape);
        QFETCH(const bool, doubleSided);
        QFETCH(const int, mirror);
        const std::array shapes{makeFloorTile({}, {6, 6}), makeQuad({}, {2, 0.7, 0}, {0, 0.9, -2}),
                                makeBox({}, {2, 2, 2}), makeSphere({}, 1.8F)};
        showModel(GltfBuilder(shapes[shape], makeMaterial("#ffffff", {{"doubleSided", doubleSided}}),
                              {{"scale", {mirror, 1, 1}}}));
        setParam("camera.yaw", 25);
        verifyNoAcne();
        setParam("camera.projection", "perspective");
        verifyNoAcne();
    }

    void alphaMaskedTexelsCastNoShadow() {
        GltfBuilder gltf;
        gltf.addMesh(makeFloorTile({0, 1.5, 0}, {2, 1}),
                     gltf.addTexturedMaterial(makeImage(2, {red, 0}), {{"alphaMode", "MASK"}}));
        gltf.addMesh(makeFloorTile({}, {6, 6}));
        showModel(gltf);
        setSunAngles(0, 90);
        QCOMPARE(renderImage().pixel(projectToPixel({-0.5, 0, 0})), black);
        QCOMPARE(renderImage().pixel(projectToPixel({0.5, 0, 0})), white);
        setParam("shadow.strength", 0.6);
        QCOMPARE(qRed(renderImage().pixel(projectToPixel({-0.5, 0, 0}))), 102);
    }
};

CEL_TEST(ShadowTest);
#include "ShadowTest.moc"
