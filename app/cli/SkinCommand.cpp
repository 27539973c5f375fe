#include "app/cli/Application.h"
#include "app/cli/Command.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/TerminalProgressBar.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetFile.h"
#include "core/io/sheet/SheetJson.h"
#include "core/io/sheet/SourceBaking.h"
#include "core/sprite/Lookup.h"
#include "core/sprite/LookupShades.h"
#include "core/sprite/MapGeneration.h"

namespace cel::cli {
namespace {

/// The arguments of the skin subcommands. Each subcommand uses a subset.
struct SkinArguments {
    std::vector<std::string> sources;
    QString map;
    QString lookup;
    QString skin;
    QString output;
    QSize cellSize;
    ConflictPolicy policy{};
};

QImage loadSkin(const QString& path) {
    QImage skin = loadStillImage(path);
    withErrorFile(path, [&] { checkSkinSize(skin.size(), u"skin"_s); });
    return skin;
}

/// Sets the blue channel of `lookup` to 0. Returns true if any non-transparent pixel had a shade.
bool clearShades(QImage& lookup) {
    bool hadShades = false;
    for (int y = 0; y < lookup.height(); ++y)
        for (glm::u8vec4& pixel : getWritableRow(lookup, y))
            hadShades |= std::exchange(pixel.b, 0) > 0 && pixel.a > 0;
    return hadShades;
}

void addSkinBakeCommand(CLI::App& group) {
    const auto options = std::make_shared<SkinArguments>();
    CLI::App& command = *group.add_subcommand("bake", "Converts source frames to a lookup sheet, with its JSON");
    command
        .add_option("--source", options->sources, "Images, sheets or Aseprite files, painted with the map's colours")
        ->type_name("FILE")
        ->required();
    addRequiredFile(command, "--map", options->map, "The image in which each texel has a unique colour");
    addPngOutput(command, options->output);
    addSizeOption(command, "--cell", options->cellSize, "Slices strips and grids into frames of this size");
    addConflictPolicyOption(command, options->policy);
    command.callback([options] {
        const auto application = startQt();
        QStringList sources;
        for (const std::string& source : options->sources)
            sources << QString::fromStdString(source);
        const FrameSequence baked = [&] {
            TerminalProgressBar progressBar;
            return bakeSourceFiles(sources, options->cellSize, options->map,
                                   [&](double fraction) { progressBar.setProgress(fraction); });
        }();
        printWarnings(baked.warnings);
        writeSheet(options->output, encodeSheetFiles(baked, options->output), options->policy, baked.sources);
    });
}

void addSkinApplyCommand(CLI::App& group) {
    const auto options = std::make_shared<SkinArguments>();
    CLI::App& command = *group.add_subcommand("apply", "Colours a lookup sheet with a skin");
    addRequiredFile(command, "lookup", options->lookup, "The lookup sheet; a JSON beside it gives the shades");
    addRequiredFile(command, "--skin", options->skin, "An image or an Aseprite file");
    addPngOutput(command, options->output);
    command.callback([options] {
        const auto application = startQt();
        const FileStamp jsonStamp = FileStamp::fromFile(getSheetJsonPath(options->lookup));
        QImage lookup = loadImage(options->lookup);
        const QImage skin = loadSkin(options->skin);
        Json meta = Json::object();
        if (jsonStamp.size >= 0)
            withErrorFile(jsonStamp.path, [&] {
                meta = getExtraSheetMeta(loadSheetJson(jsonStamp.path));
                LookupShades{meta}; // Validate here, so that an error names the JSON and not the image.
            });
        else if (clearShades(lookup))
            printWarnings(Warnings{{u"it selects shades, but has no JSON, so the image is unshaded"_s,
                                    u"Put %1 beside it"_s.arg(jsonStamp.path), options->lookup}});
        const QImage image = withErrorFile(options->lookup, [&] { return applySkin(lookup, skin, meta); });
        writeNamedFile({options->output, encodePng(image)},
                       {FileStamp::fromFile(options->lookup), FileStamp::fromFile(options->skin), jsonStamp});
    });
}

void addSkinMapCommand(CLI::App& group) {
    const auto options = std::make_shared<SkinArguments>();
    CLI::App& command = *group.add_subcommand("map", "Generates a map from a skin's shape");
    addRequiredFile(command, "skin", options->skin, "An image or an Aseprite file");
    addPngOutput(command, options->output);
    command.callback([options] {
        const auto application = startQt();
        const QImage map = generateMap(loadSkin(options->skin));
        if (map == makeZeroedImage(map.size()))
            throw Error({u"the skin is fully transparent"_s, u"Paint its shape first"_s, options->skin});
        writeNamedFile({options->output, encodePng(map)}, {FileStamp::fromFile(options->skin)});
    });
}

} // namespace

void addSkinCommand(CLI::App& app) {
    CLI::App& group = *app.add_subcommand("skin", "Generates maps and lookup sheets, and colours them with a skin")
                           ->require_subcommand(1);
    addSkinBakeCommand(group);
    addSkinApplyCommand(group);
    addSkinMapCommand(group);
}

} // namespace cel::cli
