#pragma once

#include "core/base/Error.h"
#include "core/io/output/OutputPlan.h"
#include "core/room/Room.h"

#include <QDir>

namespace cel {

/// Encodes `room`, whose actors must have their frames loaded, for the Exporter named `target`. Features that `target`
/// cannot represent are reported in `warnings`. Throws if the room exceeds the target's limits, or if an output would
/// overwrite a linked file.
std::vector<OutputFile> encodeRoomFiles(const Room& room, const QString& target, const QDir& directory,
                                        Warnings& warnings);
/// Encodes several `rooms` into one `directory`. File names are unique even if the rooms' names are not.
std::vector<OutputFile> encodeRoomFiles(std::span<const Room> rooms, const QString& target, const QDir& directory,
                                        Warnings& warnings);
/// Returns encodeRoomFiles() as an output set, for rooms that are exported without a game. Exporting the same rooms
/// again gives the same output ID.
OutputSet makeRoomOutput(std::span<const Room> rooms, const QString& target, const QString& directory,
                         Warnings& warnings);

} // namespace cel
