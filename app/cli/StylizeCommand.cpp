#include "app/cli/Application.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/RenderOptions.h"
#include "core/evaluation/ImageStylization.h"
#include "core/io/image/ImageRowReader.h"
#include "core/io/image/InputImageFile.h"
#include "core/io/image/UnfilteredPngWriter.h"
#include "core/look/LookFile.h"
#include "core/look/LookKey.h"
#include "render/renderer/OffscreenRenderer.h"

#include <deque>
#include <future>
#include <thread>

namespace cel::cli {
namespace {

struct StylizeArguments {
    QString input;
    QString output;
    QString depth;
    double depthRange = 10;
    LookOptions look;
    Backend backend = getDefaultBackend();
};

/// Warns if `look` draws only outlines and enables no edge detector that works on this input image.
void warnIfResultIsBlank(const Look& look, bool hasDepth) {
    const Look background = resolveCategoryLook(look, ObjectCategory::Background);
    const OutlineParams& outline = background.outline;
    if (outline.linesOnly && !outline.color &&
        !(hasDepth && (outline.depth || outline.crease || background.highlights.enabled)))
        printWarnings(Warnings{{u"the look has lines only, but none that this image can give, so the result is blank"_s,
                                u"Add --set outline.color.enabled=true, or --depth with depth lines"_s}});
}

QByteArray stylizeFullImage(const StylizeArguments& options, const Look& look) {
    auto loading = std::async(std::launch::async, loadInputImage, options.input, options.depth, options.depthRange);
    OffscreenRenderer renderer(options.backend);
    return encodeRenderedPng(renderer.renderImage(makeStylizationRequest(loading.get(), look)),
                             !look.palette.mode.is(PaletteMode::Off));
}

/// Quantizes the image in bands of rows, so that decoding, rendering and encoding run concurrently.
QByteArray quantizeInBands(const StylizeArguments& options, const Look& look) {
    ImageRowReader reader(options.input);
    std::deque<std::packaged_task<QImage()>> reads;
    std::vector<std::future<QImage>> bands;
    for (const QRect band : UnfilteredPngWriter::listBands(reader.size()))
        bands.push_back(reads.emplace_back([&reader, band] { return reader.readRows(band.height()); }).get_future());
    const std::jthread readerThread([&](const std::stop_token& stop) {
        for (; !reads.empty() && !stop.stop_requested(); reads.pop_front())
            reads.front()();
    });
    OffscreenRenderer renderer(options.backend);
    UnfilteredPngWriter writer(reader.size());
    for (std::future<QImage>& band : bands) {
        const RenderRequest request =
            makeStylizationRequest({.color = band.get(), .depthRange = options.depthRange}, look);
        writer.addBand([quantized = renderer.renderImage(request)] { return quantized; });
    }
    return writer.finishEncoding();
}

} // namespace

void addStylizeCommand(CLI::App& app) {
    const auto options = std::make_shared<StylizeArguments>();
    CLI::App& command = *app.add_subcommand("stylize", "Runs a look's screen-space effects on an image, at its size");
    addRequiredFile(command, "image", options->input, "The image to read");
    addPngOutput(command, options->output);
    addStringOption(command, "--depth", options->depth, "A grey image of the same size; larger is farther")
        ->type_name("FILE");
    command.add_option("--depth-range", options->depthRange, "World units from black to white")
        ->check(CLI::Range(1e-6, 1e9))
        ->capture_default_str();
    addBackendOption(command, options->backend);
    options->look.addOptions(command);
    command.callback([options] {
        const auto application = startQt(options->backend);
        const Look look = options->look.applyOverrides(options->look.selectLook(loadBuiltInLook(defaultLookName), {}));
        warnIfResultIsBlank(look, !options->depth.isEmpty());
        const bool useBands = options->depth.isEmpty() && isPerPixelQuantization(look);
        writeNamedFile({options->output, (useBands ? quantizeInBands : stylizeFullImage)(*options, look)},
                       collectInputs(options->look.listInputPaths(look) << options->input << options->depth));
    });
}

} // namespace cel::cli
