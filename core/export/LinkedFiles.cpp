#include "core/export/LinkedFiles.h"

#include "core/io/sheet/SheetJson.h"

#include <QDir>

namespace cel {

void checkLinkedFileConflicts(const std::vector<OutputFile>& outputs, const std::vector<ImageSource>& links,
                              const QString& ownerType) {
    for (const OutputFile& output : outputs) {
        const QString path = QFileInfo(QDir::cleanPath(output.path)).canonicalFilePath(); // Empty for a new file.
        const auto isLinked = [&](const ImageSource& link) {
            const QString linked = QFileInfo(link.file).canonicalFilePath();
            return path == linked || path == getSheetJsonPath(linked) || getSheetJsonPath(path) == linked;
        };
        if (!path.isEmpty() && std::ranges::any_of(links, isLinked))
            throw Error({u"the %1 is linked to this file, so it is not overwritten"_s.arg(ownerType),
                         u"Export to another directory"_s, output.path});
    }
}

} // namespace cel
