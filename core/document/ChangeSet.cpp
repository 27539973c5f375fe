#include "core/document/ChangeSet.h"

namespace cel {

bool ChangeSet::isEmpty() const {
    return !(scene || looks || activeLook || frameRate || resolution || gridSize || edgeConstraints || sprites ||
             rooms || sheets || gameExport);
}

ChangeSet compareDocuments(const Document& before, const Document& after) {
    // The structured binding fails to compile if Document gains a member.
    const auto& [scene, looks, activeLook, frameRate, resolution, gridSize, edgeConstraints, sprites, rooms, sheets,
                 gameExport] = before;
    const bool looksDiffer = looks != after.looks;
    return {.scene = scene != after.scene,
            .looks = looksDiffer,
            .activeLook = activeLook != after.activeLook || (looksDiffer && before.look() != after.look()),
            .frameRate = frameRate != after.frameRate,
            .resolution = resolution != after.resolution,
            .gridSize = gridSize != after.gridSize,
            .edgeConstraints = edgeConstraints != after.edgeConstraints,
            .sprites = sprites != after.sprites,
            .rooms = rooms != after.rooms,
            .sheets = sheets != after.sheets,
            .gameExport = gameExport != after.gameExport};
}

} // namespace cel
