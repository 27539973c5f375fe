#include "core/io/project/FileInfo.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/TextFormatting.h"
#include "core/io/assets/JsonArray.h"
#include "core/io/image/ImageFile.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/project/FileType.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/RoomFile.h"
#include "core/scene/SceneBounds.h"

namespace cel {
namespace {

double roundForInfo(double value) {
    return roundToSignificantDigits(value, 6);
}

Json describeModel(const QString& path) {
    const OpenedDocument opened = openDocument(path);
    const Model& model = *opened.document.scene.objects[0].model;
    const glm::dvec3 size = SceneBounds(opened.document.scene).box.size();
    size_t morphTargetCount = 0;
    for (const Mesh& mesh : model.meshes)
        morphTargetCount += mesh.morphs.size();
    Json info{{"kind", "model"},
              {"triangles", model.countTriangles()},
              {"size", {roundForInfo(size.x), roundForInfo(size.y), roundForInfo(size.z)}},
              {"joints", std::ranges::count_if(model.skeleton.nodes, &Node::isJoint)},
              {"morphTargets", morphTargetCount},
              {"textures", model.images.size()},
              {"nodes", Json::array()},
              {"materials", mapToJsonArray(model.materials, &Material::name)},
              {"clips", Json::array()},
              {"notes", mapToJsonArray(model.warnings, &Diagnostic::toString)}};
    for (const Node& node : model.skeleton.nodes)
        if (!node.isHelper)
            info["nodes"].push_back(node.name);
    for (const AnimationClip& clip : model.clips)
        info["clips"].push_back({{"name", clip.name}, {"seconds", roundForInfo(clip.duration)}});
    return info;
}

Json describeProject(const QString& path) {
    OpenedDocument opened = openDocument(path);
    appendWarnings(opened.warnings, opened.missingModelErrors, path);
    Json info{{"kind", "project"},
              {"objects", Json::array()},
              {"looks", mapToJsonArray(opened.document.looks, &Look::name)},
              {"notes", mapToJsonArray(opened.warnings, &Diagnostic::toString)}};
    for (const SceneObject& object : opened.document.scene.objects)
        info["objects"].push_back({{"name", object.name},
                                   {"model", object.light ? u"(a point light)"_s : object.file},
                                   {"triangles", object.model ? object.model->countTriangles() : 0},
                                   {"clip", object.clip}});
    for (const Sprite& sprite : opened.document.sprites)
        info["sprites"].push_back(
            {{"name", sprite.name}, {"frames", sprite.frameCount()}, {"skins", sprite.skins.size()}});
    for (const Room& room : opened.document.rooms)
        info["rooms"].push_back(
            {{"name", room.name}, {"regions", room.regions.size()}, {"actors", room.actors.size()}});
    return info;
}

Json describeLook(const QString& path) {
    Warnings warnings;
    const Look look = loadLook(path, warnings);
    Json changedKeys = Json::array();
    for (const Param* param : getLookParams())
        if (const Json value = readParam(look, *param); value != readParam(Look(), *param))
            changedKeys.push_back({{"name", param->key}, {"value", value}});
    for (const auto& [key, value] : look.overrides)
        changedKeys.push_back({{"name", key}, {"value", value}});
    return {{"kind", "look"},
            {"name", look.name},
            {"changed", changedKeys},
            {"states", mapToJsonArray(look.states, &LookState::name)},
            {"notes", mapToJsonArray(warnings, &Diagnostic::toString)}};
}

Json describeRoom(const QString& path) {
    Warnings warnings;
    const Room room = loadRoom(path, warnings);
    Json info{{"kind", "room"},
              {"name", room.name},
              {"width", room.size().width()},
              {"height", room.size().height()},
              {"bits", room.depthBits},
              {"regions", Json::array()},
              {"actors", Json::array()},
              {"notes", mapToJsonArray(warnings, &Diagnostic::toString)}};
    for (const Region& region : room.regions) {
        Json& entry = info["regions"].emplace_back(Json{{"name", region.name}});
        if (region.depthSource == Region::DepthSource::Baseline)
            entry["baseline"] = region.baseline.y1();
    }
    for (const Actor& actor : room.actors) {
        Json& entry = info["actors"].emplace_back(Json{{"name", actor.name}});
        entry["position"] = {actor.position.x(), actor.position.y()};
        if (actor.depth)
            entry["depth"] = *actor.depth;
        entry["animations"] = actor.animations.size();
    }
    return info;
}

Json describePalette(const QString& path) {
    const Palette palette = loadPalette(path);
    return {{"kind", "palette"}, {"colors", mapToJsonArray(palette, &Rgb::toHex)}};
}

Json describeImage(const QString& path) {
    const QImage image = loadImage(path);
    Json info{{"kind", "image"}, {"width", image.width()}, {"height", image.height()}};
    if (const Result<Json> palette = tryInvoke([&] { return describePalette(path); }))
        info["colors"] = palette->at("colors");
    return info;
}

} // namespace

Json describeFile(const QString& path) {
    checkReadable(path, limits::modelBytes);
    switch (detectFileType(path)) {
    case FileType::Project:
        return describeProject(path);
    case FileType::Model:
        return describeModel(path);
    case FileType::Look:
        return describeLook(path);
    case FileType::PaletteFile:
        return path.endsWith(u".png"_s, Qt::CaseInsensitive) ? describeImage(path) : describePalette(path);
    case FileType::Room:
        return describeRoom(path);
    case FileType::Unknown:
        break;
    }
    throw makeUnknownFileTypeError(path);
}

} // namespace cel
