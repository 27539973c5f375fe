#pragma once

#include "core/export/ProjectBakes.h"
#include "ui/look/scene/SceneTree.h"
#include "ui/look/viewport/ViewportModel.h"
#include "ui/room/RoomEditor.h"
#include "ui/services/Services.h"
#include "ui/skin/SpriteEditor.h"

#include <QUrl>

namespace cel {

/// Bakes (pre-renders) the 3D scene into 2D assets: sprite sheets, repaintable sprites and room backgrounds. The target
/// is the selected object, or else the first character.
class BakeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Name of the target object; empty if the scene has no model.
    Q_PROPERTY(QString object READ targetName NOTIFY changed)
    /// Suggested file name of the exported sheet.
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    /// True if a sprite has been baked from the target object.
    Q_PROPERTY(bool hasSprite READ hasSprite NOTIFY changed)
    /// True if the target's model is drawn with its sprite's skin.
    Q_PROPERTY(bool skinApplied READ skinApplied WRITE setSkinApplied NOTIFY changed)
    /// True if the document has saved bakes for rebakeAll().
    Q_PROPERTY(bool canRebake READ canRebake NOTIFY changed)

public:
    BakeController(Services& services, const SceneTree& tree, const ViewportModel& viewportModel,
                   SpriteEditor& spriteEditor, RoomEditor& roomEditor);

    /// Returns the target object, or null if the scene has no model.
    [[nodiscard]] const SceneObject* object() const;
    [[nodiscard]] QString targetName() const { return object() ? object()->name : QString(); }
    [[nodiscard]] QString fileName() const;
    [[nodiscard]] bool hasSprite() const { return findBakedSprite(document(), targetName()) != nullptr; }
    [[nodiscard]] bool skinApplied() const;
    [[nodiscard]] bool canRebake() const { return hasSavedBakes(document()); }
    [[nodiscard]] const Document& document() const { return m_services.store.document(); }
    [[nodiscard]] SheetSettings settings() const { return getSheetSettings(document(), targetName()); }
    /// Returns the target's bake request, without clips that the model no longer has; nullopt if there is no target.
    [[nodiscard]] std::optional<SheetBakeRequest> makeRequest() const;

    /// Applies `change` to the target's sheet settings as the undo step `label`.
    void editSettings(const QString& label, const std::function<void(SheetSettings&)>& change) const;
    /// Applies the skin that is selected in the Skin workspace, or else the sprite's first skin. Removes the skin if
    /// `applied` is false.
    void setSkinApplied(bool applied) const;

    Q_INVOKABLE void exportSheet(const QUrl& file);
    /// Bakes the target into a sprite; an existing sprite receives the new frames. If `newLayout` is true, its skins
    /// are remapped to the scale in the sheet settings.
    Q_INVOKABLE void sendToSkin(bool newLayout);
    /// Bakes the current view into a new room.
    Q_INVOKABLE void sendToRoom();
    /// Repeats all saved bakes and their exports.
    Q_INVOKABLE void rebakeAll();

signals:
    void rebakeFinished();
    void changed();

private:
    /// Queues the job `label`, which calls `bake` with a BakeContext, and passes the result to `onFinished`.
    template <class Bake, class Callback>
    void enqueueBake(const QString& label, const Bake& bake, const Callback& onFinished) const;

    Services& m_services;
    const SceneTree& m_tree;
    const ViewportModel& m_viewportModel;
    SpriteEditor& m_spriteEditor;
    RoomEditor& m_roomEditor;
};

/// Returns a BakeContext that renders with `asyncRenderer`, and throws once `cancelled` returns true.
BakeContext makeAsyncBakeContext(AsyncRenderer& asyncRenderer, const CancellationCheck& cancelled,
                                 const std::function<void(double)>& onProgress);

} // namespace cel
