#include "core/base/FileStamp.h"

#include <QFileInfo>
#include <QTimeZone>

namespace cel {

FileStamp FileStamp::fromFile(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? FileStamp{path, file.size(), file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch()}
                         : FileStamp{path};
}

} // namespace cel
