#pragma once

#include "core/base/Files.h"
#include "core/paint/LinkedRaster.h"

namespace cel {

/// Throws if any of `outputs` would overwrite one of the linked files `links`, or the image or JSON that is paired with
/// one. `ownerType`, such as "room", is used in the message.
void checkLinkedFileConflicts(const std::vector<OutputFile>& outputs, const std::vector<ImageSource>& links,
                              const QString& ownerType);

} // namespace cel
