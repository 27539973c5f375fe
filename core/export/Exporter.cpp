#include "core/export/Exporter.h"

#include "core/base/NameGeneration.h"
#include "core/export/TargetEncoders.h"

namespace cel {

std::span<const Exporter> getExporters() {
    static const std::vector<Exporter> exporters{
        {.name = u"json"_s,
         .game = {"Any engine", "JSON with schemas, the shaders, and an image to check a port against",
                  encodeAnyEngineGame, true},
         .rooms = {"JSON, for any engine", "The room's JSON with its exact depth mask", encodeRoomJsonFiles,
                   encodeRoomSchema}},
        {.name = u"godot"_s,
         .game = {"Godot 4", "A project that runs as it is, with an add-on to copy into a game", encodeGodotGame}},
        {.name = u"web"_s,
         .game = {"Web", "A WebGL 2 module with an adapter for three.js, and a page that shows it", encodeWebGame}},
        {.name = u"ags"_s,
         .rooms = {"Adventure Game Studio", "Indexed masks with a table of baselines and scales", encodeAgsFiles,
                   nullptr, true}},
        {.name = u"cutouts"_s,
         .rooms = {"Popochiu, Escoria", "Cut-out props with baselines", encodeCutOutFiles, nullptr, true}}};
    return exporters;
}

const Exporter& requireExporter(const QString& name) {
    QStringList names;
    for (const Exporter& exporter : getExporters()) {
        if (exporter.name == name)
            return exporter;
        names << exporter.name;
    }
    throw Error(u"there is no export target \"%1\""_s.arg(name), suggestName(name, names));
}

GameFiles encodeGameFiles(const QString& target, const GameExportRequest& request) {
    GameFiles result{.output = {request.directory.absolutePath(), u"game:"_s + target}};
    requireExporter(target).game.encode(request, result);
    result.output.complete = result.omissions.empty();
    result.warnings.insert_range(result.warnings.begin(), result.omissions);
    return result;
}

} // namespace cel
