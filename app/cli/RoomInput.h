#pragma once

#include "core/document/Document.h"

namespace cel::cli {

/// Opens a project without loading its models, or opens a room file or an Adventure Game Studio room as a document with
/// one room. Prints any warnings.
Document openRooms(const QString& path);

/// Returns the rooms of `document` with their actors' frames loaded: all rooms if `name` is null, or else the room of
/// that name. `path` is used in error messages.
std::vector<Room> selectRooms(const Document& document, const QString& name, const QString& path);

/// Like selectRooms(), but throws if there are no rooms.
std::vector<Room> requireRooms(const Document& document, const QString& name, const QString& path);

} // namespace cel::cli
