#include "app/cli/Application.h"
#include "app/cli/BakeDevices.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/RenderOptions.h"
#include "core/base/Limits.h"
#include "core/export/ProjectBakes.h"
#include "core/image/PixelRows.h"
#include "core/io/model/ModelLoader.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetFile.h"

#include <future>

namespace cel::cli {
namespace {

struct SheetArguments {
    RenderOptions scene;
    QString output;
    QSize cellSize;
    QString object;
    QStringList clips;
    QStringList oneShots;
    bool newLayout = false;
    bool printsReport = false;
    ConflictPolicy policy{};
    Backend backend = getDefaultBackend();
    /// One function per given option, which overrides the project's saved settings.
    std::vector<std::function<void(SheetSettings&)>> overrides;
};

void writeFlattenedSheet(const SheetArguments& options) {
    if (!options.overrides.empty() || !options.clips.isEmpty() || !options.oneShots.isEmpty() ||
        options.scene.hasLookOptions() || options.scene.hidesNodes() || !options.object.isEmpty() ||
        options.newLayout || options.printsReport)
        throw CLI::ValidationError("sheet", "a sprite takes only --cell; the other options are for models");
    const auto application = startQt();
    const FrameSequence frameSequence = loadFrameSequence(options.scene.scenePath(), options.cellSize);
    printWarnings(frameSequence.warnings);
    writeSheet(options.output, encodeSheetFiles(frameSequence, options.output), options.policy, frameSequence.sources);
}

SheetBakeRequest makeBakeRequest(const SheetArguments& options) {
    Document document;
    const RenderRequest renderRequest = options.scene.loadRequest(document);
    SheetBakeRequest request = withErrorFile(options.scene.scenePath(), [&] {
        return makeSheetBakeRequest(document, findObjectToBake(document.scene, options.object));
    });
    request.look = renderRequest.look;
    SheetSettings& settings = request.settings;
    if (const double scale = renderRequest.look.camera.pixelsPerUnit;
        options.scene.overridesKey(u"camera.pixelsPerUnit"_s) ||
        (scale > 0 && scale != document.look().camera.pixelsPerUnit))
        settings.pixelsPerUnit = scale;
    settings.cellSize = options.cellSize.isValid() ? options.cellSize : settings.cellSize;
    settings.clips = options.clips.isEmpty() ? settings.clips : options.clips;
    settings.oneShotClips += options.oneShots;
    for (const auto& applyOverride : options.overrides)
        applyOverride(settings);
    if (request.link && options.newLayout)
        throw Error({u"the layout is that of a sprite in the project"_s,
                     u"Make a new one in the studio, which remaps its skins"_s, options.scene.scenePath()});
    request.countsArtifacts = options.printsReport;
    loadPreviousBake(request, options.output, options.newLayout);
    return request;
}

void writeBakedSheet(const SheetArguments& options) {
    const auto application = startQt(options.backend);
    auto loading = std::async(std::launch::async, makeBakeRequest, std::cref(options));
    BakeDevices devices(options.backend);
    const SheetBakeRequest request = loading.get();
    const BakedSheet baked = withErrorFile(options.scene.scenePath(), [&] {
        TerminalProgressBar progressBar;
        return bakeSheet(request, options.output, devices.makeBakeContext(progressBar));
    });
    if (baked.cellSize != request.settings.cellSize && request.settings.pixelsPerUnit > 0 && options.cellSize.isValid())
        throw Error(u"at this scale the poses need a cell of %1"_s.arg(formatSize(baked.cellSize)),
                    u"Give a larger --cell, or none, or fewer pixels per unit"_s);
    writeSheet(options.output, baked.files, options.policy,
               options.scene.collectInputs(request.look, {{request.object}}));
    if (baked.cellSize != request.settings.cellSize && request.settings.pixelsPerUnit == 0)
        printWarnings(Warnings{
            {u"the scale of the first bake was kept, so the cell has grown to %1"_s.arg(formatSize(baked.cellSize)),
             u"A new layout fits the poses to the cell again"_s}});
    if (options.printsReport)
        printResult(baked.makeReport(), true);
}

void addSheetSettingsOptions(CLI::App& command, SheetArguments& options) {
    const auto addIntegerOption = [&](const std::string& name, int minimum, int maximum, const std::string& help,
                                      int& (*getField)(SheetSettings&)) {
        const auto onValue = [&options, getField](int value) {
            options.overrides.emplace_back([=](SheetSettings& settings) { getField(settings) = value; });
        };
        command.add_option_function<int>(name, onValue, help)
            ->check(CLI::Range(minimum, maximum))
            ->type_name("N")
            ->take_last();
    };
    const auto addFlag = [&](const std::string& name, const std::string& help, void (*applyOverride)(SheetSettings&)) {
        command.add_flag_callback(
            name, [&options, applyOverride] { options.overrides.emplace_back(applyOverride); }, help);
    };
    addIntegerOption("--directions", 1, maxDirections,
                     "Default 8. The first faces the camera, and the next turn to the right",
                     [](SheetSettings& s) -> int& { return s.directionCount; });
    addIntegerOption("--fps", 1, maxSheetFps, "Default 12", [](SheetSettings& s) -> int& { return s.fps; });
    addIntegerOption("--samples", 1, maxSamplesPerSide,
                     "NxN samples per pixel; 1 is the real-time image. Default 8 for a cell of 32, fewer for larger",
                     [](SheetSettings& s) -> int& { return s.samplesPerSide; });
    addIntegerOption("--padding", 0, maxSheetSpacing, "Transparent pixels between frames",
                     [](SheetSettings& s) -> int& { return s.layout.padding; });
    addIntegerOption("--extrude", 0, maxSheetSpacing, "Repeats each frame's edge pixels",
                     [](SheetSettings& s) -> int& { return s.layout.extrusion; });
    addIntegerOption("--columns", 0, limits::imageSide, "Frames per row; 0 for automatic",
                     [](SheetSettings& s) -> int& { return s.layout.columns; });
    addIntegerOption("--page", 16, limits::imageSide, "The longest side of a page; default 4096",
                     [](SheetSettings& s) -> int& { return s.layout.pageSide; });
    addFlag("--trim", "Trims each frame's transparent border", [](SheetSettings& s) { s.layout.trim = true; });
    addFlag("--frames", "Also writes each frame as a PNG", [](SheetSettings& s) { s.layout.looseFrames = true; });
    addFlag("--gif", "Also writes each tag as a GIF", [](SheetSettings& s) { s.layout.gif = true; });
    addFlag("--aseprite", "Also writes an Aseprite file", [](SheetSettings& s) { s.layout.aseprite = true; });
    addFlag("--clean-up", "Removes stray and flickering pixels", [](SheetSettings& s) { s.removesArtifacts = true; });
    addFlag("--root-motion", "Keeps a clip's root motion", [](SheetSettings& s) { s.inPlace = false; });
    const auto onLayers = [&options](const std::vector<std::string>& names) {
        options.overrides.emplace_back([=](SheetSettings& settings) {
            settings.normals = std::ranges::contains(names, "normal");
            settings.depths = std::ranges::contains(names, "depth");
            settings.lookup = std::ranges::contains(names, "lookup");
        });
    };
    command.add_option_function<std::vector<std::string>>("--layers", onLayers, "Additional sheets in the same layout")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember({"normal", "depth", "lookup"}));
}

} // namespace

void addSheetCommand(CLI::App& app) {
    const auto options = std::make_shared<SheetArguments>();
    CLI::App& command = *app.add_subcommand(
        "sheet", "Bakes a model's clips into a sprite sheet, or flattens a sprite's frames into one");
    options->scene.addSceneOptions(command);
    command.get_option("scene")->description(
        "A model or a project; or an Aseprite file, a sheet or an image. Without it, the sample project");
    addPngOutput(command, options->output);
    addSizeOption(command, "--cell", options->cellSize,
                  "Frame size for a model, default 64x64; or cell size for slicing a strip or a grid");
    addStringOption(command, "--object", options->object, "The project's object to bake; default its first character")
        ->type_name("NAME");
    addStringListOption(command, "--clip", options->clips, "A clip to bake; repeatable; default all")
        ->type_name("NAME");
    addStringListOption(command, "--once", options->oneShots,
                        "A clip that does not loop, and ends on its last pose; repeatable")
        ->type_name("NAME");
    addSheetSettingsOptions(command, *options);
    command.add_flag("--new-layout", options->newLayout,
                     "Does not keep the scale and layout of the existing lookup sheet");
    command.add_flag("--report", options->printsReport, "Prints JSON with the counts of stray and flickering pixels");
    addConflictPolicyOption(command, options->policy);
    addBackendOption(command, options->backend);
    command.callback([options] {
        const QString path = options->scene.scenePath();
        isModelFile(path) || isProjectFile(path) ? writeBakedSheet(*options) : writeFlattenedSheet(*options);
    });
}

} // namespace cel::cli
