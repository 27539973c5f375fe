#include "app/cli/Application.h"
#include "app/cli/RenderOptions.h"
#include "app/cli/TerminalProgressBar.h"
#include "core/base/NameGeneration.h"
#include "core/look/LookKey.h"
#include "render/renderer/OffscreenRenderer.h"

namespace cel::cli {
namespace {

/// Returns the render time of each frame in ms, sorted. Calls `updateRequest` before each frame.
std::vector<double> timeFrames(OffscreenRenderer& renderer, RenderRequest request, int frameCount,
                               Renderer::Redraw redraw, const std::function<void(RenderRequest&, int)>& updateRequest) {
    constexpr int warmUpFrameCount = 5; // For shader compilation and scene upload.
    std::vector<double> times;
    TerminalProgressBar progressBar;
    for (int frame = -warmUpFrameCount; frame < frameCount; ++frame) {
        QElapsedTimer timer;
        timer.start();
        updateRequest(request, frame + warmUpFrameCount);
        renderer.renderWithoutReadback(request, redraw);
        if (frame >= 0)
            times.push_back(std::round(double(timer.nsecsElapsed()) / 1e3) / 1e3);
        progressBar.setProgress(double(times.size()) / frameCount);
    }
    std::ranges::sort(times);
    return times;
}

void advanceTime(RenderRequest& request, int /*frame*/) {
    request.time += 1.0 / 12;
}

/// Returns a function that simulates dragging the slider of the look key `name`, or editing the first palette colour.
std::function<void(RenderRequest&, int)> makeEditSimulator(const QString& name) {
    const LookKey key = withErrorFile(u"--edit"_s, [&] { return LookKey(name); });
    if (name == u"palette.colors")
        return [](RenderRequest& request, int /*frame*/) { ++request.look.palette.colors[0].r; };
    if (!key.read({}).is_number())
        throw makeUsageError("--edit", name, u"the key of a number, or palette.colors"_s);
    return [key](RenderRequest& request, int frame) {
        const ParamRange range = key.param->slider.value_or(key.param->range);
        const double value = std::lerp(range.min, range.max, (frame % 16 + 1) / 16.0);
        key.write(request.look, std::holds_alternative<int*>(key.param->field) ? std::round(value) : value);
    };
}

/// Measures each pass as the difference between redrawing from that pass and redrawing from the next.
Json timePasses(OffscreenRenderer& renderer, const RenderRequest& request, int frameCount) {
    const QByteArrayList names = renderer.statistics().passes;
    std::vector<double> timesFromPass(names.size() + 1);
    for (int i = 0; i < names.size(); ++i)
        timesFromPass[i] = timeFrames(
            renderer, request, frameCount, Renderer::Redraw(i),
            i == 0 ? advanceTime : [](RenderRequest&, int) {})[frameCount / 2];
    Json passes;
    UniqueNameGenerator labels; // A shader may run twice.
    for (int i = 0; i < names.size(); ++i)
        passes[labels.generate(QString::fromUtf8(names[i])).toStdString()] =
            std::round((timesFromPass[i] - timesFromPass[i + 1]) * 100) / 100;
    return passes;
}

} // namespace

void addBenchCommand(CLI::App& app) {
    struct Options {
        RenderOptions render;
        int frameCount = 60;
        QString edit;
        bool passes = false;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(
        "bench", "Times frames. Each advances the clip, redraws every pass and waits for the device");
    command.add_option("--frames", options->frameCount, "Number of frames to time")
        ->check(CLI::Range(1, 1'000'000))
        ->capture_default_str();
    CLI::Option* edit =
        addStringOption(command, "--edit", options->edit,
                        "Pauses the clip, varies this numeric key or palette.colors, and redraws the affected passes")
            ->type_name("KEY");
    command.add_flag("--passes", options->passes, "Times each pass too")->excludes(edit);
    command.add_flag("--json", options->json, "Prints JSON");
    options->render.addRenderOptions(command);
    command.callback([options] {
        const auto application = startQt(options->render.backend());
        const RenderRequest request = options->render.loadRequest();
        OffscreenRenderer renderer(options->render.backend());
        const bool hasEdit = !options->edit.isNull();
        renderer.renderWithoutReadback(request, Renderer::Redraw::All);
        const int pipelineCount = renderer.statistics().pipelineCount;
        const std::vector<double> times =
            hasEdit ? timeFrames(renderer, request, options->frameCount, Renderer::Redraw::Changed,
                                 makeEditSimulator(options->edit))
                    : timeFrames(renderer, request, options->frameCount, Renderer::Redraw::All, advanceTime);
        Json result{{"medianMs", times[times.size() / 2]},
                    {"p95Ms", times[times.size() * 95 / 100]},
                    {"backend", getBackendNames()[int(options->render.backend())]},
                    {"device", renderer.device().name()}};
        if (hasEdit) {
            result["passes"] = QString::fromUtf8(renderer.statistics().passes.join(' '));
            result["compiled"] = renderer.statistics().pipelineCount - pipelineCount;
        }
        if (options->passes)
            result["passMs"] = timePasses(renderer, request, options->frameCount);
        printResult(result, options->json);
    });
}

} // namespace cel::cli
