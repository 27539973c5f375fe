#include "core/io/project/DocumentFields.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/export/Exporter.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/project/RoomFields.h"
#include "core/io/project/SpriteFields.h"
#include "core/look/LookEdits.h"

namespace cel {
namespace {

/// Returns the codec of a position, rotation or scale: three numbers, each within ±1e9.
Codec<glm::dvec3> makeVectorCodec() {
    return codecs::vector<glm::dvec3>(codecs::number(-1e9, 1e9));
}

void transferSceneLight(FieldTable& table, SceneLight& light) {
    table.optional("color", light.color, codecs::color());
    table.optional("range", light.range, codecs::number(0.001, 1e6));
    table.optional("brightness", light.brightness, codecs::number(0, 1));
}

void transferSceneObject(FieldTable& table, SceneObject& object) {
    table.optional("name", object.name, codecs::text());
    table.nullableObject("light", object.light, transferSceneLight);
    const bool isModel = !object.light;
    if (isModel || !table.isReading())
        table.optional("model", object.file, codecs::path(), isModel);
    if (isModel)
        table.requireKey("model");
    table.optional("position", object.position, makeVectorCodec());
    table.optional("rotation", object.rotation, makeVectorCodec(), isModel);
    table.optional("scale", object.scale, makeVectorCodec(), isModel);
    table.optional("visible", object.visible, codecs::boolean());
    table.optional("hidden", object.hiddenNodes, codecs::list<std::set<QString>>(codecs::text()), isModel);
    table.optional("clip", object.clip, codecs::text(), isModel);
    if (table.isReading() && !table.input().contains("name"))
        object.name = isModel ? QFileInfo(object.file).baseName() : u"Light"_s;
}

/// Models are referenced by path and are not loaded. Object names become unique.
void transferScene(FieldTable& table, Scene& scene) {
    table.optional("ground", scene.hasGround, codecs::boolean());
    table.list("objects", scene.objects, {.writesEmpty = true}, transferSceneObject);
    if (UniqueNameGenerator names; table.isReading())
        for (SceneObject& object : scene.objects)
            object.name = names.generate(object.name);
}

void transferEdgeConstraint(FieldTable& table, EdgeConstraint& constraint) {
    table.required("keep", constraint.keep, codecs::boolean());
    table.required("radius", constraint.radius, codecs::number(0, 1e9));
    table.required("points", constraint.points, codecs::list<std::vector<glm::dvec3>>(makeVectorCodec(), 1));
}

void transferSheetSettings(FieldTable& table, SheetSettings& settings) {
    table.required("object", settings.object, codecs::reference());
    table.optional("clips", settings.clips, codecs::list<QStringList>(codecs::text()));
    table.optional("oneShots", settings.oneShotClips, codecs::list<QStringList>(codecs::text()));
    table.optional("cell", settings.cellSize, codecs::size(maxCellSide));
    table.optional("pixelsPerUnit", settings.pixelsPerUnit, codecs::number(0, 1e9));
    table.optional("directions", settings.directionCount, codecs::integer(1, maxDirections));
    table.optional("fps", settings.fps, codecs::integer(1, maxSheetFps));
    table.optional("samples", settings.samplesPerSide, codecs::integer(0, maxSamplesPerSide));
    table.optional("padding", settings.layout.padding, codecs::integer(0, maxSheetSpacing));
    table.optional("extrusion", settings.layout.extrusion, codecs::integer(0, maxSheetSpacing));
    table.optional("columns", settings.layout.columns, codecs::integer(0, limits::imageSide));
    table.optional("pageSide", settings.layout.pageSide, codecs::integer(16, limits::imageSide));
    table.optional("inPlace", settings.inPlace, codecs::boolean());
    table.optional("cleanUp", settings.removesArtifacts, codecs::boolean());
    table.optional("normals", settings.normals, codecs::boolean());
    table.optional("depths", settings.depths, codecs::boolean());
    table.optional("lookup", settings.lookup, codecs::boolean());
    table.optional("trim", settings.layout.trim, codecs::boolean());
    table.optional("looseFrames", settings.layout.looseFrames, codecs::boolean());
    table.optional("gif", settings.layout.gif, codecs::boolean());
    table.optional("aseprite", settings.layout.aseprite, codecs::boolean());
    table.sparse("output", settings.outputPath, codecs::path());
    table.validate("output", [&] {
        if (!settings.outputPath.endsWith(u".png", Qt::CaseInsensitive))
            throw makeWrongValueError(table.input().at("output"), u"the path of a PNG"_s);
    });
}

/// Reads a look and reloads its linked palette file. If that file is unreadable, keeps the saved colours and adds a
/// warning.
Look readProjectLook(Json json, AssetReader& assets, Warnings& warnings) {
    QString palettePath;
    readMember(json, "paletteFile", [&](const Json& value) { palettePath = assets.resolvePath(value); });
    Raster maskPaint;
    readMember(json, "maskPaint", [&](const Json& value) { maskPaint = assets.readRaster(value); });
    json.erase("paletteFile");
    json.erase("maskPaint");
    Look look = lookFromJson(json, warnings, assets.directory());
    look.maskPaint = maskPaint;
    if (palettePath.isEmpty())
        return look;
    if (const Result<Palette> colors = tryInvoke([&] { return loadPalette(palettePath, &warnings); }))
        applyEditedPalette(look, *colors);
    else
        warnings.push_back(makeReloadWarning(colors.error(), palettePath, u"the palette keeps its saved colours"_s));
    look.paletteLink = {palettePath, look.palette.colors};
    return look;
}

Json writeProjectLook(const Look& look, AssetWriter& assets) {
    Json json = lookToJson(look, assets.directory());
    if (!look.getLinkedPalettePath().isEmpty())
        json["paletteFile"] = assets.linkFile(look.getLinkedPalettePath());
    if (!look.maskPaint.size().isEmpty())
        json["maskPaint"] = assets.store(look.maskPaint);
    return json;
}

/// Returns the codec of the list of looks, whose keys the look's own parser checks, adding to `warnings`.
Codec<std::vector<Look>> makeLooksCodec(Warnings& warnings) {
    const auto readLook = [&warnings, index = 0](const Json& json, const FieldAssets& assets) mutable {
        const auto locationGuard = qScopeGuard([&, first = warnings.size(), prefix = u"looks.%1"_s.arg(index++)] {
            for (Diagnostic& warning : std::span(warnings).subspan(first))
                if (warning.file.isEmpty())
                    warning.location = warning.location.isEmpty() ? prefix : prefix + u'.' + warning.location;
        });
        return readProjectLook(json, *assets.reader, warnings);
    };
    const auto writeLook = [](const Look& look, const FieldAssets& assets) {
        return writeProjectLook(look, *assets.writer);
    };
    return codecs::list<std::vector<Look>>({readLook, writeLook}, 1, 1000);
}

void transferGameExport(FieldTable& table, GameExportSettings& settings) {
    table.optional("target", settings.target, codecs::oneOf(listTargets(&Exporter::game).names));
    table.optional("size", settings.size, codecs::size(limits::imageSide));
    table.optional("onSave", settings.exportOnSave, codecs::boolean());
    table.sparse("folder", settings.directory, codecs::path());
}

void transferSession(FieldTable& table, EditorSession& session) {
    CameraOverride& view = session.cameraOverride;
    const bool isMoved = view != CameraOverride();
    table.optional("zoom", view.zoom, codecs::number(0, DBL_MAX), isMoved);
    table.validate("zoom", [&] { view.zoom = std::clamp(view.zoom, 1e-9, 1e9); });
    view.targetOffset = glm::clamp(view.targetOffset, -1e9, 1e9);
    table.optional("shift", view.targetOffset, makeVectorCodec(), isMoved);
    table.nullable("angles", view.angles, codecs::vector<glm::dvec2>(codecs::number(-360, 360)));
    table.validate("angles", [&] { asNumber(table.input().at("angles")[1], -90, 90); });
    table.sparse("workspace", session.workspace, codecs::choice<int>(u"look skin room"_s.split(u' ')));
    table.nullable("pausedAt", session.pausedFrame, codecs::integer(0, INT_MAX));
}

} // namespace

void transferDocument(FieldTable& table, Document& document, EditorSession& session, Warnings& warnings) {
    table.object("scene", [&](FieldTable& scene) { transferScene(scene, document.scene); });
    table.optional("frameRate", document.frameRate, codecs::integer(0, maxFrameRate));
    table.optional("grid", document.gridSize, codecs::number(0, 1e6));
    table.sparse("resolution", document.resolution, codecs::size(maxResolution));
    table.optional("activeLook", document.activeLook, codecs::integer(0, INT_MAX));
    table.optional("looks", document.looks, makeLooksCodec(warnings));
    table.validate("activeLook", [&] { asInteger(document.activeLook, 0, int(document.looks.size()) - 1); });
    table.list("marks", document.edgeConstraints, {}, transferEdgeConstraint);
    table.list("sprites", document.sprites, {},
               [&](FieldTable& item, Sprite& sprite) { transferSprite(item, sprite, warnings); });
    table.list("rooms", document.rooms, {}, [&](FieldTable& item, Room& room) {
        transferRoom(item, room, warnings);
        item.validate("name", [&] { room.name = makeUniqueName(document.rooms, room.name); });
    });
    table.list("sheets", document.sheets, {}, transferSheetSettings);
    const auto exportRows = [&](FieldTable& options) { transferGameExport(options, document.gameExport); };
    table.object("export", exportRows, document.gameExport != GameExportSettings());
    table.object("studio", [&](FieldTable& studio) { transferSession(studio, session); });
}

} // namespace cel
