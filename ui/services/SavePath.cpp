#include "ui/services/SavePath.h"

#include "core/base/Error.h"

#include <QFileInfo>

namespace cel {

QString resolveSavePath(const QUrl& file, const QString& suffix) {
    QString localPath = file.toLocalFile();
    if (localPath.endsWith(suffix, Qt::CaseInsensitive))
        return localPath;
    // The dialog confirmed overwriting only for the name as typed, without `suffix`.
    const QString typedSuffix = u'.' + QFileInfo(localPath).suffix();
    const bool hasPartialSuffix = suffix.endsWith(typedSuffix) && typedSuffix.size() > 1;
    const QString path = (hasPartialSuffix ? localPath.chopped(typedSuffix.size()) : localPath) + suffix;
    if (QFileInfo::exists(path))
        throw Error(
            {u"the file exists already"_s, u"Pick it in the dialog to replace it, or choose another name"_s, path});
    return path;
}

} // namespace cel
