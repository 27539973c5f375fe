#pragma once

#include "ui/look/viewport/ViewportModel.h"
#include "ui/services/Services.h"

#include <QUrl>

namespace cel {

/// Exports the viewport's image, or its look (its set of stylization parameters), to a file.
class ViewportExporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QString lookFileName READ lookFileName NOTIFY changed)
    /// The exported scale of a camera that fits the scene; 0 if the look sets a fixed scale.
    Q_PROPERTY(double fittedPixelsPerUnit READ fittedPixelsPerUnit NOTIFY changed)
    /// Whether writeImage() resolves several samples per pixel, as a bake does.
    Q_PROPERTY(bool supersampled MEMBER m_supersampled NOTIFY changed)

public:
    ViewportExporter(Services& services, const ViewportModel& viewportModel);

    [[nodiscard]] QString lookFileName() const;
    [[nodiscard]] double fittedPixelsPerUnit() const;

    /// Writes the look to `file`, and its JSON schema to the same directory.
    Q_INVOKABLE void writeLook(const QUrl& file);
    /// Writes a PNG at the viewport's size, or at one pixel per rendered pixel if `enlarged` is false. `transparent`
    /// omits the ground and the sky.
    Q_INVOKABLE void writeImage(const QUrl& file, bool enlarged, bool transparent);

signals:
    void changed();

private:
    Services& m_services;
    const ViewportModel& m_viewportModel;
    bool m_supersampled = false;
};

} // namespace cel
