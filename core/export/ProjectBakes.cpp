#include "core/export/ProjectBakes.h"

#include "core/bake/RoomBaking.h"
#include "core/bake/SheetOutput.h"
#include "core/bake/SpriteBaking.h"
#include "core/bake/SpriteRebake.h"
#include "core/base/NameGeneration.h"
#include "core/evaluation/SceneEvaluation.h"
#include "core/export/RoomExport.h"
#include "core/export/SpriteExport.h"
#include "core/io/room/RoomImport.h"
#include "core/scene/ScenePalette.h"

namespace cel {

SheetSettings& ensureSheetSettings(Document& document, const QString& objectName) {
    const auto saved = std::ranges::find(document.sheets, ItemReference(objectName), &SheetSettings::object);
    return saved == document.sheets.end() ? document.sheets.emplace_back(ItemReference(objectName)) : *saved;
}

const SceneObject& findObjectToBake(const Scene& scene, const QString& name) {
    QStringList objectNames;
    const SceneObject* best = nullptr;
    for (const SceneObject& object : scene.objects) {
        if (!object.model)
            continue;
        objectNames << object.name;
        const auto getPriority = [](const SceneObject& candidate) {
            return std::pair(std::ranges::any_of(candidate.model->meshes, &Mesh::isSkinned),
                             !candidate.model->clips.empty());
        };
        if (name.isEmpty() ? !best || getPriority(object) > getPriority(*best) : object.name == name)
            best = &object;
    }
    if (!best && !objectNames.isEmpty())
        throw Error(u"there is no object named \"%1\" with a model"_s.arg(name), suggestName(name, objectNames));
    if (!best)
        throw Error(u"the scene has no model to bake"_s, u"Add a model"_s);
    return *best;
}

SheetSettings getSheetSettings(const Document& document, const QString& objectName) {
    const auto saved = std::ranges::find(document.sheets, ItemReference(objectName), &SheetSettings::object);
    return saved == document.sheets.end() ? SheetSettings{ItemReference(objectName)} : *saved;
}

const Sprite* findBakedSprite(const Document& document, const QString& objectName) {
    const auto match = std::ranges::find_if(document.sprites, [&](const Sprite& sprite) {
        return sprite.model && sprite.model->object.name == objectName;
    });
    return match == document.sprites.end() ? nullptr : &*match;
}

SheetBakeRequest makeSheetBakeRequest(const Document& document, const SceneObject& object) {
    SheetBakeRequest request{object, document.look(), getSheetSettings(document, object.name)};
    if (const Sprite* sprite = findBakedSprite(document, object.name)) {
        request.link = sprite->model;
        request.skinFromSprite = true;
        request.skin = sprite->compositeSkin(findAppliedSkin(*sprite), false);
    }
    return request;
}

QStringList removeMissingClips(SheetBakeRequest& request) {
    const auto isMissing = [&](const QString& name) { return !request.object.model->findClip(name); };
    QStringList missing = request.settings.clips + request.settings.oneShotClips;
    missing.removeIf(std::not_fn(isMissing));
    missing.removeDuplicates();
    if (!std::ranges::all_of(request.settings.clips, isMissing))
        request.settings.clips.removeIf(isMissing);
    request.settings.oneShotClips.removeIf(isMissing);
    return missing;
}

bool hasSavedBakes(const Document& document) {
    const auto isSheetSaved = [](const SheetSettings& sheet) { return !sheet.outputPath.isEmpty(); };
    const auto isSpriteSaved = [](const Sprite& sprite) { return sprite.model || !sprite.exportDirectory.isEmpty(); };
    const auto isRoomSaved = [](const Room& room) { return room.camera || !room.exportDirectory.isEmpty(); };
    return !document.gameExport.directory.isEmpty() || std::ranges::any_of(document.sheets, isSheetSaved) ||
           std::ranges::any_of(document.sprites, isSpriteSaved) || std::ranges::any_of(document.rooms, isRoomSaved);
}

ProjectBakeResult::ProjectBakeResult(Document document, const BakeContext& context) {
    deriveScenePalette(document.look(), document.scene);
    const auto stepCount = double(document.sprites.size() + document.rooms.size() + document.sheets.size());
    double completedSteps = 0;
    const auto makeStepContext = [&] {
        return context.makeSubrange(completedSteps / stepCount, (completedSteps + 1) / stepCount);
    };
    const auto findModelObject = [&](const ItemReference& reference) {
        const SceneObject* object = reference.find(std::as_const(document.scene.objects));
        if (object && object->model)
            return object;
        warnings.push_back({u"the scene has no model named \"%1\", so it was not baked"_s.arg(reference.name)});
        return decltype(object)();
    };
    const auto makeBakeRequest = [&](const SceneObject& object) {
        SheetBakeRequest request = makeSheetBakeRequest(document, object);
        const QString remedy = u"Choose the clips again in the sheet's dialog"_s;
        const QStringList missing = removeMissingClips(request);
        if (!request.settings.clips.isEmpty() && missing.contains(request.settings.clips[0]))
            throw Error({u"none of the clips chosen for \"%1\" exists any more: %2"_s.arg(
                             object.name, request.settings.clips.join(u", "_s)),
                         remedy, object.file});
        for (const QString& name : missing)
            warnings.push_back(
                {u"there is no clip named \"%1\" any more, so it was not baked"_s.arg(name), remedy, object.file});
        return request;
    };

    for (const Sprite& sprite : document.sprites) {
        if (const SceneObject* object = sprite.model ? findModelObject(sprite.model->object) : nullptr;
            object && findBakedSprite(document, object->name) == &sprite)
            sprites.push_back(bakeSprite(makeBakeRequest(*object), makeStepContext()));
        ++completedSteps;
    }
    EvaluationCache cache;
    const auto missingObject = std::ranges::find_if(document.scene.objects, [](const SceneObject& candidate) {
        return candidate.visible && candidate.isMissing();
    });
    for (const Room& room : document.rooms) {
        if (room.camera && missingObject != document.scene.objects.end())
            warnings.push_back({u"the model of \"%1\" is missing, so the room \"%2\" was not baked"_s.arg(
                                    missingObject->name, room.name),
                                u"Relink it, or remove the object"_s});
        else if (room.camera)
            rooms
                .emplace_back(bakeRoom(evaluateScene(document, 0, {}, &cache).scene, document.look(), *room.camera,
                                       getBakedSize(room), makeStepContext()))
                .name = room.name;
        ++completedSteps;
    }
    applyTo(document);

    for (const SheetSettings& sheet : document.sheets) {
        if (const SceneObject* object = sheet.outputPath.isEmpty() ? nullptr : findModelObject(sheet.object)) {
            SheetBakeRequest request = makeBakeRequest(*object);
            loadPreviousBake(request, sheet.outputPath);
            outputs.push_back(
                makeSheetOutput(sheet.outputPath, bakeSheet(request, sheet.outputPath, makeStepContext()).files));
        }
        ++completedSteps;
    }
    for (const Sprite& sprite : document.sprites)
        if (!sprite.exportDirectory.isEmpty())
            outputs.push_back(makeSpriteOutput(sprite, sprite.exportDirectory, sprite.exportOptions));
    std::map<std::pair<QString, QString>, std::vector<Room>> roomsByDestination; // Grouped for unique file names.
    for (Room& room : document.rooms) {
        updateActorFrames(room, document.sprites);
        if (!room.exportDirectory.isEmpty())
            roomsByDestination[{room.exportDirectory, room.exportTarget}].push_back(room);
    }
    for (const auto& [destination, roomGroup] : roomsByDestination)
        outputs.push_back(makeRoomOutput(roomGroup, destination.second, destination.first, conversionWarnings));
}

void ProjectBakeResult::applyTo(Document& document) const {
    for (const Sprite& baked : sprites) {
        const SceneObject* object = baked.model ? baked.model->object.find(document.scene.objects) : nullptr;
        if (Sprite* sprite = object ? findBakedSprite(document, object->name) : nullptr)
            mergeRebakedSprite(*sprite, baked);
    }
    for (const Room& baked : rooms)
        if (const auto room = std::ranges::find(document.rooms, baked.name, &Room::name); room != document.rooms.end())
            mergeRebakedRoom(*room, baked);
}

} // namespace cel
