#pragma once

#include "core/document/EdgeConstraint.h"
#include "core/document/GameExportSettings.h"
#include "core/document/SheetSettings.h"
#include "core/look/LookFile.h"
#include "core/room/Room.h"
#include "core/scene/Scene.h"
#include "core/sprite/Sprite.h"

#include <QSize>

namespace cel {

/// All data that a project saves. It is cheap to copy: models and rasters are shared, and an edit creates a modified
/// copy.
struct Document {
    Scene scene;
    std::vector<Look> looks{loadBuiltInLook(defaultLookName)}; ///< Never empty.
    /// An index into `looks`.
    int activeLook = 0;
    int frameRate = 12;  ///< Poses per second in the studio's playback; 0 is continuous.
    QSize resolution;    ///< The game's resolution in rendered pixels. Empty to fill the viewport.
    double gridSize = 1; ///< The gizmo's snap interval in world units; 0 disables snapping.
    std::vector<EdgeConstraint> edgeConstraints;
    std::vector<Sprite> sprites;
    std::vector<Room> rooms;
    std::vector<SheetSettings> sheets; ///< At most one for each object.
    GameExportSettings gameExport;

    /// Returns the active look.
    [[nodiscard]] const Look& look() const { return looks[activeLook]; }
    [[nodiscard]] Look& look() { return looks[activeLook]; }
    bool operator==(const Document&) const = default;
};

} // namespace cel
