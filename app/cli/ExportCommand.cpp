#include "app/cli/Application.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/RenderOptions.h"
#include "app/cli/RoomInput.h"
#include "core/base/JsonFile.h"
#include "core/export/RoomExport.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/AgsRoom.h"
#include "core/io/room/RoomFile.h"
#include "render/export/ReferenceFrame.h"
#include "render/export/ShaderExport.h"
#include "render/renderer/OffscreenRenderer.h"

#include <QDir>

namespace cel::cli {
namespace {

struct ExportArguments {
    RenderOptions render;
    const Exporter* exporter = nullptr;
    ConflictPolicy policy{};
    QString roomName;
    QString outputDirectory;
};

void exportRooms(const ExportArguments& options) {
    const QString& target = options.exporter->name;
    const QString path = options.render.scenePath();
    const std::vector<Room> rooms = requireRooms(openRooms(path), options.roomName, path);
    if (!hasAgsFileName(path) && isRoomFile(path) && !loadJson(path).contains("floorDepth"))
        printWarnings(
            Warnings{{u"there is no \"floorDepth\", so the floor's depth is taken to be its rows from the bottom"_s,
                      u"Add one that fits the mask"_s, path}});
    Warnings warnings;
    OutputSet output = makeRoomOutput(rooms, target, options.outputDirectory, warnings);
    if (isProjectFile(path) && options.roomName.isNull()) // One ID, so removed rooms are stale.
        output.id = u"project-rooms:%1:%2"_s.arg(target, QFileInfo(path).fileName());
    if (options.render.hasLookOptions())
        warnings.push_back({u"the look options were ignored, since rooms are exported as they are painted"_s});
    writeOutputs({output}, options.policy, collectInputs({path}));
    printWarnings(warnings);
}

void exportGame(const ExportArguments& options) {
    const QString path = options.render.scenePath();
    Document document;
    const RenderRequest request = options.render.loadRequest(document);
    document.rooms = selectRooms(document, options.roomName, path);
    const QDir outputDirectory(QFileInfo(options.outputDirectory).absoluteFilePath());
    const auto encodeReferenceFrame = [&](const RenderRequest& referenceRequest, const QDir& directory) {
        return OffscreenRenderer(options.render.backend()).renderReference(referenceRequest).encodeFiles(directory);
    };
    const GameFiles game = encodeGameFiles(
        options.exporter->name, {document, request, outputDirectory, encodeShaderFiles, encodeReferenceFrame});
    writeOutputs({game.output}, options.policy, options.render.collectInputs(request.look, document.scene));
    printWarnings(game.warnings);
}

void exportFiles(const ExportArguments& options) {
    const Exporter& exporter = *options.exporter;
    const QString path = options.render.scenePath();
    // Treat any JSON file as a room: malformed JSON has no readable format key, and the room reader reports the error's
    // location.
    const bool isRoomInput = isRoomFile(path) || path.endsWith(u".json", Qt::CaseInsensitive);
    const bool isGameExport = exporter.game.encode && !isRoomInput;
    const auto application =
        isGameExport && exporter.game.rendersReferenceFrame ? startQt(options.render.backend()) : startQt();
    if (isGameExport)
        exportGame(options);
    else if (exporter.rooms.encode)
        exportRooms(options);
    else
        throw Error(
            {u"this target takes a project or a model"_s, u"Drop the room on the studio, and save a project"_s, path});
}

} // namespace

void addExportCommand(CLI::App& app) {
    const auto options = std::make_shared<ExportArguments>();
    CLI::App& command = *app.add_subcommand(
        "export", "Writes looks, sprites and rooms for a game to load. A fitted camera is resolved for --size");
    QStringList names;
    QStringList descriptions;
    for (const Exporter& exporter : getExporters()) {
        names << exporter.name;
        descriptions << (exporter.game.encode ? u"%1: %2"_s.arg(exporter.name, exporter.game.description)
                                              : u"%1: Rooms for %2. %3"_s.arg(exporter.name, exporter.rooms.label,
                                                                              exporter.rooms.description));
    }
    addChoiceOption(
        command, "--target", names, [options](int index) { options->exporter = &getExporters()[index]; },
        descriptions.join(u'\n').toStdString())
        ->required();
    addStringOption(command, "-o,--output", options->outputDirectory, "The output directory")
        ->type_name("DIR")
        ->required();
    addConflictPolicyOption(command, options->policy);
    addStringOption(command, "--room", options->roomName, "Only this room of a project")->type_name("NAME");
    options->render.addFramingOptions(command);
    options->render.addDeviceOptions(command);
    command.get_option("scene")->description(
        "A project, a model, a room file or an Adventure Game Studio room; without it, the sample project");
    command.callback([options] { exportFiles(*options); });
}

} // namespace cel::cli
