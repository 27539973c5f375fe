#pragma once

#include <QSize>
#include <QString>

namespace cel {

/// The target and destination of a project's game export.
struct GameExportSettings {
    QString target = QStringLiteral("json"); ///< The name of an Exporter.
    QString directory;                       ///< Empty until one is chosen.
    QSize size{1920, 1080}; ///< The window size that a camera is fitted to, unless Document::resolution is set.
    bool exportOnSave = false;
    bool operator==(const GameExportSettings&) const = default;
};

} // namespace cel
