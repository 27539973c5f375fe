#include "core/io/room/RoomFile.h"

#include "core/base/Files.h"
#include "core/base/JsonFile.h"
#include "core/base/JsonKeys.h"
#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/io/room/AgsRoom.h"
#include "core/io/room/RoomFileActor.h"
#include "core/io/room/RoomFormat.h"
#include "core/io/room/RoomImport.h"
#include "core/room/FloorFitting.h"

#include <QFileInfo>

namespace cel {
namespace {

void readDepthMask(const QString& path, Room& room) {
    const DepthImage mask = DepthImage::load(path, room.size());
    room.depthBits = mask.bits;
    // The default floor's depth range equals the row count, which may exceed the range of an 8-bit mask.
    if (const int rowCount = room.size().height(); rowCount >= room.maxDepth())
        room.floor.farDepthReference.depth = room.floor.farDepthReference.depth * (room.maxDepth() - 1) / rowCount;
    Region region = room.makeEmptyRegion(u"Depth mask"_s);
    region.raster.pixels = mask.copyWithoutMaxDepth();
    region.depthSource = Region::DepthSource::Painted;
    addRegion(room, std::move(region));
}

void readScaleMap(const QString& path, Room& room) {
    const DepthImage scales = DepthImage::load(path, room.size());
    if (scales.bits != 16)
        throw Error({u"the scale map has 8 bits"_s, u"Save it as 16-bit grey, with 1000 for full size"_s, path});
    setFloorScales(room, scales.values);
}

void readWalkableMask(const QString& path, Room& room) {
    const DepthImage image = DepthImage::load(path, room.size());
    convertPixels(image.values, room.walkable.raster.pixels, [&](Rgba pixel, int) {
        const int gray = std::max(decodeNumber(pixel) >> (image.bits - 8), 1);
        return decodeNumber(pixel) == 0 ? Rgba() : encodeNumber(grayToArea(gray));
    });
}

Room readRoom(const Json& json, const QString& path) {
    AssetReader assets(path);
    QString name = QFileInfo(path).baseName();
    readMember(json, "name", [&](const Json& value) { name = asText(value); });
    Room room;
    requireMember(json, "background", [&](const Json& value) {
        room = Room::fromBackground(loadBackground(assets.resolvePath(value)), name);
    });
    room.depthBits = 16; // Without a mask, use the full depth range.
    readMember(json, "depthMask", [&](const Json& value) { readDepthMask(assets.resolvePath(value), room); });
    readMember(json, "floorDepth", [&](const Json& value) {
        setFloorDepths(room, DepthImage::load(assets.resolvePath(value), room.size()).values);
    });
    readMember(json, "scaleMap", [&](const Json& value) { readScaleMap(assets.resolvePath(value), room); });
    readMember(json, "walkable", [&](const Json& value) { readWalkableMask(assets.resolvePath(value), room); });
    readMember(json, "speedFollowsScale", [&](const Json& value) { room.floor.speedFollowsScale = asBool(value); });
    UniqueNameGenerator names;
    readMember(json, "actors", [&](const Json& list) {
        readItems(asList(list, 0, limits::actors), [&](const Json& item) {
            Actor actor = readRoomFileActor(item, assets);
            if (!actor.depth && !json.contains("floorDepth"))
                throw Error(u"the actor has no \"depth\", and the room no \"floorDepth\" to take one from"_s,
                            u"Add one of them"_s);
            actor.name = names.generate(actor.name);
            room.actors.push_back(std::move(actor));
        });
    });
    return room;
}

bool isJsonPath(const QString& path) {
    return path.endsWith(u".json", Qt::CaseInsensitive);
}

} // namespace

Room parseRoomFile(const Json& json, const QString& path, Warnings& warnings) {
    static const JsonKeys keys{
        {"", "$schema format version name background depthMask floorDepth scaleMap walkable speedFollowsScale "
             "actors:Actor"},
        {"Actor", "name position depth scale mirrored speed stops parts:Part animation walk animations:Animation"},
        {"Part", "name image pivot depthOffset"},
        {"Animation", "name direction frames:Frame"},
        {"Frame", "duration parts:Part"}};
    checkFormat(json, roomFormat, roomVersion);
    warnAboutUnknownKeys(json, keys, warnings);
    Room room;
    reportMisspellings(warnings, [&] { room = readRoom(json, path); });
    return room;
}

bool isRoomFile(const QString& path) {
    if (!isJsonPath(path))
        return isAgsRoom(path);
    if (path.endsWith(roomSuffix, Qt::CaseInsensitive))
        return true;
    const Json json = tryInvoke([&] { return loadJson(path); }).value_or(Json());
    return json.contains("format") && json.at("format") == Json(QString(roomFormat));
}

Room loadRoom(const QString& path, Warnings& warnings) {
    checkReadable(path, limits::imageBytes);
    if (!isJsonPath(path) && !hasAgsFileName(path))
        throw Error({u"this is not a room file"_s,
                     u"Specify a room's JSON, or the data.xml or walkbehinds.png of an Adventure Game Studio room"_s,
                     path});
    Warnings fileWarnings;
    Room room = withErrorFile(path, [&] {
        return isJsonPath(path) ? parseRoomFile(loadJson(path), path, fileWarnings) : readAgsRoom(path, fileWarnings);
    });
    appendWarnings(warnings, fileWarnings, path);
    return room;
}

} // namespace cel
