#pragma once

#include "core/base/Json.h"
#include "core/room/Room.h"

namespace cel {

/// Returns whether `path` is a room's JSON file, or the data.xml or a mask of an Adventure Game Studio room.
bool isRoomFile(const QString& path);

/// Imports the room at `path`, or throws Error. The background stays linked to its file; all other images are copied.
Room loadRoom(const QString& path, Warnings& warnings);

/// Imports a room from `json`, the content of the room file at `path`.
Room parseRoomFile(const Json& json, const QString& path, Warnings& warnings);

} // namespace cel
