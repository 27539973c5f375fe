#include "ui/look/palette/PaletteEditor.h"

#include "core/color/PaletteOperations.h"
#include "core/look/LookEdits.h"

namespace cel {

PaletteEditor::PaletteEditor(const InspectorScope& scope, NotificationModel& notifications)
    : m_scope(scope), m_notifications(notifications), m_palette(scope.look().palette) {
    connect(&scope, &InspectorScope::changed, this, [this] {
        if (std::exchange(m_palette, m_scope.look().palette) == m_scope.look().palette)
            return;
        setSelection(m_selection, m_currentIndex);
        emit changed();
    });
}

void PaletteEditor::setSelection(const std::set<int>& selection, int currentIndex) {
    m_selection = std::set(selection.begin(), selection.lower_bound(count()));
    const bool keepsCurrent = m_selection.empty() || m_selection.contains(currentIndex);
    m_currentIndex = keepsCurrent ? std::clamp(currentIndex, 0, count() - 1) : *m_selection.rbegin();
    m_selection.insert(m_currentIndex);
    emit selectionChanged();
}

void PaletteEditor::select(int index, Qt::KeyboardModifiers modifiers) {
    index = std::clamp(index, 0, count() - 1);
    std::set<int> newSelection =
        modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? m_selection : std::set<int>();
    if (modifiers.testFlag(Qt::ShiftModifier))
        for (int i = std::min(index, m_currentIndex); i <= std::max(index, m_currentIndex); ++i)
            newSelection.insert(i);
    else if (newSelection.erase(index) == 0)
        newSelection.insert(index);
    setSelection(newSelection, index);
}

void PaletteEditor::setColor(const QColor& color) {
    m_scope.editLook(tr("Palette colour"), [&](Look& look) { look.palette.colors[m_currentIndex] = toRgb(color); });
}

void PaletteEditor::setSwapsByIndex(bool swapsByIndex) {
    m_scope.editLook(tr("Swap by index"),
                     [&](Look& look) { look.palette.matched = swapsByIndex ? look.palette.colors : Palette(); });
}

void PaletteEditor::addColors(const QString& label, const Palette& colors,
                              const std::function<void(PaletteParams&, int)>& onInserted) {
    const int firstIndex = *m_selection.rbegin() + 1;
    m_notifications.runReportingErrors([&] {
        m_scope.editLook(label, [&](Look& look) {
            insertColors(look.palette, firstIndex, colors);
            if (onInserted)
                onInserted(look.palette, firstIndex);
        });
        select(firstIndex);
        select(firstIndex + int(colors.size()) - 1, Qt::ShiftModifier);
    });
}

std::vector<int> PaletteEditor::listIndices(bool selected) const {
    const auto matches = [&](int index) { return m_selection.contains(index) == selected; };
    return std::views::iota(0, count()) | std::views::filter(matches) | std::ranges::to<std::vector>();
}

void PaletteEditor::reorderEntries(const QString& label, const std::vector<int>& order) {
    std::set<int> newSelection;
    int currentIndex = *m_selection.begin();
    for (int index = 0; index < std::ssize(order); ++index) {
        if (m_selection.contains(order[index]))
            newSelection.insert(index);
        currentIndex = order[index] == m_currentIndex ? index : currentIndex;
    }
    m_scope.editLook(label, [&](Look& look) { reorderPalette(look.palette, order); });
    setSelection(newSelection, currentIndex);
}

void PaletteEditor::removeSelection() {
    if (canRemove())
        reorderEntries(tr("Remove colours"), listIndices(false));
}

void PaletteEditor::moveSelection(int targetIndex) {
    std::vector<int> order = listIndices(false);
    order.insert(std::ranges::lower_bound(order, targetIndex), m_selection.begin(), m_selection.end());
    reorderEntries(tr("Move colours"), order);
}

void PaletteEditor::sortColors(int criterion) {
    const auto isMovable = [&](int index) { return m_selection.size() == 1 || m_selection.contains(index); };
    std::vector<int> sorted = computeSortOrder(m_palette.colors, SortBy(criterion));
    std::erase_if(sorted, std::not_fn(isMovable));
    std::vector<int> order(count());
    for (int index = 0, sortedIndex = 0; index < count(); ++index)
        order[index] = isMovable(index) ? sorted[sortedIndex++] : index;
    reorderEntries(tr("Sort colours"), order);
}

} // namespace cel
