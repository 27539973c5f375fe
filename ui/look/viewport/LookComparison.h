#pragma once

#include "ui/look/viewport/ViewportModel.h"

namespace cel {

/// The second look of the split view, rendered with the viewport's camera.
class LookComparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(bool active MEMBER m_active NOTIFY changed)
    /// The labels of the looks to compare with: no effects, the look before the last change, the built-in looks and the
    /// project's looks.
    Q_PROPERTY(QStringList choices MEMBER m_choices NOTIFY choicesChanged)
    /// The index into `choices` of the selected look.
    Q_PROPERTY(int choiceIndex MEMBER m_choiceIndex NOTIFY changed)

public:
    LookComparison(const DocumentStore& store, const ViewportModel& viewportModel);

    /// The viewport's render request with the selected look substituted, at the same framing.
    [[nodiscard]] RenderRequest makeRenderRequest() const;

signals:
    void changed();
    void choicesChanged();

private:
    [[nodiscard]] Look getSelectedLook() const;
    void syncWithDocument();

    const DocumentStore& m_store;
    const ViewportModel& m_viewportModel;
    std::vector<Look> m_builtInLooks;
    Look m_plainLook = loadBuiltInLook(QStringLiteral("plain"));
    QStringList m_choices;
    bool m_active = false;
    int m_choiceIndex = 0;
};

} // namespace cel
