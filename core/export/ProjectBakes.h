#pragma once

#include "core/bake/SheetExport.h"
#include "core/document/Document.h"
#include "core/io/output/OutputPlan.h"

/// Repeats the bakes and exports that a project has saved.
namespace cel {

/// Returns the object called `name`. If `name` is empty, returns the first object with a model, preferring a skeleton
/// and then clips. Throws if there is none.
const SceneObject& findObjectToBake(const Scene& scene, const QString& name = {});
/// Returns the saved sheet settings of `objectName`, or the defaults.
SheetSettings getSheetSettings(const Document& document, const QString& objectName);
/// Returns the saved sheet settings of `objectName`, and first adds the defaults if there are none.
SheetSettings& ensureSheetSettings(Document& document, const QString& objectName);
/// Returns the sprite that was baked from `objectName`, or null.
const Sprite* findBakedSprite(const Document& document, const QString& objectName);
inline Sprite* findBakedSprite(Document& document, const QString& objectName) {
    return const_cast<Sprite*>(findBakedSprite(std::as_const(document), objectName));
}
/// Returns a request for `object` in the active look, with the UV layout and skin of the object's sprite.
SheetBakeRequest makeSheetBakeRequest(const Document& document, const SceneObject& object);
/// Removes the clips that the model no longer has from the settings of `request`, and returns their names. If all
/// selected clips are missing, the selection is kept, because an empty selection means all clips.
QStringList removeMissingClips(SheetBakeRequest& request);

/// Returns true if `document` has a sprite or room that was baked from the scene, or a saved export.
bool hasSavedBakes(const Document& document);

/// The result of rebaking every sprite and room that was baked from the scene, and of repeating every saved export.
struct ProjectBakeResult {
    std::vector<Sprite> sprites;
    std::vector<Room> rooms;
    std::vector<OutputSet> outputs;
    Warnings warnings;           ///< Items that could not be baked.
    Warnings conversionWarnings; ///< Room features that the export format cannot represent.

    /// Runs all bakes and encodes all exports of `document`. Writes no files.
    ProjectBakeResult(Document document, const BakeContext& context);
    /// Merges the baked sprites and rooms into `document`, which may have changed since the bake started.
    void applyTo(Document& document) const;
};

} // namespace cel
