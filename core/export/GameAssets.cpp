#include "core/export/GameAssets.h"

#include "core/base/NameGeneration.h"
#include "core/evaluation/PosedScene.h"
#include "core/evaluation/SceneEvaluation.h"
#include "core/export/GlbModel.h"
#include "core/export/LookExport.h"
#include "core/export/ProjectBakes.h"
#include "core/export/RoomExport.h"
#include "core/export/SheetSchema.h"
#include "core/export/SpriteExport.h"
#include "core/image/PixelRange.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/room/RoomImport.h"
#include "core/io/sheet/SheetJson.h"
#include "core/paint/PixelOperator.h"

#include "core/scene/FreeStandingCopies.h"
#include "core/scene/ScenePalette.h"
#include <glm/gtc/type_ptr.hpp>

namespace cel {
namespace {

Json toJson(glm::dvec3 v) {
    return Json::array({v.x, v.y, v.z});
}

/// Accumulates the files of a game export. The functions that return Json return an entry of its index.
class GameAssetCollector {
public:
    GameAssetCollector(const QDir& directory, Warnings& warnings) : m_directory(directory), m_warnings(warnings) {}

    void addFiles(const std::vector<OutputFile>& newFiles) {
        for (const OutputFile& file : newFiles) {
            const auto [existing, isNew] = m_bytesByPath.try_emplace(file.path.toCaseFolded(), file.bytes);
            if (isNew)
                files.push_back(file);
            else if (existing->second != file.bytes) // Looks share their schema.
                throw Error({u"two different assets would be written to this file"_s,
                             u"Rename the look, the room or the image that it is named for"_s, file.path});
        }
    }

    Json addLook(const RenderRequest& request) {
        const QString path = m_directory.filePath(m_lookStems.generate(request.look.name));
        const QString palettePath = path + u".palette.png";
        addFiles({{palettePath, encodePalette(request.look.palette.colors, palettePath)}});
        addFiles(encodeLookFiles(request, path + lookSuffix, true));
        return {{"name", request.look.name},
                {"file", getRelativePath(path + lookSuffix)},
                {"palette", getRelativePath(palettePath)},
                {"anchor", toJson(Camera(request.look, *request.sceneBounds, request.size).anchor)}};
    }

    Json addScene(const RenderRequest& request, const Document& document) {
        const SceneBounds& bounds = *request.sceneBounds;
        Json scene{{"size", {request.size.width(), request.size.height()}},
                   {"bounds",
                    {{"min", toJson(bounds.box.min - bounds.margin)}, {"max", toJson(bounds.box.max + bounds.margin)}}},
                   {"ground", request.scene.hasGround ? Json(bounds.groundLevel) : Json()},
                   {"floor", bounds.groundLevel},
                   {"objects", Json::array()},
                   {"lights", Json::array()}};
        const Camera camera(request.look, bounds, request.size);
        const auto copies =
            findFreeStandingCopies(getParamValue<bool>(request.look, "pixel.snapCopies") ? request.scene : Scene());
        for (SceneObject object : request.scene.objects) {
            if (copies.contains({object.name, -1}))
                object.position += camera.computeSnapOffset(object.position);
            if (object.isMissing() && object.visible)
                m_warnings.push_back(
                    {u"its model is missing, so it is left out"_s, u"Relink it"_s, object.file, object.name});
            if (const glm::mat4 transform = object.getWorldTransform(); object.model && object.visible)
                scene["objects"].push_back(
                    {{"name", object.name},
                     {"model", addModel(object, findBakedSprite(document, object.name))},
                     {"transform", std::vector(glm::value_ptr(transform), glm::value_ptr(transform) + 16)},
                     {"clip", object.getCurrentClip() ? object.getCurrentClip()->name : QString()}});
        }
        for (const LightInstance& light : PosedScene(request).pointLights)
            scene["lights"].push_back({{"position", toJson(light.position)},
                                       {"color", Rgb::fromNormalized(light.color).toHex()},
                                       {"range", light.range},
                                       {"brightness", light.brightness}});
        return scene;
    }

    /// Returns the sprite's index entry, or null if `sprite` cannot be exported.
    Json addSprite(Sprite sprite) {
        const QString name = std::exchange(sprite.name, m_spriteStems.generate(sprite.name));
        const QDir directory = m_directory.filePath(u"sprites"_s);
        const auto spriteFiles =
            tryInvoke([&] { return encodeSpriteFiles(sprite, directory, {.withLayers = false, .colored = false}); });
        if (!spriteFiles) {
            m_warnings.push_back({spriteFiles.error().cause + u", so the sprite is left out",
                                  spriteFiles.error().remedy, spriteFiles.error().file, name});
            return {};
        }
        addFiles(*spriteFiles);
        const SpritePaths paths(sprite, directory);
        Json json{{"name", name},
                  {"sheet", getRelativePath(getSheetJsonPath(paths.getPath(u"lookup"_s)))},
                  {"skins", Json::array()},
                  {"layers", Json::array()}};
        for (size_t i = 0; const SkinImage& skin : sprite.skins)
            json["skins"].push_back({{"name", skin.name}, {"image", getRelativePath(paths.getSkinPath(i++))}});
        for (size_t i = 0; const SkinImage& layer : sprite.layers)
            json["layers"].push_back({{"name", layer.name},
                                      {"image", getRelativePath(paths.getLayerPath(i++))},
                                      {"visible", layer.visible && !layer.isMud}});
        json["mud"] = {
            {"color", sprite.mud.color.toHex()}, {"amount", sprite.mud.amount}, {"height", sprite.mud.height}};
        return json;
    }

    Json addRooms(const Document& document) {
        std::vector<Room> rooms = document.rooms;
        for (Room& room : rooms)
            updateActorFrames(room, document.sprites);
        const std::vector<OutputFile> roomFiles = encodeRoomFiles(rooms, u"json"_s, m_directory, m_warnings);
        addFiles(roomFiles);
        Json list = Json::array();
        for (const OutputFile& file : roomFiles)
            if (file.path.endsWith(u".room.json"))
                list.push_back({{"name", rooms.at(list.size()).name}, {"file", getRelativePath(file.path)}});
        return list;
    }

    std::vector<OutputFile> files;

private:
    [[nodiscard]] QString getRelativePath(const QString& path) const { return m_directory.relativeFilePath(path); }

    /// Returns the relative path of the object's GLB file. Objects with equal model, hidden nodes and skin share one
    /// file.
    QString addModel(const SceneObject& object, const Sprite* sprite) {
        SceneObject cacheKey{.model = object.model, .hiddenNodes = object.hiddenNodes, .skin = object.skin};
        if (Raster& skin = cacheKey.skin; sprite && sprite->model) // A material has only one colour texture.
            for (const QPoint texel : PixelRange(skin.rect()))
                skin.setPixel(texel, blendOver(skin.getPixel(texel), sprite->model->modelColors.getPixel(texel)));
        const auto existing = std::ranges::find(m_models, cacheKey, &decltype(m_models)::value_type::first);
        if (existing != m_models.end())
            return existing->second;
        const QString name = u"scene/%1.glb"_s.arg(m_modelStems.generate(object.name));
        addFiles({{m_directory.filePath(name), encodeGlb(cacheKey)}});
        return m_models.emplace_back(cacheKey, name).second;
    }

    QDir m_directory;
    Warnings& m_warnings;
    std::map<QString, QByteArray> m_bytesByPath;
    FileStemGenerator m_lookStems;
    FileStemGenerator m_spriteStems;
    FileStemGenerator m_modelStems;
    std::vector<std::pair<SceneObject, QString>> m_models;
};

} // namespace

RenderRequest makeGameRequest(const Document& document) {
    return evaluateScene(document, 0, {.viewportSize = document.gameExport.size});
}

std::vector<OutputFile> encodeGameAssets(const Document& document, const RenderRequest& request, const QDir& directory,
                                         Warnings& warnings) {
    GameAssetCollector collector(directory, warnings);
    Json index{{"format", "celsmith.export"}, {"version", 1}, {"looks", Json::array()}, {"sprites", Json::array()}};
    index["scene"] = collector.addScene(request, document);
    for (const Sprite& sprite : document.sprites)
        if (const Json entry = collector.addSprite(sprite); !entry.is_null())
            index["sprites"].push_back(entry);
    index["rooms"] = collector.addRooms(document);
    index["looks"].push_back(collector.addLook(request));
    RenderRequest lookRequest = request;
    for (const Look& look : document.looks) {
        lookRequest.look = look;
        deriveScenePalette(lookRequest.look, request.scene);
        if (&look != &document.look() && look.name != request.look.name)
            index["looks"].push_back(collector.addLook(lookRequest));
    }
    collector.addFiles({{directory.filePath(u"sheet.schema.json"_s), formatJson(makeSheetSchema())}});
    collector.addFiles({{directory.filePath(u"index.json"_s), formatJson(index)}});
    return std::move(collector.files);
}

} // namespace cel
