#pragma once

#include "core/io/assets/FieldTable.h"
#include "core/room/Room.h"

namespace cel {

/// The field table of a room in a project, with all of its editable data; games receive a room file instead. Reading
/// reloads its linked files; for an unreadable file, it keeps the saved pixels and adds to `warnings`.
void transferRoom(FieldTable& table, Room& room, Warnings& warnings);

/// Loads the built-in sample room.
Room loadSampleRoom();

} // namespace cel
