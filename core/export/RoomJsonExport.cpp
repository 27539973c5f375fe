#include "core/base/NameGeneration.h"
#include "core/export/TargetEncoders.h"
#include "core/export/WalkableAreas.h"
#include "core/io/assets/PointJson.h"
#include "core/io/image/ImageFile.h"
#include "core/io/room/DepthImage.h"
#include "core/io/room/RoomFormat.h"
#include "core/io/sheet/SheetJson.h"
#include "core/room/RoomComposition.h"

#include <QHash>

#include <future>

namespace cel {
namespace {

/// Encodes the actors of one room. Identical part images share one file.
class ActorWriter {
public:
    ActorWriter(const RoomMaps& maps, const QDir& directory, QString stem)
        : m_maps(maps), m_directory(directory), m_stem(std::move(stem)) {}

    Json encodeActor(const Actor& actor) {
        constexpr int maxNameLength = 14; // Leaves space for the room's name in the file name.
        m_prefix = m_stem + u'.' + m_stems.generate(actor.name.left(maxNameLength)) + u'.';
        m_imageCount = 0;
        Json json{{"name", actor.name}, {"position", pointToJson(actor.position)}};
        if (actor.depth)
            json["depth"] = *actor.depth;
        if (actor.scale)
            json["scale"] = *actor.scale;
        json.update({{"mirrored", actor.mirrored}, {"speed", actor.speed}, {"stops", pointsToJson(actor.stops)}});
        const ActorPose idlePose = ActorPose::makeIdle(actor);
        json["parts"] = encodeParts(actor, idlePose);
        json["animation"] = idlePose.animation;
        if (!actor.walkAnimation.isEmpty())
            json["walk"] = actor.findAnimation(actor.walkAnimation).name;
        for (const Animation& animation : actor.animations) {
            Json entry{{"name", animation.name}, {"direction", getTagDirectionNames()[int(animation.direction)]}};
            for (int frame = 0; frame < std::ssize(animation.frames); ++frame) {
                const Json parts = encodeParts(actor, {actor.position, animation.name, frame});
                entry["frames"].push_back({{"duration", animation.frames[frame].duration}, {"parts", parts}});
            }
            json["animations"].push_back(std::move(entry));
        }
        return json;
    }

    std::vector<OutputFile> files;

private:
    Json encodeParts(const Actor& actor, const ActorPose& actorPose) {
        Json parts = Json::array();
        for (const ActorBillboard& billboard : makeBillboards(actor, actorPose, m_maps)) {
            Json& part = parts.emplace_back(Json::object());
            if (billboard.partIndex >= 0)
                part["name"] = actor.parts[billboard.partIndex].name;
            part["image"] = addImageFile(billboard.image);
            part["pivot"] = pointToJson(billboard.transform.pivot);
            if (const int offset =
                    billboard.partIndex < 0 ? actor.depthOffset : actor.parts[billboard.partIndex].depthOffset)
                part["depthOffset"] = offset;
        }
        return parts;
    }

    QString addImageFile(const Raster& image) {
        const QByteArray png = encodePng(image.toImage());
        QString& name = m_fileNamesByPng[png];
        if (name.isEmpty()) {
            name = m_prefix + QString::number(m_imageCount++) + u".png"_s;
            files.emplace_back(m_directory.filePath(name), png);
        }
        return name;
    }

    const RoomMaps& m_maps;
    QDir m_directory;
    QString m_stem;
    FileStemGenerator m_stems;
    QString m_prefix; ///< File name prefix of the current actor's images.
    int m_imageCount = 0;
    QHash<QByteArray, QString> m_fileNamesByPng;
};

/// Returns 8 or 16. A floor's depth image may hold values that exceed the room's bit depth.
int getFloorBitDepth(const Room& room, const Raster& depths) {
    bool needs16Bits = room.depthBits == 16;
    Raster::forEachRun(depths.rect(), [&](QPoint runStart, size_t length) {
        needs16Bits = needs16Bits || std::ranges::any_of(depths.getRun(runStart, length),
                                                         [](Rgba pixel) { return decodeNumber(pixel) > 255; });
    });
    return needs16Bits ? 16 : 8;
}

QByteArray encodeWalkable(const RoomMaps& maps) {
    QImage image = makeWalkableAreaImage(maps);
    for (int y = 0; y < image.height(); ++y)
        for (uchar& area : std::span(image.scanLine(y), size_t(image.width())))
            area = area == 0 ? 0 : uchar(areaToGray(area));
    return encodePng(image);
}

} // namespace

std::vector<OutputFile> encodeRoomJsonFiles(const Room& room, const RoomMaps& maps, const QDir& directory,
                                            const QString& stem, Warnings& /*warnings*/) {
    Json json{{"$schema", QString(roomSchemaName)},
              {"format", QString(roomFormat)},
              {"version", roomVersion},
              {"name", room.name}};
    std::vector<std::pair<QString, std::future<QByteArray>>> images;
    const auto addImage = [&](const char* key, const QString& suffix, const std::function<QByteArray()>& encode) {
        json[key] = images.emplace_back(stem + u'.' + suffix + u".png"_s, std::async(std::launch::async, encode)).first;
    };
    addImage("background", u"background"_s, [&] { return encodePng(maps.image().toImage()); });
    addImage("depthMask", u"depth"_s,
             [&] { return encodeGrayscalePng(maps.mask(), room.size(), room.depthBits, room.maxDepth()); });
    addImage("floorDepth", u"floor"_s, [&] {
        return encodeGrayscalePng(maps.floor().depths(), room.size(), getFloorBitDepth(room, maps.floor().depths()));
    });
    addImage("scaleMap", u"scale"_s, [&] { return encodeGrayscalePng(maps.floor().scales(), room.size(), 16); });
    addImage("walkable", u"walkable"_s, [&] { return encodeWalkable(maps); });
    json["speedFollowsScale"] = room.floor.speedFollowsScale;

    ActorWriter writer(maps, directory, stem);
    json["actors"] = Json::array();
    for (const Actor& actor : room.actors)
        json["actors"].push_back(writer.encodeActor(actor));
    std::vector<OutputFile> files = std::move(writer.files);
    for (auto& [name, png] : images)
        files.emplace_back(directory.filePath(name), png.get());
    files.emplace_back(directory.filePath(stem + roomSuffix), formatJson(json));
    return files;
}

} // namespace cel
