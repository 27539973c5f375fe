#include "core/analysis/PaletteCoverage.h"
#include "core/analysis/ThresholdSolver.h"
#include "tests/support/RenderTest.h"

class ReadbackTest : public RenderTest {
    Q_OBJECT

    /// Shows a red plate 0.1 units and a green plate 0.8 units in front of a white wall. Each plate is 16x32 pixels.
    void showPlates() {
        GltfBuilder gltf(makeWall({0, 0, 0}, {3.5, 3.5}), makeMaterial("#ffffff", {{"name", "Plaster"}}),
                         {{"name", "Wall"}});
        gltf.addMesh(makeWall({-1, 0, 0.1}, {1, 2}), makeMaterial("#ff0000", {{"name", "Red"}}), {{"name", "Low"}});
        gltf.addMesh(makeWall({1, 0, 0.8}, {1, 2}), makeMaterial("#00ff00"), {{"name", "High"}});
        showModel(gltf);
    }

    /// Shows a ridge whose face normals differ by 60 degrees.
    void showRidge() {
        GltfBuilder gltf;
        const float ridgeDepth = std::tan(glm::radians(30.0F));
        gltf.addMesh(makeQuad({-0.5, 0, 0}, {0.5, 0, ridgeDepth / 2}, {0, 1, 0}));
        gltf.addMesh(makeQuad({0.5, 0, 0}, {0.5, 0, -ridgeDepth / 2}, {0, 1, 0}));
        showModel(gltf);
    }

    EdgeConstraint makeVerticalConstraint(double x, bool keep) {
        return makeEdgeConstraint(renderReadback(), {{x, 22}, {x, 42}}, 1.5, keep);
    }
    static constexpr EdgeThresholds makeDepthOnlyThresholds(double threshold) {
        return {{{true, threshold}, {false, 45}, {false, 0.25}}};
    }

    /// Solves `constraints` for the current scene, starting with only the depth detector at `initialThreshold`.
    ThresholdSolution solveConstraints(const std::vector<EdgeConstraint>& constraints, double initialThreshold) {
        return solveThresholds(renderReadback(), constraints, makeDepthOnlyThresholds(initialThreshold), std::nullopt);
    }

private slots:
    void areaReadbackEqualsEntireReadback() {
        showPlates();
        setParam("pixelate.mode", "blend");
        const FrameReadback expected = renderReadback();
        const Device device(getBackend());
        Renderer renderer(device.rhi());
        const QRect area(5, 13, 7, 6); // Asymmetric, and on the red plate's top left corner.
        for (const ReadbackLayers& layers : {ReadbackLayers{ReadbackLayer::Parts, ReadbackLayer::FinalColor},
                                             {ReadbackLayer::Depth, ReadbackLayer::PixelationSource}}) {
            std::optional<FrameReadback> actual;
            QRhiCommandBuffer* commands = nullptr;
            QCOMPARE(device.rhi().beginOffscreenFrame(&commands), QRhi::FrameOpSuccess);
            renderer.readLayers(*commands, expected.request,
                                {layers, area, [&](FrameReadback result) { actual = std::move(result); }});
            const bool completedBeforeSubmission = actual.has_value();
            QCOMPARE(device.rhi().endOffscreenFrame(), QRhi::FrameOpSuccess);
            QVERIFY(!completedBeforeSubmission && actual);
            // A source is at most one cell of 8 pixels away, and the area is clipped to the image.
            const QRect expectedArea = layers.contains(ReadbackLayer::PixelationSource) ? QRect(0, 5, 20, 22) : area;
            const FrameReadback readback = actual.value_or(FrameReadback());
            QCOMPARE(readback.origin, expectedArea.topLeft());
            for (const ReadbackLayer layer : layers) {
                QCOMPARE(readback.layers.at(layer), expected.layers.at(layer).copy(expectedArea));
                QVERIFY(readback.getColorAt(layer, area.bottomRight()) ==
                        expected.getColorAt(layer, area.bottomRight()));
            }
        }
    }

    void readbackIdentifiesPartAtEachPixel() {
        showPlates();
        const FrameReadback readback = renderReadback();
        const QPoint lowPixel = projectToPixel({-1, 0, 0});
        QCOMPARE(readback.getPartAt(lowPixel)->node, "Low");
        QCOMPARE(readback.getPartAt(lowPixel)->material, "Red");
        QCOMPARE(readback.getColorAt(ReadbackLayer::Albedo, lowPixel).toHex(), "#ff0000");
        QVERIFY(!readback.getPartAt({0, 0}));
        VERIFY_NEAR(readback.camera.unproject(glm::dvec2(lowPixel.x(), lowPixel.y()), readback.getDepthAt(lowPixel)),
                    glm::dvec3(-1, 0, 0.1), 1e-5);
        QCOMPARE(countDifferences(readback.layers.at(ReadbackLayer::FinalColor), renderImage()), 0);
    }

    void readbackReportsLightLevelBandAndShadow() {
        showPlates();
        setParam("light.azimuth", 70);
        setParam("cel.enabled", true);
        setParam("shadow.enabled", true);
        const FrameReadback readback = renderReadback();
        const FrameReadback::LightSample lightSample = readback.getLightAt(projectToPixel({1, 0, 0}));
        VERIFY_NEAR(lightSample.level, std::cos(glm::radians(70.0)), 0.001);
        QCOMPARE(lightSample.band, 1); // 0.34 lies between 3 and 5 twelfths.
        QCOMPARE(lightSample.sunlight, 1);
        // 0.7 tan 70° to the left of the green plate.
        QCOMPARE(readback.getLightAt(projectToPixel({-1, 0, 0})).sunlight, 0);
    }

    void readbackMeasuresEdgesBelowAndAboveThreshold() {
        showPlates();
        setParam("outline.depth.enabled", true);
        setParam("outline.depth.threshold", 0.5);
        const FrameReadback readback = renderReadback();
        const FrameReadback::EdgeSample lowEdge = readback.getEdgeAt(EdgeDetector::Depth, {8, 32});
        const FrameReadback::EdgeSample highEdge = readback.getEdgeAt(EdgeDetector::Depth, {40, 32});
        VERIFY_NEAR(lowEdge.strength, 0.1, 1e-4);
        VERIFY_NEAR(highEdge.strength, 0.8, 1e-4);
        QVERIFY(!lowEdge.hasLine && highEdge.hasLine && readback.hasFinalLineAt({40, 32}));
        VERIFY_NEAR(readback.getEdgeAt(EdgeDetector::Color, {7, 32}).strength, std::sqrt(2.0), 1e-3);
        QCOMPARE_GT(readback.getEdgeAt(EdgeDetector::Depth, {4, 32}).strength, FrameReadback::skyDepth);
        showRidge();
        VERIFY_NEAR(renderReadback().getEdgeAt(EdgeDetector::Crease, {31, 32}).strength, 60.0, 0.1);
    }

    void readbackMapsPixelatedPixelToSource() {
        showPlates();
        setParam("pixelate.mode", "blend");
        QCOMPARE(renderReadback().getPixelationSource({9, 17}), QPoint(12, 20)); // The centre of the pixel's 8x8 cell.
    }

    void histogramCountsEdgesAndProposedThresholdExcludesNoise() {
        GltfBuilder gltf(makeWall({0, 0, 0}, {8, 8}));
        gltf.addMesh(makeWall({0, 0, 0.6}, {1, 1}));
        for (int i = 0; i < 12; ++i) // Single-pixel noise.
            gltf.addMesh(makeWall({(i * 4 - 23.5) / 16, 20.5 / 16, 0.1}, {0.05, 0.05}));
        showModel(gltf);
        const EdgeStrengths strengths(renderReadback(), std::nullopt);
        const StrengthAxis axis(EdgeDetector::Depth, *request.sceneBounds);
        const auto counts = strengths.computeHistogram(EdgeDetector::Depth);
        QCOMPARE(counts[size_t(axis.getPosition(0.1) * EdgeStrengths::binCount)], 12);
        // The perimeter of a 16x16 square.
        QCOMPARE(counts[size_t(axis.getPosition(0.6) * EdgeStrengths::binCount)], 60);
        const double proposed = strengths.proposeThresholds()[0].value_or(0);
        QVERIFY2(proposed > 0.1 && proposed < 0.6, qPrintable(QString::number(proposed)));
        QVERIFY(!EdgeStrengths(renderReadback(), ObjectCategory::Character).proposeThresholds()[0]);
    }

    void solverSatisfiesConstraintsOrReportsConflicts() {
        using enum ConstraintConflict::Cause;
        showPlates();
        QCOMPARE_LT(solveConstraints({makeVerticalConstraint(8, true)}, 0.5).thresholds[0].threshold, 0.1);
        for (const double initialThreshold : {0.01, 5.0}) {
            const ThresholdSolution solution = solveConstraints(
                {makeVerticalConstraint(8, false), makeVerticalConstraint(40, true)}, initialThreshold);
            QVERIFY(solution.conflicts.empty() && solution.thresholds[0].threshold > 0.1 &&
                    solution.thresholds[0].threshold < 0.8);
        }
        QVERIFY(solveConstraints({makeVerticalConstraint(40, true)}, 0.3).thresholds == makeDepthOnlyThresholds(0.3));

        const ConstraintConflict conflict =
            solveConstraints({makeVerticalConstraint(8, true), makeVerticalConstraint(40, false)}, 0.5).conflicts.at(0);
        QVERIFY(conflict.cause == Overridden && conflict.constraintIndex == 0 && conflict.opposingIndex == 1);
        VERIFY_NEAR(conflict.opposingStrength, 0.8, 1e-3);
        QVERIFY(solveConstraints({makeVerticalConstraint(4, false)}, 0.5).conflicts.at(0).cause == SkySilhouette);
        QVERIFY(solveConstraints({makeVerticalConstraint(32, true)}, 0.5).conflicts.at(0).cause == NoEdge);
    }

    void constraintOnCreaseEnablesCreaseDetector() {
        showRidge();
        const EdgeThresholds thresholds = solveConstraints({makeVerticalConstraint(32, true)}, 0.15).thresholds;
        QVERIFY(thresholds[1].enabled && thresholds[1].threshold < 60 && !thresholds[2].enabled);
    }

    void paletteSwapByIndexPreservesCoverage() {
        showPlates();
        setParam("palette.mode", "nearest");
        setParam("palette.colors", makeJson("['#ffffff', '#ff0000', '#00ff00', '#0000ff']"));
        const std::vector<double> coverage = computePaletteCoverage(renderReadback());
        VERIFY_NEAR(coverage[1], 16 * 32 / 4096.0, 1e-9);
        VERIFY_NEAR(coverage[3], 1 - 56 * 56 / 4096.0, 1e-9);
        request.look.palette.matched = request.look.palette.colors;
        setParam("palette.colors", makeJson("['#000000', '#0000ff', '#ffffff', '#ff0000']"));
        QCOMPARE(renderImage().pixel(projectToPixel({-1, 0, 0})), blue);
        QCOMPARE(computePaletteCoverage(renderReadback()), coverage);
    }

    void eachBufferHasDebugView() {
        showPlates();
        setParam("light.azimuth", 70);
        setParam("shadow.enabled", true);
        setParam("outline.depth.enabled", true);
        setParam("outline.object.enabled", true);
        setParam("outline.depth.threshold", 0.5);
        setParam("objects.Low.group", "apart");
        QCOMPARE(renderImage(DebugView::EdgeDetectors).pixel(40, 32), 0xffff6b5e);
        QCOMPARE(renderImage(DebugView::EdgeDetectors).pixel(8, 32), 0xffffd54a);
        QCOMPARE(renderImage(DebugView::Shadow).pixel(16, 32), black);
        QCOMPARE(renderImage(DebugView::Shadow).pixel(48, 32), white);
        QCOMPARE(collectColors(renderImage(DebugView::Parts)).size(), 4);
        QCOMPARE_GT(collectColors(renderImage(DebugView::Sun)).size(), 4U);
        const QImage unquantized = renderImage(DebugView::Unquantized);
        setParam("palette.mode", "nearest");
        QCOMPARE(countDifferences(renderImage(DebugView::Unquantized), unquantized), 0);
        setParam("pixelate.mode", "grid");
        setParam("pixelate.mask", "edges");
        QCOMPARE(renderImage(DebugView::Mask).pixel(32, 32), black);
        QCOMPARE(renderImage(DebugView::Mask).pixel(0, 0), white);
    }

    void sceneLightIlluminatesSurfaces() {
        showPlates();
        setParam("light.sun", "#000000");
        setParam("lights.enabled", true);
        Scene scene = request.scene;
        scene.objects.push_back(
            {.name = "Lamp", .light = SceneLight{.color = {0, 0, 255}, .range = 1}, .position = {0, 1.4, 0.2}});
        request.setScene(scene);
        QCOMPARE_GT(qBlue(renderImage().pixel(projectToPixel({0, 1.4, 0}))), 100);
        QCOMPARE(renderImage().pixel(projectToPixel({0, 0, 0})), black);
    }
};

CEL_TEST(ReadbackTest);
#include "ReadbackTest.moc"
