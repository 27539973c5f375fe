#pragma once

#include "core/look/LookKey.h"
#include "ui/look/viewport/ViewportModel.h"

namespace cel {

/// Selects the values that the inspector shows and edits: the shared ones, one object category's, or those of the
/// selected object, node or material. Edits go into the look itself or into one of its states, which are
/// named sets of values that a game blends in at run time.
class InspectorScope : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(Tab tab READ tab WRITE setTab NOTIFY changed)
    Q_PROPERTY(CategoryFilter categoryFilter MEMBER m_categoryFilter NOTIFY changed)
    /// The labels of the editable owners: the selected object or node, followed by its materials.
    Q_PROPERTY(QStringList targets READ targets NOTIFY targetsChanged)
    /// The index into `targets` of the owner that the Selection tab edits.
    Q_PROPERTY(int targetIndex MEMBER m_targetIndex NOTIFY changed)
    /// The index of the state that records the edits, or -1 for the look itself.
    Q_PROPERTY(int stateIndex READ stateIndex WRITE setStateIndex NOTIFY changed)

public:
    /// The inspector's tabs, in display order.
    enum class Tab : uint8_t { Effects, Colors, Lines, Selection };
    Q_ENUM(Tab)
    /// Whether the shared values or one object category's overrides are edited.
    enum class CategoryFilter : uint8_t { Shared, Characters, Backgrounds };
    Q_ENUM(CategoryFilter)

    InspectorScope(DocumentStore& store, const SceneTree& sceneTree, ViewportModel& viewportModel);

    [[nodiscard]] Tab tab() const { return m_tab; }
    [[nodiscard]] int stateIndex() const { return m_stateIndex; }
    [[nodiscard]] QStringList targets() const;
    /// The category whose overrides are edited, or nullopt for the shared values.
    [[nodiscard]] std::optional<ObjectCategory> getCategory() const;
    void setTab(Tab tab);
    void setStateIndex(int stateIndex);

    /// The key that the row of `param` edits, or nullopt if the current scope has no such row.
    [[nodiscard]] std::optional<LookKey> findKey(const Param& param) const;
    /// The active look, with the edited state applied if there is one.
    [[nodiscard]] const Look& look() const { return m_look; }
    /// Applies `modify` to look() as the undo step `label`, and stores the result in the look or in the edited state.
    void editLook(const QString& label, const std::function<void(Look&)>& modify) const;
    /// Calls editLook(). Returns the message of the error if `modify` throws, otherwise an empty string.
    [[nodiscard]] QString tryEditLook(const QString& label, const std::function<void(Look&)>& modify) const;
    /// Applies `modify` to the look or the edited state in `document`, without creating an undo step.
    void applyChange(Document& document, const std::function<void(Look&)>& modify) const;
    /// Writes `value` to `key` in `look`. A key of the selected object is written for every selected object.
    void writeValue(Look& look, const LookKey& key, const Json& value) const;
    /// Whether `key` has its default value or, while a state is edited, is not set by that state.
    [[nodiscard]] bool isDefault(const LookKey& key) const;
    /// Resets `key` as the undo step `label`. A key of the selected object is reset for every selected object.
    void resetValue(const QString& label, const LookKey& key) const;

signals:
    /// Emitted when the scope changes, and after each change to the look.
    void changed();
    void targetsChanged();

private:
    void syncWithSelection(const SceneTree& sceneTree);
    void refresh();
    /// Returns `key` and, if it belongs to the selected object, the same parameter's key for each selected object.
    [[nodiscard]] std::vector<LookKey> expandToSelection(const LookKey& key) const;

    DocumentStore& m_store;
    Look m_look;
    Tab m_tab = Tab::Effects;
    CategoryFilter m_categoryFilter = CategoryFilter::Shared;
    /// The key prefixes of `targets`, such as "objects.NAME" and "materials.NAME".
    QStringList m_owners;
    QStringList m_selectedNames; ///< The names of the selected objects if there are several, otherwise empty.
    int m_targetIndex = 0;
    int m_stateIndex = -1;
};

} // namespace cel
