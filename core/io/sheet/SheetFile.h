#pragma once

#include "core/base/Files.h"
#include "core/sprite/FrameSequence.h"

namespace cel {

/// Encodes `frameSequence` as a sheet, and returns each page's PNG followed by its JSON. Frames that fit in one row of
/// the default page size form one row; otherwise they are packed like a baked sheet. `pageInfix` precedes the page
/// number in the names of later pages.
std::vector<OutputFile> encodeSheetFiles(const FrameSequence& frameSequence, const QString& pngPath,
                                         const QString& pageInfix = u"-"_s);

} // namespace cel
