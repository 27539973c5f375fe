#pragma once

#include "core/export/Exporter.h"
#include "core/export/RoomExport.h"
#include "ui/room/RoomEditor.h"
#include "ui/services/ExportWriter.h"

#include <QUrl>

namespace cel {

/// Imports files into the open room, and exports the room for a game.
class RoomFileController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QStringList targetLabels READ targetLabels CONSTANT)
    Q_PROPERTY(QStringList targetDescriptions READ targetDescriptions CONSTANT)
    /// An index into `targetLabels`.
    Q_PROPERTY(int target MEMBER m_target NOTIFY changed)
    /// The files that an export would write, as of the last updatePreview().
    Q_PROPERTY(QStringList fileNames MEMBER m_fileNames NOTIFY previewChanged)
    /// What the target format cannot represent.
    Q_PROPERTY(QStringList conversionWarnings MEMBER m_conversionWarnings NOTIFY previewChanged)
    /// The reason why the export cannot run; empty if it can.
    Q_PROPERTY(QString blockingError MEMBER m_blockingError NOTIFY previewChanged)

public:
    /// What a file is imported as. `Any` detects the role from the image's content.
    enum class Role : uint8_t { Any, NewRoom, Background, CutOut, Depths, Actor };
    Q_ENUM(Role)

    RoomFileController(RoomEditor& editor, JobQueue& jobQueue, ExportWriter& exportWriter)
        : m_editor(editor), m_jobQueue(jobQueue), m_exportWriter(exportWriter) {}

    /// Returns true if importFiles() supports the type of `file`.
    Q_INVOKABLE static bool canImport(const QUrl& file);
    /// Imports `files` sequentially. For a single actor image that may be a sheet, emits cellSizeRequested() and waits
    /// for importWithCellSize().
    Q_INVOKABLE void importFiles(const QList<QUrl>& files, Role role);
    /// Resumes the pending import, slicing the image into frames of size `cell`.
    Q_INVOKABLE void importWithCellSize(QSize cell);

    static QStringList targetLabels() { return listTargets(&Exporter::rooms).labels; }
    static QStringList targetDescriptions() { return listTargets(&Exporter::rooms).descriptions; }
    /// Computes `fileNames`, `conversionWarnings` and `blockingError` in the background.
    Q_INVOKABLE void updatePreview();
    Q_INVOKABLE void exportTo(const QUrl& directory);

signals:
    void changed();
    void previewChanged();
    void cellSizeRequested(const QVariant& image, QSize size, QSize suggestedCell);

private:
    using CompletionCallback = std::function<void()>;

    [[nodiscard]] QString getTargetName() const { return listTargets(&Exporter::rooms).names.at(m_target); }
    void loadFiles(const QStringList& paths, Role role, QSize cell = {});
    /// Reads `path` on the worker thread. The returned callback applies the result on the GUI thread.
    CompletionCallback readImport(const QString& path, Role role, QSize cell, const Room& room);

    RoomEditor& m_editor;
    JobQueue& m_jobQueue;
    ExportWriter& m_exportWriter;
    QStringList m_pendingPaths; ///< The file that awaits a cell size, then the remaining files.
    Role m_pendingRole = Role::Any;
    int m_target = 0;
    QStringList m_fileNames;
    QStringList m_conversionWarnings;
    QString m_blockingError;
};

} // namespace cel
