#include "core/export/RoomExport.h"

#include "core/base/NameGeneration.h"
#include "core/export/Exporter.h"
#include "core/export/LinkedFiles.h"
#include "core/room/RoomMaps.h"

namespace cel {

std::vector<OutputFile> encodeRoomFiles(const Room& room, const QString& target, const QDir& directory,
                                        Warnings& warnings) {
    return encodeRoomFiles({&room, 1}, target, directory, warnings);
}

std::vector<OutputFile> encodeRoomFiles(std::span<const Room> rooms, const QString& target, const QDir& directory,
                                        Warnings& warnings) {
    std::vector<OutputFile> files;
    const Exporter::RoomFormat& format = requireExporter(target).rooms;
    if (format.encodeSharedFile && !rooms.empty())
        files.push_back(format.encodeSharedFile(directory));
    FileStemGenerator stems;
    for (const Room& room : rooms) {
        Warnings roomWarnings;
        withErrorLocation(room.name, [&] {
            files.append_range(format.encode(room, RoomMaps(room), directory, stems.generate(room.name), roomWarnings));
        });
        for (const Diagnostic& warning : roomWarnings)
            warnings.emplace_back(warning).location = room.name;
    }
    for (const Room& room : rooms)
        checkLinkedFileConflicts(files, room.getLinkedFiles(), u"room"_s);
    return files;
}

OutputSet makeRoomOutput(std::span<const Room> rooms, const QString& target, const QString& directory,
                         Warnings& warnings) {
    QString id = u"rooms:"_s + target;
    for (const Room& room : rooms)
        id += u':' + sanitizeFileName(room.name);
    std::vector<OutputFile> files = encodeRoomFiles(rooms, target, directory, warnings);
    return {QFileInfo(directory).absoluteFilePath(), id, std::move(files)};
}

} // namespace cel
