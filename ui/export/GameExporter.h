#pragma once

#include "core/export/Exporter.h"
#include "ui/look/viewport/ViewportModel.h"
#include "ui/services/Services.h"

#include <QUrl>

namespace cel {

/// Exports the project to its game directory, and previews the files that the export would write.
class GameExporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QStringList targetLabels READ targetLabels CONSTANT)
    Q_PROPERTY(QStringList targetDescriptions READ targetDescriptions CONSTANT)
    /// An index into `targetLabels`.
    Q_PROPERTY(int target READ target WRITE setTarget NOTIFY changed)
    Q_PROPERTY(QString directory READ directory NOTIFY changed)
    Q_PROPERTY(bool exportOnSave READ exportOnSave WRITE setExportOnSave NOTIFY changed)
    /// While true, `files`, `summary`, `warnings` and `blockingError` are kept up to date.
    Q_PROPERTY(bool previewEnabled MEMBER m_previewEnabled WRITE setPreviewEnabled NOTIFY previewChanged)
    /// One map for each file, with `name`, `statusText` and `userOwned`. User-owned files come first.
    Q_PROPERTY(QVariantList files READ files NOTIFY previewChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY previewChanged)
    Q_PROPERTY(QStringList warnings READ warnings NOTIFY previewChanged)
    /// The reason why the export cannot run; empty if it can.
    Q_PROPERTY(QString blockingError READ blockingError NOTIFY previewChanged)

public:
    GameExporter(Services& services, const ViewportModel& viewportModel);

    static QStringList targetLabels() { return listTargets(&Exporter::game).labels; }
    static QStringList targetDescriptions() { return listTargets(&Exporter::game).descriptions; }
    [[nodiscard]] int target() const { return int(listTargets(&Exporter::game).names.indexOf(settings().target)); }
    void setTarget(int target);
    [[nodiscard]] QString directory() const { return QDir::toNativeSeparators(settings().directory); }
    Q_INVOKABLE void setDirectory(const QUrl& directory);
    /// Sets the directory from `text`. A relative path is resolved against the home directory. The export creates a
    /// missing directory.
    Q_INVOKABLE void setDirectoryFromText(const QString& text);
    [[nodiscard]] bool exportOnSave() const { return settings().exportOnSave; }
    void setExportOnSave(bool enabled);
    void setPreviewEnabled(bool previewEnabled);

    [[nodiscard]] QVariantList files() const { return m_preview.files; }
    [[nodiscard]] QString summary() const { return m_preview.summary; }
    [[nodiscard]] QStringList warnings() const { return m_preview.warnings; }
    [[nodiscard]] QString blockingError() const { return m_preview.blockingError; }

    /// Exports the project. A camera that fits the scene is fitted to the current viewport size.
    Q_INVOKABLE void exportGame();
    /// Repeats the previous export, if any. The job cannot be cancelled, so that closing the studio waits for it.
    void repeatExport() { startExport(false); }

signals:
    void changed();
    void previewChanged();

private:
    struct ExportPreview {
        QVariantList files;
        QString summary;
        QStringList warnings;
        QString blockingError;
    };

    [[nodiscard]] const GameExportSettings& settings() const { return m_services.store.document().gameExport; }
    void editSettings(const QString& label, const std::function<void(GameExportSettings&)>& change);
    void updatePreview();
    void startExport(bool cancellable);

    Services& m_services;
    const ViewportModel& m_viewportModel;
    bool m_previewEnabled = false;
    /// The queued or running preview, which a newer one cancels.
    QFuture<void> m_previewJob;
    ExportPreview m_preview;
};

} // namespace cel
