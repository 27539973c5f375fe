#include "core/paint/FloatingSelection.h"
#include "core/paint/LinkedRaster.h"
#include "core/paint/PaintStroke.h"
#include "tests/support/Test.h"

class PaintTest : public Test {
    Q_OBJECT

    using enum Brush::ShapeType;

    static constexpr Rgba primary{200, 0, 0, 255};
    static constexpr Rgba secondary{0, 0, 200, 255};

    /// Parses rows separated by spaces: "#" is the primary colour, "o" the secondary colour, and "." transparent.
    static Raster parseRaster(const QString& text) {
        const QStringList rows = text.split(' ');
        Raster raster(QSize(int(rows[0].size()), int(rows.size())));
        for (int y = 0; y < rows.size(); ++y)
            for (int x = 0; x < rows[y].size(); ++x)
                raster.setPixel({x, y}, rows[y][x] == '#' ? primary : rows[y][x] == 'o' ? secondary : Rgba());
        return raster;
    }

    static QString formatRaster(const Raster& raster) {
        QStringList rows(raster.size().height());
        for (int y = 0; y < rows.size(); ++y)
            for (int x = 0; x < raster.size().width(); ++x)
                rows[y] += raster.getPixel({x, y}) == primary     ? '#'
                           : raster.getPixel({x, y}) == secondary ? 'o'
                           : raster.getPixel({x, y}).a == 0       ? '.'
                                                                  : '?';
        return rows.join(' ');
    }

    static Raster paintStroke(const Raster& base, Brush brush, const std::vector<QPoint>& path,
                              bool constrained = false) {
        brush.pixelOperator = brush.pixelOperator ? brush.pixelOperator : makeSolidOperator(primary);
        PaintStroke stroke(base, {base.size(), base}, brush);
        for (const QPoint pixel : path)
            stroke.moveTo(pixel, 1, constrained);
        return stroke.getResult();
    }

    static QString paintToText(QSize size, const Brush& brush, const std::vector<QPoint>& path,
                               bool constrained = false) {
        return formatRaster(paintStroke(Raster(size), brush, path, constrained));
    }

    /// Paints on the raster that `base` describes in the notation of parseRaster().
    static QString paintOverText(const QString& base, const Brush& brush, const std::vector<QPoint>& path) {
        return formatRaster(paintStroke(parseRaster(base), brush, path));
    }

private slots:
    void rasterMatchesImageAndCopiesAreIndependent() {
        QRandomGenerator random(3);
        QImage image(700, 300, QImage::Format_RGBA8888);
        image.fill(0);
        Raster raster(image.size());
        for (int i = 0; i < 300; ++i) {
            const Raster before = raster;
            const QImage previousImage = i % 50 == 0 ? before.toImage() : QImage();
            const QPoint pixel(random.bounded(700), random.bounded(300));
            const auto color = std::bit_cast<Rgba>(random.generate());
            raster.setPixel(pixel, color);
            reinterpret_cast<Rgba*>(image.scanLine(pixel.y()))[pixel.x()] = color;
            QCOMPARE(raster.findChangedAreas(before), std::vector{QRect(pixel, QSize(1, 1))});
            QVERIFY(previousImage.isNull() || before.toImage() == previousImage);
        }
        QCOMPARE(raster.toImage(), image);
        QVERIFY(Raster(image) == raster);
    }

    void strokeCopiesOnlyModifiedTiles() {
        QImage image(1024, 1024, QImage::Format_RGBA8888);
        image.fill(Qt::gray);
        const Raster before(image);
        QCOMPARE(paintStroke(before, {}, {{10, 10}, {200, 10}}).countUnsharedTiles(before), 200 / Raster::tileSide + 1);
    }

    void fastStrokeHasNoGaps() {
        QRandomGenerator random(5);
        for (int i = 0; i < 200; ++i) {
            const QPoint from(random.bounded(-40, 40), random.bounded(-40, 40));
            const QPoint to(random.bounded(-40, 40), random.bounded(-40, 40));
            const std::vector<QPoint> line = rasterizeLine(from, to);
            QVERIFY(line.front() == from && line.back() == to);
            for (size_t k = 1; k < line.size(); ++k)
                QCOMPARE(std::max(std::abs(line[k].x() - line[k - 1].x()), std::abs(line[k].y() - line[k - 1].y())), 1);
        }
        QCOMPARE(paintToText({6, 3}, {}, {{0, 0}, {5, 2}}), "##.... ..##.. ....##");
    }

    void pixelPerfectRemovesDoubledCorners() {
        const std::vector<QPoint> stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}};
        QCOMPARE(paintToText({3, 3}, {}, stairs), "##. .## ..#");
        QCOMPARE(paintToText({3, 3}, {.pixelPerfect = true}, stairs), "#.. .#. ..#");
        QCOMPARE(paintToText({3, 1}, {.pixelPerfect = true}, {{0, 0}, {2, 0}, {2, 0}}), "###");
    }

    void drawsShapes() {
        QCOMPARE(paintToText({3, 3}, {.size = 3}, {{1, 1}}), ".#. ### .#.");
        QCOMPARE(paintToText({4, 3}, {.shape = Rectangle}, {{3, 2}, {1, 1}, {0, 0}}), "#### #..# ####");
        QCOMPARE(paintToText({5, 5}, {.shape = Ellipse}, {{0, 0}, {4, 4}}), ".###. #...# #...# #...# .###.");
        QCOMPARE(paintToText({4, 4}, {.shape = Ellipse, .filled = true}, {{0, 0}, {3, 1}}, true),
                 ".##. #### #### .##.");
        QCOMPARE(paintToText({6, 3}, {.shape = Line}, {{0, 0}, {4, 2}}, true), "##.... ..##.. ....##");
    }

    void ellipseTouchesBoundsAndIsClosed() {
        for (int width = 1; width < 14; ++width) {
            for (int height = 1; height < 14; ++height) {
                const Raster ellipse =
                    paintStroke(Raster(QSize(16, 16)), {.shape = Ellipse}, {{1, 1}, {width, height}});
                QCOMPARE(ellipse.findChangedAreas(Raster(ellipse.size())), std::vector{QRect(1, 1, width, height)});
                const Raster filledOutside =
                    paintStroke(ellipse, {.shape = Fill, .pixelOperator = makeSolidOperator(secondary)}, {{0, 0}});
                QVERIFY(filledOutside.getPixel({(width + 1) / 2, (height + 1) / 2}) != secondary);
            }
        }
    }

    void fillsContiguousOrAllMatchingPixels() {
        const QString maze = ".o.o. .o.o. ...o.";
        QCOMPARE(paintOverText(maze, {.shape = Fill}, {{0, 0}}), "#o#o. #o#o. ###o.");
        QCOMPARE(paintOverText(maze, {.shape = Fill, .contiguous = false}, {{0, 0}}), "#o#o# #o#o# ###o#");
        QCOMPARE(paintOverText(".o o.", {.shape = Fill}, {{0, 0}}), "#o o.");
    }

    void mirrorsClipsAndLocksAlpha() {
        QCOMPARE(paintToText({4, 3}, {.mirror = {true, true}}, {{0, 0}}), "#..# .... #..#");
        QCOMPARE(paintToText({4, 1}, {.clip = {1, 0, 2, 1}}, {{-5, 0}, {9, 0}}), ".##.");
        const Brush lockedAlphaBrush{.pixelOperator = withLockedAlpha(makeSolidOperator(primary))};
        QCOMPARE(paintOverText("o.o", lockedAlphaBrush, {{0, 0}, {2, 0}}), "#.#");
        const Brush replaceBrush{.pixelOperator = makeReplaceOperator(primary, secondary)};
        QCOMPARE(paintOverText("o#.", replaceBrush, {{0, 0}, {2, 0}}), "oo.");
    }

    void shadingStepsOncePerStrokeAndClampsToRamp() {
        const Palette palette{secondary.rgb(), primary.rgb(), {250, 200, 200}};
        const Brush shadingBrush{.pixelOperator = makeShadeOperator(palette, {{"a", {0, 1, 2}}}, 1)};
        Raster base = parseRaster("o#..");
        base.setPixel({2, 0}, Rgba::fromRgb(palette[2]));
        QCOMPARE(formatRaster(paintStroke(base, shadingBrush, {{0, 0}, {3, 0}, {0, 0}})), "oo#.");
    }

    void strokeOnMovingSurfaceKeepsPaintedTexels() {
        const Raster skin(QSize(4, 1));
        int shift = 0;
        PaintStroke stroke(skin, {{2, 1}, skin, [&](QPoint pixel) { return std::optional(pixel + QPoint(shift, 0)); }},
                           {.pixelOperator = makeSolidOperator(primary), .pixelPerfect = true});
        stroke.moveTo({0, 0});
        shift = 2;
        stroke.moveTo({1, 0});
        QCOMPARE(formatRaster(stroke.getResult()), "#..#");
    }

    void floatingSelectionPreservesUnderlyingPixels() {
        FloatingSelection selection = FloatingSelection::cutFromRaster(parseRaster("#o.oo."), {0, 0, 3, 1});
        selection.topLeft = {3, 0};
        QCOMPARE(formatRaster(selection.flatten()), "...#o.");
        selection.flip(Qt::Horizontal);
        QCOMPARE(formatRaster(selection.flatten()), "...oo#");
    }

    void editsPersistWhenLinkedFileChanges() {
        LinkedRaster linkedRaster = LinkedRaster::fromImage(parseRaster("ooo.").toImage(), {"file"});
        linkedRaster.pixels.setPixel({0, 0}, primary);
        linkedRaster.pixels.setPixel({1, 0}, {});
        linkedRaster.rebase(parseRaster("oo.o").toImage());
        QCOMPARE(formatRaster(linkedRaster.pixels), "#..o");
    }
};

CEL_TEST(PaintTest);
#include "PaintTest.moc"
