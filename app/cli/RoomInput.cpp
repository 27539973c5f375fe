#include "app/cli/RoomInput.h"

#include "app/cli/Command.h"
#include "core/base/NameGeneration.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/RoomFile.h"
#include "core/io/room/RoomImport.h"

#include <QScopeGuard>

namespace cel::cli {

Document openRooms(const QString& path) {
    Warnings warnings;
    const auto warningGuard = qScopeGuard([&] { printWarnings(warnings); });
    if (isProjectFile(path))
        return openWithoutModels(path, warnings);
    Document document;
    document.rooms.push_back(loadRoom(path, warnings));
    return document;
}

std::vector<Room> selectRooms(const Document& document, const QString& name, const QString& path) {
    std::vector<Room> rooms;
    QStringList names;
    for (const Room& room : document.rooms) {
        names << room.name;
        if (name.isNull() || room.name == name)
            updateActorFrames(rooms.emplace_back(room), document.sprites);
    }
    if (rooms.empty() && !name.isNull())
        throw Error({u"there is no room named \"%1\""_s.arg(name), suggestName(name, names),
                     path == sampleProjectPath ? QString() : path});
    return rooms;
}

std::vector<Room> requireRooms(const Document& document, const QString& name, const QString& path) {
    std::vector<Room> rooms = selectRooms(document, name, path);
    if (rooms.empty())
        throw Error({u"the project has no rooms"_s, u"Add one in the studio's Room workspace"_s, path});
    return rooms;
}

} // namespace cel::cli
