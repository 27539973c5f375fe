// Edits a room through the studio's models and renders each change at 960x540. Each argument is a background image. It
// prints one line before and one after painting 200 strokes on the last background, each time waiting for a line on
// standard input so that the caller can measure the memory usage. It then prints one line of JSON per background.
#include "core/base/Platform.h"
#include "core/io/room/RoomImport.h"
#include "render/renderer/OffscreenRenderer.h"
#include "ui/shell/AppContext.h"

#include <QGuiApplication>
#include <QRandomGenerator>

#include <iostream>

using namespace cel;

namespace {

constexpr QSize viewSize(960, 540);

class BenchmarkFixture {
public:
    /// Creates a room with one wall region and an actor of a third of the room's height, zoomed to fill the view.
    BenchmarkFixture(OffscreenRenderer& renderer, const QString& background) : m_renderer(renderer) {
        Room room = Room::fromBackground(loadBackground(background), u"Room"_s);
        room.regions = {room.makeEmptyRegion(u"Wall"_s), room.makeEmptyRegion(u"Paint"_s)};
        room.regions[0].polygons = {{QRect({}, QSize(room.size().width(), room.size().height() / 2))}};
        QImage actorImage(QSize(room.size().height() / 6, room.size().height() / 3), QImage::Format_RGBA8888);
        actorImage.fill(Qt::red);
        addActor(room, createActor({.frameSequence = {.frames = {{actorImage}}}}));
        m_context.editor()->add(room, {});
        m_pane.setViewSize(viewSize);
        while (m_pane.zoom() * room.size().width() < viewSize.width())
            m_pane.zoomByNotches(1, QRectF({}, viewSize).center());
        renderView();
    }

    Json measureEdits() {
        const Room& room = m_context.editor()->room();
        QPointF point = m_pane.mapToView(room.actors[0].position - QPoint(0, 8));
        m_pane.press({point});
        const double actorMs = measureMedianMs(200, [&] { m_pane.drag({getRandomPoint()}); });
        m_pane.release();

        selectTool(u"brush"_s, 8);
        const double stampMs = measureMedianMs(200, [&] {
            m_pane.press({getRandomPoint()});
            m_pane.release();
        });

        m_context.editor()->edit({}, [](Room& edited) { edited.regions = {edited.makeEmptyRegion(u"Fill"_s)}; });
        selectTool(u"fill"_s, 1);
        bool erases = true;
        const double fillMs = measureMedianMs(10, [&] {
            erases = !erases;
            m_pane.press({QRectF({}, viewSize).center(), erases ? Qt::RightButton : Qt::LeftButton});
            m_pane.release();
        });
        return {{"actorMs", actorMs}, {"dabMs", stampMs}, {"fillMs", fillMs}};
    }

    /// Paints `count` strokes with a 32-pixel brush, each a quarter of the view's width long.
    void paintStrokes(int count) {
        selectTool(u"brush"_s, 32);
        for (int stroke = 0; stroke < count; ++stroke) {
            const QLineF line =
                QLineF::fromPolar(viewSize.width() / 4.0, m_random.bounded(360)).translated(getRandomPoint());
            m_pane.press({line.p1(), stroke % 4 == 3 ? Qt::RightButton : Qt::LeftButton});
            for (int step = 1; step <= 10; ++step)
                m_pane.drag({line.pointAt(step / 10.0)});
            m_pane.release();
        }
    }

private:
    void renderView() { m_renderer.renderImage(m_pane.makeRequest(), viewSize); }
    QPointF getRandomPoint() {
        return {m_random.bounded(1.0 * viewSize.width()), m_random.bounded(1.0 * viewSize.height())};
    }

    void selectTool(const QString& toolId, int brushSize) {
        m_context.regions()->selectRow(INT_MAX);
        m_context.toolController()->selectTool(toolId);
        m_app.paintController()->setProperty("size", brushSize);
    }

    double measureMedianMs(int count, const std::function<void()>& action) {
        std::vector<double> times;
        for (QElapsedTimer timer; std::ssize(times) < count; times.push_back(double(timer.nsecsElapsed()) / 1e6)) {
            timer.start();
            action();
            renderView();
        }
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

    OffscreenRenderer& m_renderer;
    AppContext m_app;
    RoomContext& m_context = *m_app.room();
    RoomPane& m_pane = *m_context.pane();
    QRandomGenerator m_random{1};
};

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception may terminate a benchmark
    platform::configureAllocator();
    platform::selectHeadlessPlugin(false);
    const QGuiApplication application(argc, argv);
    OffscreenRenderer renderer;
    const QStringList backgrounds = QGuiApplication::arguments().mid(1);
    BenchmarkFixture strokeFixture(renderer, backgrounds.last());
    for (const int strokeCount : {0, 200}) {
        strokeFixture.paintStrokes(strokeCount);
        std::cout << strokeCount << '\n' << std::flush;
        std::cin.ignore();
    }
    for (const QString& background : backgrounds)
        std::cout << BenchmarkFixture(renderer, background).measureEdits() << '\n';
}
