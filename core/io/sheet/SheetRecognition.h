#pragma once

#include <QString>

#include <map>

namespace cel {

/// Identifies the files of the sheet whose first page is `pngPath` by their content, for a directory whose manifest
/// does not list them. Returns their paths, and whether each is byte-identical to what Celsmith would write.
std::map<QString, bool> recognizeSheetFiles(const QString& pngPath);

} // namespace cel
