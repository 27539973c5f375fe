// Drives the real studio window at 1920x1080 and prints the measurements as JSON.
//   bench-studio FILE                    frame time during clip playback
//   bench-studio MODEL reload            memory growth from reloading the model
//   bench-studio FILE DIR TYPE [PNG]     each step of a typical workflow
// TYPE is look, skin, bake or room. PNG is the background for room.
#include "core/base/Platform.h"
#include "tests/bench/BenchmarkCase.h"
#include "ui/services/WindowBackend.h"
#include "ui/shell/AppContext.h"
#include "ui/shell/StudioWindow.h"

#include <QApplication>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <ctime>
#include <iostream>

Q_IMPORT_QML_PLUGIN(CelsmithPlugin)

using namespace cel;

namespace {

double measureMilliseconds(const QElapsedTimer& timer) {
    return std::round(double(timer.nsecsElapsed()) / 1e5) / 10;
}

double computeMedian(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double getResidentMegabytes() {
    QFile statm(u"/proc/self/statm"_s);
    return statm.open(QIODevice::ReadOnly) ? std::round(statm.readAll().split(' ')[1].toDouble() * 4096 / 1e6) : 0;
}

class BenchmarkFixture : public QObject {
public:
    explicit BenchmarkFixture(const QString& file) : m_window(file) {
        m_window.window().resize(1920, 1080);
        connect(
            &m_window.window(), &QQuickWindow::frameSwapped, this, [this] { ++m_frameCount; }, Qt::QueuedConnection);
        waitUntilIdle();
    }

    double measureFrameMs() {
        measureIdleCpuMs();
        m_app.look()->playback()->setFrameRate(0);
        m_app.look()->playback()->setPlaying(true);
        std::vector<double> times;
        for (QElapsedTimer timer; times.size() < 100; times.push_back(measureMilliseconds(timer))) {
            timer.start();
            waitForFrames(1);
        }
        return computeMedian(times);
    }

    Json measureWorkflow(const QDir& directory, const QString& workflowType, const QString& background) {
        measureIdleCpuMs();
        Json result;
        const std::function<void()> edit = prepareWorkflow(workflowType, background, result);
        measureIdleCpuMs();
        std::vector<double> times;
        while (times.size() < 15)
            times.push_back(measureAction(edit)["ms"]);
        result["edit"] = {{"ms", computeMedian(times)}};
        // The undo stack reaches its limit after 1,000 edits.
        for (const char* name : {"editsMB", "moreEditsMB"}) {
            const double initialMegabytes = getResidentMegabytes();
            QElapsedTimer timer;
            timer.start();
            for (int count = 0; count < 1000; ++count)
                edit();
            result["edit"]["stallMs"] = std::round(measureMilliseconds(timer) / 100) / 10;
            waitUntilIdle();
            result[name] = getResidentMegabytes() - initialMegabytes;
        }
        result["undo"] = measureAction([&] { m_app.store()->undo(); });
        const QString path = directory.filePath(u"work.celsmith"_s);
        result["save"] = measureAction([&] { m_app.project()->controller()->saveAs(QUrl::fromLocalFile(path)); }, true);
        edit();
        result["saveAgain"] = measureAction([&] { m_app.project()->controller()->save(); }, true);
        result["reopen"] = measureAction([&] { m_app.project()->controller()->open(path); });
        m_app.exports()->gameExporter()->setDirectory(QUrl::fromLocalFile(directory.filePath(u"game"_s)));
        m_app.exports()->gameExporter()->setTarget(int(listTargets(&Exporter::game).names.indexOf("godot")));
        result["export"] = measureAction([&] { m_app.exports()->gameExporter()->exportGame(); });
        result["idleCpuMs"] = measureIdleCpuMs();
        result["MB"] = getResidentMegabytes();
        for (const BenchmarkCase& benchmarkCase : listBenchmarkCases(m_app))
            result[benchmarkCase.name] = measureAction(benchmarkCase.action);
        for (const Notification& notification : m_app.notifications()->items())
            if (notification.error)
                result["error"] = notification.text;
        return result;
    }

    /// Returns the memory growth of 1,000 reloads of `model`, after 100 warm-up reloads.
    Json measureReloads(const QString& model) {
        double initialMegabytes = 0;
        for (int count = 0; count < 1100; ++count) {
            initialMegabytes = count == 100 ? getResidentMegabytes() : initialMegabytes;
            m_app.store()->applyToAllStates(
                [&, loaded = loadModel(model)](Document& document) { document.scene.objects[0].model = loaded; });
            waitUntilIdle();
        }
        return {{"reloadsMB", getResidentMegabytes() - initialMegabytes}};
    }

private:
    /// Sets up the workspace for `workflowType`, adds the timings to `result`, and returns a function that makes one
    /// edit.
    std::function<void()> prepareWorkflow(const QString& workflowType, const QString& background, Json& result) {
        if (workflowType == u"look")
            return [this] {
                m_app.store()->edit(
                    u"Sun"_s, [&](Document& document) { document.look().light.azimuth = m_random.bounded(180.0); });
            };
        const bool isRoom = workflowType == u"room";
        const auto workspace = isRoom ? AppContext::Workspace::Rooms : AppContext::Workspace::Skins;
        if (workflowType != u"bake")
            result["workspace"] = measureAction([&] { m_app.setWorkspace(workspace); });
        result["add"] = measureAction([&] {
            if (isRoom) {
                m_app.room()->files()->importFiles({QUrl::fromLocalFile(background)},
                                                   RoomFileController::Role::NewRoom);
            } else if (workflowType == u"skin") {
                m_app.skin()->editor()->resizeSkins({256, 256}, 0);
            } else {
                m_app.exports()->bakeController()->editSettings(
                    {}, [](SheetSettings& settings) { settings.cellSize = {128, 128}; });
                m_app.exports()->bakeController()->sendToSkin(false);
            }
        });
        if (isRoom) {
            m_app.room()->regions()->addItem();
            m_app.room()->toolController()->selectTool(u"brush"_s);
        }
        PaintPane* pane = isRoom ? m_app.room()->pane() : m_app.skin()->skinPane();
        const QSize size = pane->surface().size;
        return [this, pane, size] {
            m_app.paintController()->setProperty("color", QColor::fromRgb(m_random.generate() | 0xff000000));
            pane->press({pane->mapToView(QPoint(m_random.bounded(size.width()), m_random.bounded(size.height())))});
            pane->release();
        };
    }

    static void waitUntil(const std::function<bool()>& condition) {
        while (!condition())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void waitForFrames(int count) {
        waitUntil([this, targetCount = m_frameCount + count] { return m_frameCount >= targetCount; });
    }

    void waitUntilIdle() {
        waitUntil([this] { return m_app.jobQueue()->currentLabel().isEmpty(); });
        m_window.window().update();
        waitForFrames(1);
    }

    /// Runs `action`. Returns the time until its result is displayed, and the longest interval in which the GUI thread
    /// processed no event.
    Json measureAction(const std::function<void()>& action, bool waitsForSave = false) {
        QElapsedTimer totalTimer;
        QElapsedTimer sinceHeartbeat;
        totalTimer.start();
        sinceHeartbeat.start();
        qint64 maxStallMs = 0;
        QTimer heartbeat;
        heartbeat.callOnTimeout([&] { maxStallMs = std::max(maxStallMs, sinceHeartbeat.restart()); });
        heartbeat.start(2);
        action();
        waitUntil([&] { return !waitsForSave || !m_app.project()->controller()->modified(); });
        waitUntilIdle();
        return {{"ms", measureMilliseconds(totalTimer)}, {"stallMs", std::max(maxStallMs, sinceHeartbeat.elapsed())}};
    }

    /// Pauses all playback and waits for the autosave and the look thumbnails to finish. Returns the CPU time in
    /// milliseconds that the following second consumes.
    double measureIdleCpuMs() {
        m_app.look()->playback()->setPlaying(false);
        m_app.skin()->timeline()->setPlaying(false);
        m_app.room()->actorPlayback()->setPlaying(false);
        const auto measureCpuMs = [](int durationMs) {
            const std::clock_t start = std::clock();
            QEventLoop loop;
            QTimer::singleShot(durationMs, &loop, &QEventLoop::quit);
            loop.exec();
            return std::round(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
        };
        measureCpuMs(2500);
        for (int retryCount = 0; retryCount < 15 && measureCpuMs(800) > 100; ++retryCount) {
        }
        return measureCpuMs(1000);
    }

    StudioWindow m_window;
    AppContext& m_app = m_window.app();
    int m_frameCount = 0;
    QRandomGenerator m_random{1};
};

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception may terminate a benchmark
    QElapsedTimer sinceStart;
    sinceStart.start();
    platform::configureAllocator();
    const QTemporaryDir profileDirectory;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, profileDirectory.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Celsmith"_s);
    const QStringList arguments = QApplication::arguments();
    chooseBackends({});
    BenchmarkFixture fixture(arguments.value(1));
    Json result{{"firstFrameMs", measureMilliseconds(sinceStart)}};
    if (arguments.size() > 3)
        result.update(fixture.measureWorkflow(arguments[2], arguments[3], arguments.value(4)));
    else
        result.update(arguments.size() > 2 ? fixture.measureReloads(arguments[1])
                                           : Json{{"frameMs", fixture.measureFrameMs()}});
    std::cout << result << '\n';
}
