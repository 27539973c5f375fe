#pragma once

#include "core/base/ItemId.h"
#include "core/sprite/SheetLayout.h"

#include <QSize>
#include <QStringList>

namespace cel {

inline constexpr int maxSamplesPerSide = 16;
inline constexpr int maxDirections = 32;
inline constexpr int maxCellSide = 2048;
inline constexpr int maxSheetFps = 120;
inline constexpr int maxSheetSpacing = 64;

/// How an object of the scene is baked, that is, pre-rendered from several directions, into a sprite sheet.
struct SheetSettings {
    ItemReference object;
    QStringList clips;        ///< Empty for all clips.
    QStringList oneShotClips; ///< Clips that play once. All others loop.
    int directionCount = 8;
    int fps = 12;
    QSize cellSize{64, 64};
    double pixelsPerUnit = 0; ///< 0 fits the object to the cell.
    int samplesPerSide = 0;   ///< Each pixel is resolved from this many samples squared. 0 chooses by the cell size.
    bool inPlace = true;      ///< Removes root motion.
    bool removesArtifacts = false;
    /// Also bakes a normal sheet.
    bool normals = false;
    /// Also bakes a depth sheet.
    bool depths = false;
    /// Also bakes a lookup sheet.
    bool lookup = false;
    SheetLayout layout;
    QString outputPath; ///< The PNG of the last export, or empty.
    bool operator==(const SheetSettings&) const = default;
};

} // namespace cel
