#pragma once

#include "core/io/assets/FieldTable.h"
#include "core/room/Actor.h"

namespace cel {

/// Parses an item of a room file's "actors". The idle actor shows its "parts", regardless of its "animations".
Actor readRoomFileActor(const Json& json, AssetReader& assets);

/// The actor keys that room files and projects share: name, position, depth, scale, mirroring, stops and speed.
void transferActorSettings(FieldTable& table, Actor& actor);

} // namespace cel
