#pragma once

#include "core/base/Error.h"

namespace cel {

/// The type of an input file.
enum class FileType : uint8_t { Project, Model, Look, PaletteFile, Room, Unknown };

/// Detects the type of `path`: a room by isRoomFile(), other types by extension. A JSON file is a palette if it has
/// "colors" and no "format", and otherwise a look.
FileType detectFileType(const QString& path);

/// Returns the Error for a file whose type is Unknown.
Error makeUnknownFileTypeError(const QString& path);

} // namespace cel
