#pragma once

#include <QUrl>

namespace cel {

/// Returns the local path of a save dialog's `file`, with `suffix` appended if missing. Throws if appending `suffix`
/// yields the path of an existing file.
QString resolveSavePath(const QUrl& file, const QString& suffix);

} // namespace cel
