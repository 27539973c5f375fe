#pragma once

#include "core/document/Document.h"

namespace cel {

/// Updates every ItemReference of `document` after an edit or a load. A reference takes the current name of the item
/// with its id; if there is no such item, it takes the id of the item with its name. A copy of an item gets a new id.
void resolveReferences(Document& document);

} // namespace cel
