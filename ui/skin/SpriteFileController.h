#pragma once

#include "core/export/SpriteExport.h"
#include "core/io/sheet/SpriteImport.h"
#include "ui/services/ExportWriter.h"
#include "ui/skin/SpriteEditor.h"

#include <QUrl>

namespace cel {

/// Imports files into the open sprite, and exports the sprite for a game.
class SpriteFileController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Export option: flattens the visible layers into each skin.
    Q_PROPERTY(bool withLayers MEMBER m_withLayers NOTIFY changed)
    /// Export option: writes a coloured sheet for each skin.
    Q_PROPERTY(bool colored MEMBER m_colored NOTIFY changed)
    /// Export option: writes the map and the source frames.
    Q_PROPERTY(bool sources MEMBER m_sources NOTIFY changed)

public:
    /// What a file is imported as, in the order of SpriteRole. `ColoredFrames` are frames in their final colours, from
    /// which a skin and a map are extracted.
    enum class Role : uint8_t { Skin, Layer, Map, Frames, Guide, ColoredFrames };
    Q_ENUM(Role)

    SpriteFileController(DocumentStore& store, SpriteEditor& editor, JobQueue& jobQueue, ExportWriter& exportWriter,
                         NotificationModel& notifications)
        : m_store(store), m_editor(editor), m_jobQueue(jobQueue), m_exportWriter(exportWriter),
          m_notifications(notifications) {}

    /// Returns true if importFiles() supports the type of `file`.
    Q_INVOKABLE static bool isImageFile(const QUrl& file);
    /// Returns the local paths of `files`, without the JSON of any sheet whose image is listed too.
    static QStringList listPaths(const QList<QUrl>& files);
    /// Imports `files`, and creates a sprite if there is none. For a single image that may hold several frames, emits
    /// cellSizeRequested() and waits for importWithCellSize().
    Q_INVOKABLE void importFiles(const QList<QUrl>& files, Role role);
    /// Resumes the pending import, slicing the image into frames of size `cell`.
    Q_INVOKABLE void importWithCellSize(QSize cell);

    Q_INVOKABLE void exportTo(const QUrl& url);

signals:
    void changed();
    void cellSizeRequested(const QVariant& image, QSize size, QSize suggestedCell);

private:
    void loadFiles(const QStringList& paths, Role role, QSize cell);
    void linkInputs(const std::vector<SpriteInput>& inputs, Role role);

    DocumentStore& m_store;
    SpriteEditor& m_editor;
    JobQueue& m_jobQueue;
    ExportWriter& m_exportWriter;
    NotificationModel& m_notifications;
    bool m_withLayers = SpriteExportOptions().withLayers;
    bool m_colored = SpriteExportOptions().colored;
    bool m_sources = SpriteExportOptions().sources;
    QString m_pendingPath;
    Role m_pendingRole = Role::Frames;
};

} // namespace cel
