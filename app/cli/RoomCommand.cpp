#include "app/cli/Application.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/RenderOptions.h"
#include "app/cli/RoomInput.h"
#include "core/evaluation/ImageStylization.h"
#include "core/io/image/ImageFile.h"
#include "core/io/project/ProjectFile.h"
#include "core/room/RoomComposition.h"
#include "render/renderer/OffscreenRenderer.h"

#include <future>
#include <ranges>

namespace cel::cli {
namespace {

struct RoomArguments {
    QString input = sampleProjectPath;
    QString roomName;
    QString output;
    std::optional<double> time;
    LookOptions look;
    Backend backend = getDefaultBackend();
};

struct ComposedRoom {
    RoomMaps maps;
    std::vector<ActorBillboard> billboards;
    std::optional<Look> look;
};

ComposedRoom loadComposedRoom(const RoomArguments& options) {
    const Document document = openRooms(options.input);
    const Room room = requireRooms(document, options.roomName, options.input).front();
    ComposedRoom composed;
    if (options.look.hasAnyOption())
        composed.look =
            options.look.applyOverrides(options.look.selectLook(document.look(), document.looks), document.scene);
    composed.maps.update(room);
    std::vector<ActorPose> actorPoses;
    if (options.time) {
        const double time = std::max(*options.time, 0.0);
        const std::vector<WalkPath> walks = planWalkPaths(room, composed.maps);
        for (const auto& [walk, actor] : std::views::zip(walks, room.actors))
            actorPoses.push_back(ActorPose::fromWalkPath(walk, actor, time, std::llround(time * 1000)));
    }
    composed.billboards = makeRoomBillboards(room, composed.maps, actorPoses);
    return composed;
}

void renderRoom(const RoomArguments& options) {
    const auto application = startQt(options.backend);
    auto loading = std::async(std::launch::async, [&] { return loadComposedRoom(options); });
    OffscreenRenderer renderer(options.backend);
    const ComposedRoom room = loading.get();
    QImage image = renderer.renderImage(makeRoomRequest(room.maps, room.billboards), room.maps.image().size());
    image.reinterpretAsFormat(QImage::Format_RGBA8888_Premultiplied);
    image.convertTo(QImage::Format_RGBA8888);
    if (room.look)
        image =
            renderer.renderImage(makeStylizationRequest(makeInputImage(image, room.maps, room.billboards), *room.look));

    writeNamedFile(
        {options.output, encodePng(image)},
        collectInputs((room.look ? options.look.listInputPaths(*room.look) : QStringList()) << options.input));
}

} // namespace

void addRoomCommand(CLI::App& app) {
    const auto options = std::make_shared<RoomArguments>();
    CLI::App& command =
        *app.add_subcommand("room", "Renders 2D rooms")
             ->require_subcommand(1)
             ->add_subcommand("render", "Renders a room with its actors, at its native size. With any look "
                                        "option, the look's screen-space effects are applied");
    addStringOption(
        command, "file", options->input,
        "A room file, a project, or the data.xml or a mask of an Adventure Game Studio room; without it, the sample")
        ->type_name("ROOM");
    addPngOutput(command, options->output);
    addStringOption(command, "--room", options->roomName, "Which room of a project; default the first")
        ->type_name("NAME");
    addTimeOption(command, options->time, "Time in the walks and animations; without it, all actors are idle");
    addBackendOption(command, options->backend);
    options->look.addOptions(command);
    command.callback([options] { renderRoom(*options); });
}

} // namespace cel::cli
