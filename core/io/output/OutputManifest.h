#pragma once

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <map>

namespace cel {

/// The file `.celsmith-export.json`, which lists the files that Celsmith has written in a directory.
struct OutputManifest {
    /// The manifest's entry for one file.
    struct Record {
        QString outputId; ///< The OutputSet::id of its last writer. Version 1 has none.
        QString hash;     ///< The hashContent() of the written bytes.
    };

    std::map<QString, Record> records; ///< By path relative to the directory.

    /// Loads the manifest of `directory`. Returns an empty manifest if the file is missing or unreadable.
    static OutputManifest load(const QDir& directory);
    /// Returns the manifest file to write in `directory`.
    [[nodiscard]] OutputFile encode(const QDir& directory) const;
};

} // namespace cel
