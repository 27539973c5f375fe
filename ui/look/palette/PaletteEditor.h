#pragma once

#include "core/base/Limits.h"
#include "ui/common/ValueConversion.h"
#include "ui/look/inspector/ParamModel.h"

namespace cel {

/// Edits the palette's colours and their order. At least one entry is always selected.
class PaletteEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QList<QColor> colors READ colors NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool canAdd READ canAdd NOTIFY changed)
    Q_PROPERTY(bool canRemove READ canRemove NOTIFY selectionChanged)
    /// Whether pixels keep their palette indices when the colours change.
    Q_PROPERTY(bool swapsByIndex READ swapsByIndex WRITE setSwapsByIndex NOTIFY changed)
    /// The index of the most recently selected entry.
    Q_PROPERTY(int currentIndex READ currentIndex NOTIFY selectionChanged)
    /// The colour of the entry at `currentIndex`.
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY selectionChanged)
    /// The selected indices, in ascending order.
    Q_PROPERTY(QList<int> selection READ selection NOTIFY selectionChanged)

public:
    PaletteEditor(const InspectorScope& scope, NotificationModel& notifications);

    [[nodiscard]] QList<QColor> colors() const { return toQColors(m_palette.colors); }
    [[nodiscard]] int count() const { return int(m_palette.colors.size()); }
    [[nodiscard]] bool canAdd() const { return count() < limits::paletteColors; }
    [[nodiscard]] bool canRemove() const { return std::ssize(m_selection) < count(); }
    [[nodiscard]] bool swapsByIndex() const { return !m_palette.matched.empty(); }
    [[nodiscard]] int currentIndex() const { return m_currentIndex; }
    [[nodiscard]] QColor color() const { return toQColor(m_palette.colors[m_currentIndex]); }
    [[nodiscard]] QList<int> selection() const { return {m_selection.begin(), m_selection.end()}; }

    /// Selects the entry at `index`. Shift adds the range from `currentIndex`; Control toggles the entry.
    Q_INVOKABLE void select(int index, Qt::KeyboardModifiers modifiers = {});
    void setColor(const QColor& color);
    void setSwapsByIndex(bool swapsByIndex);
    /// Inserts `colors` after the selection and selects them. `onInserted` receives the palette and the first new
    /// index, and may modify the palette within the same undo step.
    void addColors(const QString& label, const Palette& colors,
                   const std::function<void(PaletteParams&, int)>& onInserted = {});
    Q_INVOKABLE void duplicateCurrent() { addColors(tr("Add colour"), {m_palette.colors[m_currentIndex]}); }
    Q_INVOKABLE void removeSelection();
    /// Moves the selected entries in front of `targetIndex`, which may equal count().
    Q_INVOKABLE void moveSelection(int targetIndex);
    /// Sorts by `criterion`, a SortBy value. If several entries are selected, only those are reordered.
    Q_INVOKABLE void sortColors(int criterion);

signals:
    void changed();
    void selectionChanged();

private:
    /// Replaces the palette with the entries that `order` lists by index. The same entries stay selected.
    void reorderEntries(const QString& label, const std::vector<int>& order);
    /// The indices of the selected entries if `selected` is true, otherwise those of the unselected ones.
    [[nodiscard]] std::vector<int> listIndices(bool selected) const;
    void setSelection(const std::set<int>& selection, int currentIndex);

    const InspectorScope& m_scope;
    NotificationModel& m_notifications;
    PaletteParams m_palette;
    std::set<int> m_selection{0};
    int m_currentIndex = 0;
};

} // namespace cel
