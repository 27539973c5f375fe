#pragma once

#include "core/base/Error.h"
#include "core/room/Room.h"

#include <QStringList>

/// An Adventure Game Studio room is a directory, identified by the path of its XML file or of one of its masks.
namespace cel {

/// Returns whether `path` is named like an AGS room's XML file or mask, without accessing the disk.
bool hasAgsFileName(const QString& path);
/// Returns whether `path` has an AGS file name, and its directory has a data.xml or a background.
bool isAgsRoom(const QString& path);
/// Returns the paths of the existing files that readAgsRoom() imports for `path`.
QStringList listAgsRoomFiles(const QString& path);

/// Imports the AGS room that `path` identifies, or throws Error. Skipped content is reported in `warnings`.
Room readAgsRoom(const QString& path, Warnings& warnings);

} // namespace cel
