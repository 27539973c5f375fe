#pragma once

#include "core/base/Error.h"

#include <QSize>

namespace cel {

/// The highest area number in Adventure Game Studio. Areas start at 1; 0 means no area.
inline constexpr int maxAgsArea = 15;

/// The mask settings in the data.xml of an Adventure Game Studio 4 room. Vectors are indexed by area number, from 0.
struct AgsData {
    /// The actor scale in percent, at the top and bottom rows of a walkable area.
    struct Scaling {
        int top = 100;
        int bottom = 100;
    };

    QString description;
    QSize size;
    int maskResolution = 1; ///< Room pixels per walkable mask pixel. The walk-behind mask is always 1:1.
    std::vector<int> baselines;
    std::vector<Scaling> scalings;
    int objectCount = 0;
    int backgroundCount = 1;

    /// Parses the data.xml at `path`, or throws Error.
    static AgsData load(const QString& path);
};

} // namespace cel
