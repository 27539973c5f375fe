#include "tests/support/RenderTest.h"

class LightTest : public RenderTest {
    Q_OBJECT

    void setUp() override {
        RenderTest::setUp();
        showMesh(makeWall({}, {2, 2}));
    }

    /// Returns the wall's colour when the cosine between its normal and the sun direction is `level`.
    QRgb getColorAtLightLevel(double level) {
        setParam("light.azimuth", glm::degrees(std::acos(level)));
        return renderImage().pixel(32, 32);
    }

private slots:
    void lightInterpolatesAmbientToSunByCosine() {
        setParam("light.ambient", "#204060");
        setParam("light.sun", "#f0e0a0");
        for (const double level : {-0.5, 0.0, 0.3, 0.75, 1.0})
            VERIFY_NEAR(getLevels(getColorAtLightLevel(level)),
                        glm::mix(getLevels(0x204060), getLevels(0xf0e0a0), std::max(level, 0.0)), 0.9);
    }

    void defaultCelBandsSpanThreeTwoAndSevenTwelfths() {
        setParam("cel.enabled", true);
        for (int level = 0; level < 12; ++level) {
            const QRgb expected = level < 3 ? black : level < 5 ? 0xff808080 : white;
            for (const double fraction : {0.02, 0.98})
                QCOMPARE(getColorAtLightLevel((level + fraction) / 12), expected);
        }
    }

    void celBandsAcceptCustomThresholdsAndColors() {
        setParam("cel.enabled", true);
        setParam("cel.bands", makeJson("[{'from': 0.9, 'color': '#00ff00'}, {'from': 0, 'color': '#ff0000'}]"));
        QCOMPARE(getColorAtLightLevel(0.89), red);
        QCOMPARE(getColorAtLightLevel(0.91), green);
    }

    void smoothCelEdgesUseSmoothstep() {
        setParam("cel.enabled", true);
        setParam("cel.bands", makeJson("[{'from': 0, 'color': '#000000'}, {'from': 0.5, 'color': '#ffffff'}]"));
        setParam("cel.edge", "smooth");
        setParam("cel.softness", 0.2);
        for (const double t : {0.0, 0.1, 0.3, 0.5, 0.8, 1.0})
            VERIFY_NEAR(double(qRed(getColorAtLightLevel(0.3 + 0.4 * t))), 255 * t * t * (3 - 2 * t), 0.6);
    }

    void debugViewsShowTheirBufferValues() {
        // The quad's normal is (0.6, 0, 0.8).
        showMesh(makeQuad({}, {0.8, 0, -0.6}, {0, 1, 0}), makeMaterial("#c86432"));
        setParam("outline.depth.enabled", true);
        VERIFY_NEAR(getLevels(renderImage(DebugView::Final).pixel(32, 32)), glm::dvec3(160, 80, 40), 0);
        QCOMPARE(renderImage(DebugView::Albedo).pixel(32, 32), 0xffc86432);
        QCOMPARE(renderImage(DebugView::Light).pixel(32, 32), 0xffcccccc);
        VERIFY_NEAR(getLevels(renderImage(DebugView::Normal).pixel(32, 32)), glm::dvec3(0.8, 0.5, 0.9) * 255.0, 1);
        QCOMPARE(renderImage(DebugView::Edges).pixel(32, 16), white);
        QCOMPARE(renderImage(DebugView::Edges).pixel(32, 17), black);
        const QImage depth = renderImage(DebugView::Depth);
        QCOMPARE_LT(qRed(depth.pixel(22, 32)), qRed(depth.pixel(42, 32)));
        VERIFY_NEAR(2.0 * qRed(depth.pixel(32, 32)), double(qRed(depth.pixel(22, 32)) + qRed(depth.pixel(42, 32))), 2);
        QCOMPARE(depth.pixel(0, 0), white);
    }
};

CEL_TEST(LightTest);
#include "LightTest.moc"
