#include "ui/look/scene/SceneTree.h"

#include "core/scene/PartStyleResolver.h"

namespace cel {
namespace {

/// The names of the roles from Qt::UserRole upward, in the order of the values in SceneTree::data().
constexpr std::array sceneTreeRoles{"name",       "selected", "detail",      "missing",         "depth",
                                    "expandable", "expanded", "itemVisible", "ancestorsVisible"};
enum Role : uint16_t { Name = Qt::UserRole, Selected };

/// Whether each node of `object` gets a row: it has a mesh or a light, is hidden, or groups several but not all such
/// nodes.
std::vector<bool> findListedNodes(const SceneObject& object) {
    const std::vector<Node>& nodes = object.model->skeleton.nodes;
    std::vector<bool> listed(nodes.size());
    for (const PointLight& light : object.model->lights)
        listed[light.node] = true;
    std::vector<int> subtreeCounts(nodes.size());
    for (size_t i = nodes.size(); i-- > 0;) {
        listed[i] = listed[i] || !nodes[i].meshes.empty() || object.hiddenNodes.contains(nodes[i].name);
        subtreeCounts[i] += listed[i] ? 1 : 0;
        if (nodes[i].parent >= 0)
            subtreeCounts[nodes[i].parent] += subtreeCounts[i];
    }
    std::vector<bool> inSkeleton(nodes.size());
    for (size_t i = 0; i < nodes.size(); ++i) {
        inSkeleton[i] = nodes[i].isJoint || (nodes[i].parent >= 0 && inSkeleton[nodes[i].parent]);
        listed[i] = listed[i] || (!inSkeleton[i] && !nodes[i].isHelper && subtreeCounts[i] > 1 &&
                                  subtreeCounts[i] < subtreeCounts[0]);
    }
    return listed;
}

} // namespace

SceneTree::SceneTree(DocumentStore& store) : m_store(store) {
    connect(&store, &DocumentStore::documentReplaced, this, [this] {
        m_expanded.clear();
        m_primarySelection = {};
        m_secondarySelection.clear();
    });
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.scene || m_store.look().overrides != m_overrides)
            rebuild();
    });
}

int SceneTree::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

QHash<int, QByteArray> SceneTree::roleNames() const {
    QHash<int, QByteArray> names;
    for (const auto [offset, name] : std::views::enumerate(sceneTreeRoles))
        names.insert(Name + int(offset), name);
    return names;
}

QVariant SceneTree::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    const QString& name = row.depth == 0 ? row.key.first : row.key.second;
    const bool selected = row.key == m_primarySelection || (row.depth == 0 && m_secondarySelection.contains(name));
    const QVariantList values{name,           selected,     row.detail,      row.missing,         row.depth,
                              row.expandable, row.expanded, row.itemVisible, row.ancestorsVisible};
    return values.value(role - Name);
}

void SceneTree::addRows(const SceneObject& object, ObjectCategory category, bool expandedByDefault,
                        std::vector<Row>& rows) const {
    const auto isExpanded = [&](const RowKey& key, bool defaultValue) {
        return m_expanded.contains(key) ? m_expanded.at(key) : defaultValue;
    };
    const int objectRow = int(rows.size());
    rows.push_back({.key = {object.name, {}},
                    .detail = object.light                            ? tr("Light")
                              : !object.model                         ? tr("Missing")
                              : category == ObjectCategory::Character ? tr("Character")
                                                                      : tr("Background"),
                    .missing = object.isMissing(),
                    .expanded = isExpanded({object.name, {}}, expandedByDefault),
                    .itemVisible = object.visible});
    if (!object.model)
        return;
    constexpr int collapsedRow = -1;
    const std::vector<bool> listed = findListedNodes(object);
    std::vector<int> nodeRows(listed.size()); // The row of each node, or of its nearest listed ancestor.
    for (size_t i = 0; i < listed.size(); ++i) {
        const Node& node = object.model->skeleton.nodes[i];
        const int parentRow = nodeRows[i] = node.parent < 0 ? objectRow : nodeRows[node.parent];
        if (!listed[i] || parentRow == collapsedRow)
            continue;
        rows[parentRow].expandable = true;
        nodeRows[i] = rows[parentRow].expanded ? int(rows.size()) : collapsedRow;
        if (rows[parentRow].expanded)
            rows.push_back({.key = {object.name, node.name},
                            .depth = rows[parentRow].depth + 1,
                            .expanded = isExpanded({object.name, node.name}, false),
                            .itemVisible = !object.hiddenNodes.contains(node.name),
                            .ancestorsVisible = rows[parentRow].itemVisible && rows[parentRow].ancestorsVisible});
    }
}

void SceneTree::rebuild() {
    m_overrides = m_store.look().overrides;
    PartStyleResolver styles(m_store.look(), getScene());
    std::vector<Row> rows;
    for (const SceneObject& object : getScene().objects)
        addRows(object, styles.getCategory(object), rows.empty() && getScene().objects.size() <= 2, rows);

    // Replaces only the range of rows that differs, so that the view keeps its scroll position.
    const int firstChanged = int(std::ranges::mismatch(m_rows, rows, {}, &Row::key, &Row::key).in1 - m_rows.begin());
    int oldEnd = int(m_rows.size());
    int newEnd = int(rows.size());
    for (; oldEnd > firstChanged && newEnd > firstChanged && m_rows[oldEnd - 1].key == rows[newEnd - 1].key; --oldEnd)
        --newEnd;
    if (oldEnd > firstChanged) {
        beginRemoveRows({}, firstChanged, oldEnd - 1);
        m_rows.erase(m_rows.begin() + firstChanged, m_rows.begin() + oldEnd);
        endRemoveRows();
    }
    if (newEnd > firstChanged)
        beginInsertRows({}, firstChanged, newEnd - 1);
    m_rows = std::move(rows);
    if (newEnd > firstChanged)
        endInsertRows();
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    emit selectionChanged();
    emit sceneChanged();
}

void SceneTree::setExpanded(int row, bool expanded) {
    if (!hasIndex(row, 0))
        return;
    m_expanded[m_rows[row].key] = expanded;
    rebuild();
}

void SceneTree::toggleVisibility(int row) {
    if (!hasIndex(row, 0))
        return;
    const Row target = m_rows[row];
    const QString label = (target.itemVisible ? tr("Hide %1") : tr("Show %1")).arg(data(index(row), Name).toString());
    m_store.edit(label, [&](Document& document) {
        SceneObject& object = *std::ranges::find(document.scene.objects, target.key.first, &SceneObject::name);
        if (target.depth == 0)
            object.visible = !object.visible;
        else if (object.hiddenNodes.erase(target.key.second) == 0)
            object.hiddenNodes.insert(target.key.second);
    });
}

int SceneTree::selectedRow() const {
    const auto match = std::ranges::find(m_rows, m_primarySelection, &Row::key);
    return match == m_rows.end() ? -1 : int(match - m_rows.begin());
}

void SceneTree::setSelection(RowKey primary, QStringList secondaryNames) {
    m_primarySelection = std::move(primary);
    m_secondarySelection = std::move(secondaryNames);
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Selected});
    emit selectionChanged();
}

void SceneTree::selectRow(int row) {
    setSelection(hasIndex(row, 0) ? m_rows[row].key : RowKey(), {});
}

void SceneTree::selectObjects(const QStringList& names) {
    setSelection({names.value(names.size() - 1), {}}, names.mid(0, names.size() - 1));
}

void SceneTree::selectAll() {
    selectObjects(getScene().objects | std::views::transform(&SceneObject::name) | std::ranges::to<QStringList>());
}

void SceneTree::toggleSelection(const QString& name) {
    QStringList names = selectedNames();
    if (!names.removeOne(name) && getScene().findObject(name))
        names << name;
    selectObjects(names);
}

void SceneTree::toggleRowSelection(int row) {
    if (hasIndex(row, 0))
        toggleSelection(m_rows[row].key.first);
}

QStringList SceneTree::selectedNames() const {
    QStringList names = selectedObject() ? m_secondarySelection + QStringList{m_primarySelection.first} : QStringList();
    names.removeIf([&](const QString& name) { return !getScene().findObject(name); });
    return names;
}

const SceneObject* SceneTree::findPreferredObject(const std::function<bool(const SceneObject&)>& predicate) const {
    if (const SceneObject* selected = selectedObject(); selected && predicate(*selected))
        return selected;
    const auto match = std::ranges::find_if(getScene().objects, predicate);
    return match == getScene().objects.end() ? nullptr : &*match;
}

bool SceneTree::hasMultipleUserObjects() const {
    return std::ranges::count_if(getScene().objects,
                                 [](const SceneObject& object) { return !object.file.startsWith(u':'); }) > 1;
}

void SceneTree::setGround(bool ground) {
    m_store.edit(tr("Ground"), [&](Document& document) { document.scene.hasGround = ground; });
}

} // namespace cel
