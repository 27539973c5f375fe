#include "core/io/project/FileType.h"

#include "core/base/JsonFile.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/RoomFile.h"

#include <QFileInfo>

namespace cel {

FileType detectFileType(const QString& path) {
    if (isProjectFile(path))
        return FileType::Project;
    if (isModelFile(path))
        return FileType::Model;
    if (isRoomFile(path))
        return FileType::Room;
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"json") {
        const Json json = tryInvoke([&] { return loadJson(path); }).value_or(Json());
        return json.contains("colors") && !json.contains("format") ? FileType::PaletteFile : FileType::Look;
    }
    return listPaletteExtensions().contains(extension) ? FileType::PaletteFile : FileType::Unknown;
}

Error makeUnknownFileTypeError(const QString& path) {
    return Error({u"Celsmith does not read this kind of file"_s,
                  u"It reads projects, looks, rooms, models (.%1) and palettes (.%2)"_s.arg(
                      getModelExtensions().join(u", ."_s), listPaletteExtensions().join(u", ."_s)),
                  path});
}

} // namespace cel
