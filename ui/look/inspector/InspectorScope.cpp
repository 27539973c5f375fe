#include "ui/look/inspector/InspectorScope.h"

namespace cel {

InspectorScope::InspectorScope(DocumentStore& store, const SceneTree& sceneTree, ViewportModel& viewportModel)
    : m_store(store), m_look(store.look()) {
    connect(&sceneTree, &SceneTree::selectionChanged, this, [this, &sceneTree] { syncWithSelection(sceneTree); });
    connect(&store, &DocumentStore::documentReplaced, this, [this] { m_stateIndex = -1; });
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.activeLook)
            refresh();
    });
    connect(this, &InspectorScope::changed, &viewportModel, [this, &viewportModel] {
        viewportModel.editOverrides([this](PreviewOverrides& overrides) {
            overrides.expectsOverrides = m_tab == Tab::Selection || getCategory().has_value();
        });
    });
}

void InspectorScope::refresh() {
    m_look = m_store.look();
    if (m_stateIndex >= std::ssize(m_look.states))
        m_stateIndex = -1;
    if (m_stateIndex >= 0)
        applyState(m_look, m_store.look().states[m_stateIndex], 1);
    emit changed();
}

void InspectorScope::setTab(Tab tab) {
    m_tab = tab;
    emit changed();
}

void InspectorScope::setStateIndex(int stateIndex) {
    m_stateIndex = stateIndex;
    refresh();
}

std::optional<ObjectCategory> InspectorScope::getCategory() const {
    if (m_categoryFilter == CategoryFilter::Shared || m_tab == Tab::Colors || m_tab == Tab::Selection)
        return std::nullopt;
    return m_categoryFilter == CategoryFilter::Characters ? ObjectCategory::Character : ObjectCategory::Background;
}

void InspectorScope::editLook(const QString& label, const std::function<void(Look&)>& modify) const {
    m_store.edit(label, [&](Document& document) { this->applyChange(document, modify); });
}

QString InspectorScope::tryEditLook(const QString& label, const std::function<void(Look&)>& modify) const {
    const Result<void> result = tryInvoke([&] { editLook(label, modify); });
    return result ? QString() : formatWithoutFileName({result.error().cause, result.error().remedy});
}

void InspectorScope::applyChange(Document& document, const std::function<void(Look&)>& modify) const {
    if (m_stateIndex < 0)
        return modify(document.look());
    Look edited = m_look;
    modify(edited);
    recordChanges(document.look().states[m_stateIndex], m_look, edited);
}

bool InspectorScope::isDefault(const LookKey& key) const {
    return m_stateIndex < 0 ? key.isDefault(m_look)
                            : !m_look.states[m_stateIndex].targetValues.contains(key.toString().toStdString());
}

std::vector<LookKey> InspectorScope::expandToSelection(const LookKey& key) const {
    std::vector<LookKey> keys{key};
    for (const QString& name : key.owner == m_owners.value(0) ? m_selectedNames : QStringList())
        keys.emplace_back(u"objects."_s + name, *key.param);
    return keys;
}

void InspectorScope::writeValue(Look& look, const LookKey& key, const Json& value) const {
    for (const LookKey& selectedKey : expandToSelection(key))
        selectedKey.assign(look, value);
}

void InspectorScope::resetValue(const QString& label, const LookKey& key) const {
    m_store.edit(label, [&](Document& document) {
        for (const LookKey& selectedKey : expandToSelection(key)) {
            if (m_stateIndex < 0) {
                selectedKey.reset(document.look());
            } else {
                LookState& lookState = document.look().states[m_stateIndex];
                lookState.targetValues.erase(selectedKey.toString().toStdString());
                lookState.startValues.erase(selectedKey.toString().toStdString());
            }
        }
    });
}

void InspectorScope::syncWithSelection(const SceneTree& sceneTree) {
    QStringList owners;
    if (const SceneObject* object = sceneTree.selectedObject(); object && !object->light) {
        const QString nodeName = sceneTree.selectedNode();
        owners << u"objects."_s + (nodeName.isEmpty() ? object->name : nodeName);
        for (const Node& node : object->model ? std::span(object->model->skeleton.nodes) : std::span<const Node>())
            for (const int mesh : node.meshes)
                if (nodeName.isEmpty() || node.name == nodeName)
                    owners << u"materials."_s + object->model->materials[object->model->meshes[mesh].material].name;
        owners.removeDuplicates();
    }
    const bool hasMultipleObjects = sceneTree.selectedNames().size() > 1 && !owners.isEmpty();
    const QStringList selected = hasMultipleObjects ? sceneTree.selectedNames() : QStringList();
    if (std::exchange(m_selectedNames, selected) == selected && owners == m_owners)
        return;
    m_owners = owners;
    m_targetIndex = 0;
    emit targetsChanged();
    emit changed();
}

QStringList InspectorScope::targets() const {
    QStringList labels;
    for (const QString& owner : m_owners)
        labels << (labels.isEmpty() ? tr("Object: %1") : tr("Material: %1")).arg(owner.section(u'.', 1));
    if (!m_selectedNames.isEmpty())
        labels[0] = tr("%1 selected objects").arg(m_selectedNames.size());
    return labels;
}

std::optional<LookKey> InspectorScope::findKey(const Param& param) const {
    const bool isPartParam = findParam(QString::fromUtf8(param.key)) == nullptr;
    if (isPartParam != (m_tab == Tab::Selection))
        return std::nullopt;
    if (isPartParam) {
        const QString owner = m_owners.value(m_targetIndex);
        return owner.isEmpty() ? std::nullopt : std::optional(LookKey(owner, param));
    }
    const std::optional<ObjectCategory> category = getCategory();
    if (!category)
        return LookKey({}, param);
    return param.perCategory ? std::optional(LookKey(getCategoryName(*category), param)) : std::nullopt;
}

} // namespace cel
