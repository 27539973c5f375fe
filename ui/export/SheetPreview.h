#pragma once

#include "ui/export/BakeController.h"
#include "ui/services/LatestOnlyTask.h"

#include <QTimer>

namespace cel {

/// Previews a sprite sheet: renders one animation clip from all directions with the sheet's settings, and plays the
/// result. Idle unless `active` is true.
class SheetPreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool active MEMBER m_active WRITE setActive NOTIFY changed)
    /// Name of the requested clip.
    Q_PROPERTY(QString clip MEMBER m_clip WRITE setClip NOTIFY changed)
    /// Name of the previewed clip: `clip` if the sheet includes it, or else the sheet's first clip.
    Q_PROPERTY(QString displayedClip MEMBER m_displayedClip NOTIFY changed)
    /// The current frame as a QImage, with one cell for each direction in row-major order.
    Q_PROPERTY(QVariant image READ image NOTIFY frameChanged)
    Q_PROPERTY(QSize imageSize READ imageSize NOTIFY changed)
    /// Size of one cell, in pixels.
    Q_PROPERTY(QSize cell MEMBER m_cell NOTIFY changed)
    Q_PROPERTY(int directionCount READ directionCount NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    /// The error of the last bake; empty on success.
    Q_PROPERTY(QString blockingError MEMBER m_blockingError NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)

public:
    SheetPreview(const BakeController& bakeController, AsyncRenderer& asyncRenderer);

    [[nodiscard]] int directionCount() const { return m_bakeController.settings().directionCount; }
    void setActive(bool active);
    void setClip(const QString& clip);
    [[nodiscard]] QVariant image() const {
        return m_images.empty() ? QImage() : m_images[m_frameIndex % m_images.size()];
    }
    [[nodiscard]] QSize imageSize() const { return m_images.empty() ? QSize(1, 1) : m_images[0].size(); }
    /// Scale of the last preview.
    [[nodiscard]] double pixelsPerUnit() const { return m_pixelsPerUnit; }

signals:
    void changed();
    void frameChanged();

private:
    void scheduleBake();
    void startBake();

    const BakeController& m_bakeController;
    AsyncRenderer& m_asyncRenderer;
    bool m_active = false;
    bool m_busy = false;
    QString m_clip;
    QString m_displayedClip;
    QString m_summary;
    QString m_blockingError;
    QSize m_cell{1, 1};
    double m_pixelsPerUnit = 16;
    std::vector<QImage> m_images;
    size_t m_frameIndex = 0;
    QTimer m_debounceTimer;
    QTimer m_frameTimer;
    LatestOnlyTask m_bakeTask;
};

} // namespace cel
