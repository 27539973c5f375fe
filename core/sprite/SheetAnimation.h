#pragma once

#include <QImage>

#include <map>
#include <vector>

namespace cel {

/// The frames of one tag, which are packed onto the same sheet page.
struct SheetAnimation {
    QString name;
    bool loops = true;
    std::vector<int> durations; ///< In ms.
    /// RGBA8888 cells by layer name, with an alpha of 0 or 255. The colour layer has an empty name; the optional layers
    /// "normal", "depth" and "lookup" have the same silhouette. Transparent pixels are 0, 0, 0, 0.
    std::map<QString, std::vector<QImage>> layers;
};

} // namespace cel
