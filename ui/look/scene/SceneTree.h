#pragma once

#include "core/look/LookKey.h"
#include "ui/services/DocumentStore.h"

#include <QAbstractListModel>

namespace cel {

/// The scene's objects and their nodes, as the rows of the outliner. Joints and empty nodes are omitted, so a mesh that
/// is attached to a joint is listed directly under its object.
class SceneTree : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(int selectedRow READ selectedRow WRITE selectRow NOTIFY selectionChanged)
    /// Whether an object or one of its nodes is selected.
    Q_PROPERTY(bool objectSelected READ objectSelected NOTIFY selectionChanged)
    Q_PROPERTY(bool nodeSelected READ nodeSelected NOTIFY selectionChanged)
    /// Whether the scene has more than one object that is not built in, in which case a dropped model is added to it.
    Q_PROPERTY(bool hasMultipleUserObjects READ hasMultipleUserObjects NOTIFY sceneChanged)
    Q_PROPERTY(bool empty READ empty NOTIFY sceneChanged)
    /// Whether the scene has a ground plane.
    Q_PROPERTY(bool ground READ ground WRITE setGround NOTIFY sceneChanged)

public:
    explicit SceneTree(DocumentStore& store);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    Q_INVOKABLE void setExpanded(int row, bool expanded);
    Q_INVOKABLE void toggleVisibility(int row);
    /// Adds the object of `row` to the selection, or removes it if it is selected.
    Q_INVOKABLE void toggleRowSelection(int row);
    /// Adds the object `name` to the selection, or removes it if it is selected.
    void toggleSelection(const QString& name);
    /// Selects the objects in `names`. Unknown names are ignored.
    Q_INVOKABLE void selectObjects(const QStringList& names);
    Q_INVOKABLE void selectAll();
    /// The names of the selected objects. The last is that of selectedObject().
    [[nodiscard]] QStringList selectedNames() const;

    [[nodiscard]] int selectedRow() const;
    void selectRow(int row);
    [[nodiscard]] bool objectSelected() const { return selectedObject() != nullptr; }
    /// The most recently selected object, or the owner of the selected node, or null.
    [[nodiscard]] const SceneObject* selectedObject() const { return getScene().findObject(m_primarySelection.first); }
    /// Returns selectedObject() if it satisfies `predicate`, or else the first object that does, or null.
    [[nodiscard]] const SceneObject*
    findPreferredObject(const std::function<bool(const SceneObject&)>& predicate) const;
    [[nodiscard]] QString selectedNode() const { return m_primarySelection.second; }
    [[nodiscard]] bool nodeSelected() const { return objectSelected() && !m_primarySelection.second.isEmpty(); }
    [[nodiscard]] bool hasMultipleUserObjects() const;
    [[nodiscard]] bool empty() const { return getScene().objects.empty(); }
    [[nodiscard]] bool ground() const { return getScene().hasGround; }
    void setGround(bool ground);

signals:
    void selectionChanged();
    void sceneChanged();

private:
    /// Object name and node name; the latter is empty for an object's row.
    using RowKey = std::pair<QString, QString>;
    struct Row {
        RowKey key;
        QString detail;
        bool missing = false;
        int depth = 0;
        bool expandable = false;
        bool expanded = false;
        bool itemVisible = true;      ///< The item's own visibility flag.
        bool ancestorsVisible = true; ///< Whether no ancestor is hidden.
    };

    [[nodiscard]] const Scene& getScene() const { return m_store.document().scene; }
    void addRows(const SceneObject& object, ObjectCategory category, bool expandedByDefault,
                 std::vector<Row>& rows) const;
    void rebuild();
    void setSelection(RowKey primary, QStringList secondaryNames);

    DocumentStore& m_store;
    std::map<QString, Json> m_overrides; ///< The look's overrides, which determine each object's category.
    std::vector<Row> m_rows;
    std::map<RowKey, bool> m_expanded;
    RowKey m_primarySelection;
    QStringList m_secondarySelection;
};

} // namespace cel
