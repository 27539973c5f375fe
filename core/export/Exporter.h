#pragma once

#include "core/document/Document.h"
#include "core/evaluation/RenderRequest.h"
#include "core/io/output/OutputPlan.h"

namespace cel {

class RoomMaps;

/// The form in which a game receives the shaders.
enum class ShaderPackage : uint8_t { AnyEngine, Godot, Web };

/// The inputs of an export of a whole project.
struct GameExportRequest {
    const Document& document;
    const RenderRequest& renderRequest; ///< The look and the scene to export.
    QDir directory;
    /// Encodes the shaders as files in a directory.
    std::function<std::vector<OutputFile>(ShaderPackage, const QDir&)> encodeShaders;
    /// Renders a request, and encodes the image with the inputs of its passes as files in a directory.
    std::function<std::vector<OutputFile>(const RenderRequest&, const QDir&)> encodeReferenceFrame;
};

/// The files and warnings of an export of a whole project.
struct GameFiles {
    OutputSet output;
    Warnings omissions; ///< One warning for each item of the document that is not exported.
    Warnings warnings;  ///< `omissions`, plus the differences in the target engine's behaviour.
};

/// One export target. The dialogs, `--target` and the project file all list the rows of getExporters().
struct Exporter {
    /// Exports a whole project. `encode` is null if the target cannot.
    struct GameFormat {
        const char* label = "";
        const char* description = "";
        void (*encode)(const GameExportRequest& request, GameFiles& result) = nullptr;
        bool rendersReferenceFrame = false; ///< The export needs a graphics device.
    };
    /// Exports rooms alone. `encode` is null if the target cannot.
    struct RoomFormat {
        const char* label = "";
        const char* description = "";
        /// Names its files or its subdirectory after `stem`, and adds what the format cannot hold to `warnings`.
        std::vector<OutputFile> (*encode)(const Room& room, const RoomMaps& maps, const QDir& directory,
                                          const QString& stem, Warnings& warnings) = nullptr;
        /// Encodes the file that all rooms of a directory share, if there is one.
        OutputFile (*encodeSharedFile)(const QDir& directory) = nullptr;
        bool needsWalkableArea = false; ///< The format derives its baselines from the room's walkable area.
    };

    QString name;
    GameFormat game;
    RoomFormat rooms;
};

std::span<const Exporter> getExporters();
/// Throws if no exporter has `name`.
const Exporter& requireExporter(const QString& name);

/// The exporters that have one of the two formats, as parallel lists.
struct TargetList {
    QStringList names;
    QStringList labels;
    QStringList descriptions;
};

/// `format` is `&Exporter::game` or `&Exporter::rooms`.
template <class Format>
TargetList listTargets(Format Exporter::* format) {
    TargetList targets;
    for (const Exporter& exporter : getExporters()) {
        if (!(exporter.*format).encode)
            continue;
        targets.names << exporter.name;
        targets.labels << QString::fromUtf8((exporter.*format).label);
        targets.descriptions << QString::fromUtf8((exporter.*format).description);
    }
    return targets;
}

/// Encodes a project for the exporter named `target`, which must have a game format.
GameFiles encodeGameFiles(const QString& target, const GameExportRequest& request);

} // namespace cel
