#pragma once

#include "core/export/Exporter.h"
#include "core/room/RoomMaps.h"

/// The functions that the rows of getExporters() name. Exporter documents their parameters.
namespace cel {

inline constexpr QLatin1StringView roomSchemaName("room.schema.json");

void encodeAnyEngineGame(const GameExportRequest& request, GameFiles& result);
void encodeGodotGame(const GameExportRequest& request, GameFiles& result);
void encodeWebGame(const GameExportRequest& request, GameFiles& result);

/// Encodes the JSON Schema of a room file.
OutputFile encodeRoomSchema(const QDir& directory);
/// Encodes the room's JSON file and its images. Each file name starts with `stem` and a dot.
std::vector<OutputFile> encodeRoomJsonFiles(const Room& room, const RoomMaps& maps, const QDir& directory,
                                            const QString& stem, Warnings& warnings);
/// Encodes `room` for Adventure Game Studio, in the subdirectory `stem`.
std::vector<OutputFile> encodeAgsFiles(const Room& room, const RoomMaps& maps, const QDir& parentDirectory,
                                       const QString& stem, Warnings& warnings);
/// Encodes `room` as cut-out props for Popochiu and Escoria, in the subdirectory `stem`.
std::vector<OutputFile> encodeCutOutFiles(const Room& room, const RoomMaps& maps, const QDir& parentDirectory,
                                          const QString& stem, Warnings& warnings);

} // namespace cel
