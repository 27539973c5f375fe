#pragma once

#include "core/bake/SheetBaker.h"
#include "core/base/Files.h"

namespace cel {

/// The output files and statistics of one sheet bake.
struct BakedSheet {
    std::vector<OutputFile> files;
    QSize cellSize;
    double pixelsPerUnit = 0;
    int frameCount = 0;
    SheetBaker::SheetBakeResult result;

    /// Returns the frame count, cell size, scale and artifact counts as JSON.
    [[nodiscard]] Json makeReport() const;
};

/// Bakes a sheet whose first page is `pngPath`, without writing it. With a lookup layer, the output includes the skin
/// of `request`, or else the model's original colours.
BakedSheet bakeSheet(const SheetBakeRequest& request, const QString& pngPath, const BakeContext& context);

/// Updates a `request` that has a lookup layer and no link from the existing lookup sheet at `pngPath`, if there is
/// one. Reuses its scale and UV layout if the cell size and body parts are unchanged, and its skin if that has been
/// painted. With `useNewLayout`, a painted skin is remapped; otherwise this throws if the layout of a painted skin
/// would have to change.
void loadPreviousBake(SheetBakeRequest& request, const QString& pngPath, bool useNewLayout = false);

} // namespace cel
