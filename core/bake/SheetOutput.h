#pragma once

#include "core/image/Raster.h"
#include "core/io/output/OutputPlan.h"

namespace cel {

/// Returns the `files` of the sheet whose first page is `pngPath`, as an output set that preserves a painted skin.
OutputSet makeSheetOutput(const QString& pngPath, std::vector<OutputFile> files);

/// Returns the hash of the pixels of `skin`, as a lookup sheet's JSON stores it.
QString hashSkin(const Raster& skin);

/// Returns true if a skin exists beside the sheet at `pngPath` and its pixels differ from those that the bake wrote.
bool hasPaintedSkin(const QString& pngPath);

/// Returns `pngPath` with its "png" suffix replaced by `suffix`.
QString replacePngSuffix(const QString& pngPath, const QString& suffix);

} // namespace cel
