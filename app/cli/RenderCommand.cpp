#include "app/cli/Application.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/RenderOptions.h"
#include "core/bake/Supersampling.h"
#include "core/io/image/UnfilteredPngWriter.h"
#include "render/renderer/OffscreenRenderer.h"

#include <future>

namespace cel::cli {

void addRenderCommand(CLI::App& app) {
    struct Options {
        RenderOptions render;
        QString output;
        int samplesPerSide = 1;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand("render", "Renders a scene with a look to a PNG");
    addPngOutput(command, options->output);
    options->render.addRenderOptions(command);
    command
        .add_option("--samples", options->samplesPerSide,
                    "NxN samples per pixel, as in a sheet. Default 1, the real-time image")
        ->check(CLI::Range(1, maxSamplesPerSide))
        ->type_name("N")
        ->take_last();
    command.callback([options] {
        const auto application = startQt(options->render.backend());
        auto loading = std::async(std::launch::async, [&] { return options->render.loadRequest(); });
        OffscreenRenderer renderer(options->render.backend());
        const RenderRequest request = supersampleStill(loading.get(), options->samplesPerSide,
                                                       {std::bind_front(&OffscreenRenderer::readLayers, &renderer)});
        const bool isQuantized = !request.look.palette.mode.is(PaletteMode::Off);
        writeNamedFile({options->output, encodeRenderedPng(renderer.renderImage(request), isQuantized)},
                       options->render.collectInputs(request.look, request.scene));
    });
}

} // namespace cel::cli
