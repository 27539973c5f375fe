#pragma once

#include "ui/look/viewport/ViewportModel.h"
#include "ui/services/AsyncRenderer.h"

namespace cel {

/// A list model of looks, which are named sets of rendering parameters: the built-in looks, or the project's looks if
/// it has more than one. Each has a thumbnail of the current scene.
class LookListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool hasMultipleLooks READ hasMultipleLooks NOTIFY changed)
    /// The name of the active look.
    Q_PROPERTY(QString name READ name WRITE renameActiveLook NOTIFY changed)

public:
    /// Which looks the model lists.
    enum class Source : uint8_t { BuiltIn, Project };

    LookListModel(Source source, DocumentStore& store, const ViewportModel& viewportModel,
                  AsyncRenderer& asyncRenderer);
    ~LookListModel() override;
    Q_DISABLE_COPY_MOVE(LookListModel)

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] bool hasMultipleLooks() const { return m_store.document().looks.size() > 1; }
    [[nodiscard]] QString name() const { return m_store.look().name; }

    /// Activates the project look at `row`, or copies the style of the built-in look at `row`: see substituteLook().
    Q_INVOKABLE void applyLook(int row);
    /// Adds a copy of the active look to the project and activates the copy.
    Q_INVOKABLE void duplicateActiveLook();
    /// Renames the active look. `requestedName` is trimmed and made unique.
    void renameActiveLook(const QString& requestedName);
    /// Removes the active look, unless it is the only one.
    Q_INVOKABLE void removeActiveLook();
    /// `size` is in device pixels.
    Q_INVOKABLE void setThumbnailSize(QSize size);

signals:
    void changed();

private:
    struct Entry {
        Look look;
        RenderRequest request; ///< The request of the current or pending thumbnail.
        QFuture<Result<QImage>> pendingImage;
        QImage thumbnail;
    };

    void syncWithDocument();
    void renderThumbnails();

    Source m_source;
    DocumentStore& m_store;
    const ViewportModel& m_viewportModel;
    AsyncRenderer& m_asyncRenderer;
    std::vector<Entry> m_entries;
    QSize m_thumbnailSize;
    QTimer m_debounceTimer;
};

} // namespace cel
