#pragma once

#include "ui/common/FormModel.h"
#include "ui/export/SheetPreview.h"

#include <QQmlListProperty>

namespace cel {

/// Edits the settings with which a 3D object is rendered to a sprite sheet. Each change is an undoable edit of the
/// document.
class SheetSettingsEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(cel::SheetPreview* preview READ preview CONSTANT)
    Q_PROPERTY(QQmlListProperty<cel::FormModel> forms READ forms CONSTANT)
    /// Names of all clips of the model.
    Q_PROPERTY(QStringList clips MEMBER m_clips NOTIFY clipsChanged)
    /// Names of the clips that the sheet includes.
    Q_PROPERTY(QStringList selectedClips MEMBER m_selectedClips NOTIFY changed)
    /// Names of the clips that do not loop.
    Q_PROPERTY(QStringList oneShotClips MEMBER m_oneShotClips NOTIFY changed)

public:
    SheetSettingsEditor(BakeController& bakeController, AsyncRenderer& asyncRenderer);

    SheetPreview* preview() { return &m_preview; }
    QQmlListProperty<FormModel> forms() { return {this, &m_forms}; }

    /// Includes `clips` in the sheet, in the model's order. An empty list includes all clips.
    Q_INVOKABLE void selectClips(const QStringList& clips) const;
    Q_INVOKABLE void setLoops(const QString& clip, bool loops) const;

signals:
    void changed();
    void clipsChanged();

private:
    void syncWithDocument();
    [[nodiscard]] FormModel::Setter makeSetter(const QString& label,
                                               const std::function<void(SheetSettings&, int)>& change) const;
    void buildFramesForm(FormModel& form) const;
    void buildOutputsForm(FormModel& form) const;
    void buildLayoutForm(FormModel& form) const;

    BakeController& m_bakeController;
    SheetPreview m_preview;
    QList<FormModel*> m_forms;
    QStringList m_clips;
    QStringList m_selectedClips;
    QStringList m_oneShotClips;
};

} // namespace cel
