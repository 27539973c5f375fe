#include "core/io/project/RoomFields.h"

#include "core/base/JsonFile.h"
#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/document/SheetSettings.h"
#include "core/export/Exporter.h"
#include "core/io/project/SpriteFields.h"
#include "core/io/room/RoomFileActor.h"
#include "core/io/room/RoomFormat.h"
#include "core/io/room/RoomImport.h"

namespace cel {
namespace {

void transferRoomImage(FieldTable& table, const char* key, Raster& image, const Room& room) {
    table.sparse(key, image, codecs::raster());
    table.validate(key, [&] { checkRoomSize(image.size(), room.size(), u"image"_s); });
}

void transferShape(FieldTable& table, Region& region, const Room& room) {
    LinkedRaster& raster = region.raster;
    const bool isWritten = table.isWriting() && (!raster.pixels.isBlank() || !raster.original.size().isEmpty());
    transferLinkedRaster(table, "painting", raster, isWritten);
    table.validate("painting", [&] { checkRoomSize(raster.pixels.size(), room.size(), u"painting"_s); });
    table.list("polygons", region.polygons, {}, [](FieldTable& item, Polygon& polygon) {
        item.required("points", polygon.points, codecs::polygon());
        item.optional("hole", polygon.isHole, codecs::boolean());
    });
}

void transferRegion(FieldTable& table, Region& region, const Room& room) {
    if (table.isReading()) {
        region = room.makeEmptyRegion({});
        region.autoBaseline = false;
    }
    table.required("name", region.name, codecs::text());
    table.validate("name", [&] { region.name = makeUniqueName(room.regions, region.name); });
    table.optional("depthFrom", region.depthSource,
                   codecs::choice<Region::DepthSource>(u"baseline number ramp painted"_s.split(u' ')));
    table.optional("depth", region.depth, codecs::integer(0, maxRoomDepth));
    table.optional("baseline", region.baseline, codecs::line());
    table.optional("keepsBaselineAtFoot", region.autoBaseline, codecs::boolean());
    table.object("ramp", [&](FieldTable& ramp) {
        ramp.required("line", region.ramp.line, codecs::line());
        ramp.required("from", region.ramp.from, codecs::integer(0, maxRoomDepth));
        ramp.required("to", region.ramp.to, codecs::integer(0, maxRoomDepth));
    });
    table.optional("area", region.areaNumber, codecs::integer(0, 255));
    table.optional("reading", region.sourceType,
                   codecs::choice<Region::SourceType>(u"cutOut depths scene"_s.split(u' ')));
    transferShape(table, region, room);
    transferRoomImage(table, "art", region.cutOutImage, room);
}

void transferFloorDepths(FieldTable& table, Room& room) {
    for (const auto& [key, reference] :
         {std::pair("far", &room.floor.farDepthReference), {"near", &room.floor.nearDepthReference}}) {
        table.requireKey(key);
        table.object(key, [&](FieldTable& entry) {
            entry.required("row", reference->row, codecs::integer(-maxRoomCoordinate, maxRoomCoordinate));
            entry.required("depth", reference->depth, codecs::integer(0, maxRoomDepth));
        });
    }
    transferRoomImage(table, "image", room.floor.depthImage, room);
}

void transferFloorScales(FieldTable& table, Room& room) {
    for (const auto& [key, reference] :
         {std::pair("far", &room.floor.farScaleReference), {"near", &room.floor.nearScaleReference}}) {
        table.requireKey(key);
        table.object(key, [&](FieldTable& entry) {
            entry.required("position", reference->position, codecs::point());
            entry.required("scale", reference->scale, codecs::number(minActorScale, maxActorScale));
        });
    }
    table.optional("speedFollowsScale", room.floor.speedFollowsScale, codecs::boolean());
    transferRoomImage(table, "image", room.floor.scaleImage, room);
}

void transferRoomCamera(FieldTable& table, RoomCamera& camera) {
    table.required("yaw", camera.yaw, codecs::number(-720, 720));
    table.required("pitch", camera.pitch, codecs::number(-90, 90));
    table.required("pixelsPerUnit", camera.pixelsPerUnit, codecs::number(1e-12, 1e12));
    table.required("centre", camera.center, codecs::vector<glm::dvec3>(codecs::number(-1e15, 1e15)));
    table.required("nearest", camera.nearDistance, codecs::number(-1e15, 1e15));
    table.required("farthest", camera.farDistance, codecs::number(-1e15, 1e15));
    table.optional("fieldOfView", camera.fieldOfView, codecs::number(0, 179));
    table.optional("actorScale", camera.actorScale, codecs::number(1e-12, 1e12));
    table.optional("samples", camera.samplesPerSide, codecs::integer(0, maxSamplesPerSide));
    table.optional("stretch", camera.horizontalStretch, codecs::number(1e-12, 1e12));
}

void transferActorSource(FieldTable& table, ImageSource& source) {
    table.sparse("file", source.file, codecs::path());
    table.sparse("cell", source.cellSize, codecs::size(limits::imageSide));
}

void transferActorPart(FieldTable& table, ActorPart& part) {
    table.required("name", part.name, codecs::text());
    table.required("animation", part.animation, codecs::text());
    table.optional("frame", part.frame, codecs::integer(0, limits::frames));
    table.optional("depthOffset", part.depthOffset, codecs::integer(-maxRoomDepth, maxRoomDepth));
    table.optional("image", part.image, codecs::raster(), part.lasso.isEmpty());
    table.optional("pivot", part.pivot, codecs::point(), part.lasso.isEmpty());
    if (part.image.size().isEmpty())
        table.requireKey("lasso");
    if (part.image.size().isEmpty() || !table.isReading())
        table.sparse("lasso", part.lasso, codecs::polygon());
}

/// "animations" is optional if "file" is present.
void transferActor(FieldTable& table, Actor& actor) {
    const bool loadsFrames =
        table.isReading() && !table.input().contains("animations") && table.input().contains("file");
    if (loadsFrames) { // First, because the file provides the defaults of the other fields.
        transferActorSource(table, actor.source);
        actor = createActor(SpriteInput::load(actor.source.file, actor.source.cellSize, ImageContent::Color));
    }
    transferActorSettings(table, actor);
    table.optional("pivot", actor.pivot, codecs::point());
    table.optional("depthOffset", actor.depthOffset, codecs::integer(-maxRoomDepth, maxRoomDepth));
    table.optional("animation", actor.idleAnimation, codecs::text());
    table.optional("walk", actor.walkAnimation, codecs::text());
    table.nullable("anchor", actor.anchor, codecs::point());
    if (!loadsFrames)
        transferActorSource(table, actor.source);
    table.optional("sprite", actor.sprite, codecs::reference(), bool(actor.sprite));
    table.optional("skin", actor.skin, codecs::reference(), bool(actor.sprite));
    table.list("parts", actor.parts, {}, transferActorPart);
    if (QSize frameSize; !loadsFrames)
        table.list("animations", actor.animations, {1, limits::frames},
                   [&](FieldTable& item, Animation& animation) { transferAnimation(item, animation, frameSize); });
}

void reloadLinkedFiles(Room& room, Warnings& warnings) {
    for (const ImageSource& source : room.getLinkedFiles())
        if (const Result<void> result = tryInvoke([&] { RoomReloader(source, {&room, 1}).applyTo(room); }); !result)
            warnings.push_back(makeReloadWarning(result.error(), source.file, u"the room keeps its saved pixels"_s));
}

} // namespace

void transferRoom(FieldTable& table, Room& room, Warnings& warnings) {
    table.required("name", room.name, codecs::text());
    std::optional<int> depthBits = table.isWriting() ? std::optional(room.depthBits) : std::nullopt;
    table.nullable("bits", depthBits, codecs::integer(8, 16));
    table.validate("bits", [&] {
        if (depthBits != 8 && depthBits != 16)
            throw makeWrongValueError(table.input().at("bits"), u"8 or 16"_s);
    });
    transferLinkedRaster(table, "background", room.background);
    if (table.isReading()) { // The background's size gives the defaults of the other fields.
        room = Room::fromBackground(room.background, room.name);
        room.depthBits = depthBits.value_or(room.depthBits);
    }
    table.object("floor", [&](FieldTable& floor) { transferFloorDepths(floor, room); });
    table.object("figures", [&](FieldTable& floor) { transferFloorScales(floor, room); });
    table.nullableObject("view", room.camera, transferRoomCamera);
    const auto exportRows = [&](FieldTable& options) {
        options.required("folder", room.exportDirectory, codecs::path());
        options.optional("target", room.exportTarget, codecs::oneOf(listTargets(&Exporter::rooms).names));
    };
    table.object("export", exportRows, !room.exportDirectory.isEmpty());
    table.object("guides", [&](FieldTable& guides) {
        guides.nullable("vanishingPoint", room.guides.vanishingPoint, codecs::point());
        guides.sparse("lines", room.guides.lines, codecs::list<std::vector<QLine>>(codecs::line(), 0, 2));
    });
    table.object("walkable", [&](FieldTable& walkable) {
        transferShape(walkable, room.walkable, room);
        walkable.optional("area", room.walkable.depth, codecs::integer(1, 255));
    });
    table.list("regions", room.regions, {0, limits::regions},
               [&](FieldTable& item, Region& region) { transferRegion(item, region, room); });
    table.list("actors", room.actors, {0, limits::actors}, transferActor);
    if (table.isReading())
        reloadLinkedFiles(room, warnings);
}

Room loadSampleRoom() {
    const QString path = u":/samples/room/dining.json"_s;
    AssetReader assets(path);
    Warnings warnings;
    Room room;
    FieldTable::read(loadJson(path), &assets, [&](FieldTable& table) { transferRoom(table, room, warnings); });
    for (Actor& actor : room.actors)
        actor.source = {};
    return room;
}

} // namespace cel
