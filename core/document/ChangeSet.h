#pragma once

#include "core/document/Document.h"

namespace cel {

/// Which members of a Document differ between two versions. By default, all do.
struct ChangeSet {
    bool scene = true;
    bool looks = true;
    bool activeLook = true; ///< The index or the value of Document::look().
    bool frameRate = true;
    bool resolution = true;
    bool gridSize = true;
    bool edgeConstraints = true;
    bool sprites = true;
    bool rooms = true;
    bool sheets = true;
    bool gameExport = true;

    /// Whether the two versions are equal.
    [[nodiscard]] bool isEmpty() const;
    bool operator==(const ChangeSet&) const = default;
};

/// Compares `before` with `after`. Models and raster tiles that the two share are compared by address.
ChangeSet compareDocuments(const Document& before, const Document& after);

} // namespace cel
