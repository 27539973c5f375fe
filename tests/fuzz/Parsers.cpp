#include "tests/fuzz/Parsers.h"

#include "core/color/Ramps.h"
#include "core/export/RoomExport.h"
#include "core/export/SpriteExport.h"
#include "core/io/assets/Assets.h"
#include "core/io/model/worker/FbxShapeWeights.h"
#include "core/io/model/worker/ImportContext.h"
#include "core/io/model/worker/ObjText.h"
#include "core/io/output/OutputPlan.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/project/FileValidation.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/RoomFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetRecognition.h"
#include "core/look/LookKey.h"
#include "core/room/RoomComposition.h"
#include "core/scene/Pose.h"
#include "core/sprite/IncrementalBake.h"

#include <map>

namespace cel::test {
namespace {

void requireInvariant(bool condition, const char* message) {
    if (!condition)
        qFatal("%s", message);
}

void fuzzPalette(const QString& path) {
    const Palette palette = loadPalette(path);
    requireInvariant(decodePalette(encodePalette(palette, u"a.gpl"_s), u"a.gpl"_s) == palette,
                     "palette round trip failed");
}

void fuzzFrameSequence(const QString& path) {
    const FrameSequence frameSequence = loadFrameSequence(path);
    for (const FrameSequence::Tag& tag : frameSequence.tags)
        for (const int frame : getPlaybackOrder(tag))
            requireInvariant(frame >= 0 && frame < std::ssize(frameSequence.frames), "tag frame index is out of range");
}

void fuzzSheet(const QString& path) {
    fuzzFrameSequence(path);
    const FrameSequence sheet = loadFrameSequence(path);
    applySkin(sheet.frames[0].image, Raster(QSize(256, 256)).toImage(), sheet.meta);
}

void exerciseLook(const Look& look) {
    Warnings warnings;
    requireInvariant(tryInvoke([&] { lookFromJson(lookToJson(look, {}), warnings, {}); }).has_value(),
                     "look round trip failed");
    for (const ObjectCategory category : {ObjectCategory::Background, ObjectCategory::Character})
        resolveCategoryLook(look, category);
    selectEffectiveRamps(look.palette.getQuantizationPalette(), look.palette.ramps);
    for (const LookState& state : look.states) {
        Look changed = look;
        applyState(changed, state, 0.5);
    }
}

void exerciseRoom(const Room& room) {
    const RoomMaps maps(room);
    const std::vector<WalkPath> walkPaths = planWalkPaths(room, maps);
    std::vector<ActorPose> actorPoses;
    actorPoses.reserve(walkPaths.size());
    for (size_t i = 0; i < walkPaths.size(); ++i)
        actorPoses.push_back(ActorPose::fromWalkPath(walkPaths[i], room.actors[i], 0.3, 300));
    makeRoomRequest(maps, makeRoomBillboards(room, maps, actorPoses));
    findDepthPops(room, maps, walkPaths);
    Warnings conversionWarnings;
    for (const char* target : {"json", "ags", "cutouts"})
        std::ignore = tryInvoke([&] { return encodeRoomFiles(room, target, QDir(u"out"_s), conversionWarnings); });
}

void fuzzLook(const QString& path) {
    Warnings warnings;
    exerciseLook(loadLook(path, warnings));
}

void fuzzRoom(const QString& path) {
    Warnings warnings;
    exerciseRoom(loadRoom(path, warnings));
}

void fuzzProject(const QString& path) {
    Warnings warnings;
    const Document document = openWithoutModels(path, warnings);
    for (const Look& look : document.looks)
        exerciseLook(look);
    for (const Room& room : document.rooms)
        exerciseRoom(room);
    for (const Sprite& sprite : document.sprites) {
        IncrementalBake().update(sprite);
        std::ignore = tryInvoke([&] { return encodeSpriteFiles(sprite, QDir(u"out"_s), {}); });
        for (const Animation& animation : sprite.animations)
            std::ignore = animation.getFrameAt(1000);
    }
    AssetWriter assets(path, AssetWriter::BuiltInPolicy::Linked);
    formatJson(projectToJson(document, {}, assets));
}

void fuzzManifest(const QString& path) {
    const QDir directory = QFileInfo(path).dir();
    std::ignore =
        OutputPlan({{directory.path(), u"game:json"_s, {{directory.filePath(u"a.txt"_s), "a"}}}}).entries().size();
}

void fuzzJournal(const QString& path) {
    const DirectoryLock lock(QFileInfo(path).path());
    requireInvariant(!QFileInfo::exists(path), "the journal was not removed");
}

void fuzzObjText(const QString& path) {
    MtlDetails details;
    details.addLibrary(normalizeObjText(readFile(path, INT_MAX)));
    std::ignore = details.findUvTransform(u"a"_s, u"b"_s);
}

void fuzzGltf(const QString& path) {
    const Model model = importModel(path);
    for (const AnimationClip& clip : model.clips)
        std::ignore = Pose(model, glm::mat4(1), &clip, clip.duration / 3);
}

using Parser = std::pair<QString, void (*)(const QString&)>;

const std::map<QString, Parser>& getParsers() {
    static const std::map<QString, Parser> parsersByName{
        {u"palette"_s, {u"input.pal"_s, fuzzPalette}},
        {u"aseprite"_s, {u"input.aseprite"_s, fuzzFrameSequence}},
        {u"sheet"_s, {u"input.json"_s, fuzzSheet}},
        {u"look"_s, {u"input.look.json"_s, fuzzLook}},
        {u"room"_s, {u"input.room.json"_s, fuzzRoom}},
        {u"ags"_s, {u"data.xml"_s, fuzzRoom}},
        {u"project"_s, {u"input.celsmith"_s, fuzzProject}},
        {u"record"_s, {u".celsmith-export.json"_s, fuzzManifest}},
        {u"journal"_s, {u".celsmith-journal"_s, fuzzJournal}},
        {u"gltf"_s, {u"input.gltf"_s, fuzzGltf}},
        {u"obj-text"_s, {u"input.mtl"_s, fuzzObjText}},
        {u"tga"_s, {u"input.tga"_s, fuzzFrameSequence}},
        {u"fbx-shapes"_s, {u"input.fbx"_s, [](const QString& path) { readFbxShapeWeights(readFile(path, INT_MAX)); }}},
        {u"old-sheet"_s,
         {u"hero.json"_s, [](const QString& path) { recognizeSheetFiles(path.chopped(4) + u"png"_s); }}},
        {u"check"_s, {u"input.json"_s, [](const QString& path) { validateFile(path); }}}};
    return parsersByName;
}

} // namespace

void runParser(const QString& parserName, const QByteArray& bytes, const QDir& directory) {
    const auto& [fileName, parse] = getParsers().at(parserName);
    QFile file(directory.filePath(fileName));
    requireInvariant(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
                     "the input cannot be written");
    file.close();
    parse(file.fileName());
}

} // namespace cel::test
