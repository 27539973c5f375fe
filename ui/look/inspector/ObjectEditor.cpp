#include "ui/look/inspector/ObjectEditor.h"

#include "core/base/TextFormatting.h"
#include "core/document/SceneEdits.h"
#include "core/io/model/ModelLoader.h"
#include "ui/common/ValueConversion.h"

namespace cel {
namespace {

/// The address and range of each numeric field of `object`, in the order of ObjectEditor::numericValues().
std::vector<std::pair<double*, ParamRange>> listNumericFields(SceneObject& object) {
    std::vector<std::pair<double*, ParamRange>> fields;
    for (const auto& [vector, limit] :
         {std::pair(&object.position, 1e9), {&object.rotation, 360}, {&object.scale, 1e6}})
        for (int axis = 0; axis < 3; ++axis)
            fields.emplace_back(&(*vector)[axis], ParamRange{-limit, limit});
    if (object.light)
        fields.insert(fields.end(), {{&object.light->range, {0.001, 1e6}}, {&object.light->brightness, {0, 1}}});
    return fields;
}

} // namespace

ObjectEditor::ObjectEditor(DocumentStore& store, SceneTree& sceneTree, ViewportModel& viewportModel, JobQueue& jobQueue,
                           NotificationModel& notifications)
    : m_store(store), m_sceneTree(sceneTree), m_viewportModel(viewportModel), m_jobQueue(jobQueue),
      m_notifications(notifications) {
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.scene || changes.gridSize)
            emit changed();
    });
    connect(&sceneTree, &SceneTree::selectionChanged, this, &ObjectEditor::changed);
}

const SceneObject& ObjectEditor::selectedObject() const {
    static const SceneObject emptyObject;
    return m_sceneTree.selectedObject() ? *m_sceneTree.selectedObject() : emptyObject;
}

QList<double> ObjectEditor::numericValues() const {
    SceneObject copy = selectedObject();
    const auto readField = [](const auto& field) { return *field.first; };
    return listNumericFields(copy) | std::views::transform(readField) | std::ranges::to<QList<double>>();
}

QColor ObjectEditor::color() const {
    return toQColor(selectedObject().light.value_or(SceneLight()).color);
}

void ObjectEditor::editObject(const QString& label, const std::function<void(SceneObject&)>& modify) {
    m_store.edit(label, [&](Document& document) {
        if (SceneObject* edited = document.scene.findObject(name()))
            modify(*edited);
    });
}

void ObjectEditor::rename(const QString& requestedName) {
    if (!m_sceneTree.selectedObject())
        return;
    QString assignedName;
    m_store.edit(tr("Rename"),
                 [&](Document& document) { assignedName = renameObject(document, name(), requestedName.trimmed()); });
    m_sceneTree.selectObjects({assignedName});
}

void ObjectEditor::setColor(const QColor& color) {
    editObject(tr("Light colour"), [&](SceneObject& edited) {
        if (edited.light)
            edited.light->color = toRgb(color);
    });
}

void ObjectEditor::setSnapStep(double snapStep) {
    m_store.edit(tr("Snapping"), [&](Document& document) { document.gridSize = snapStep; });
}

void ObjectEditor::setNumericValue(int index, double value) {
    const QString label = QStringList{tr("Move"), tr("Rotate"), tr("Scale")}.value(index / 3, tr("Light"));
    editObject(label, [&](SceneObject& edited) {
        if (const auto fields = listNumericFields(edited); index >= 0 && index < std::ssize(fields))
            *fields[index].first = std::clamp(value, fields[index].second.min, fields[index].second.max);
    });
}

void ObjectEditor::setNumericValueFromText(int index, const QString& text) {
    if (const std::optional<double> number = parseTypedNumber(text))
        setNumericValue(index, *number);
    else
        m_notifications.showStatusMessage(tr("\"%1\" is not a number").arg(text));
}

void ObjectEditor::duplicateSelection() {
    QStringList copies;
    m_store.edit(tr("Duplicate"),
                 [&](Document& document) { copies = duplicateObjects(document, m_sceneTree.selectedNames()); });
    m_sceneTree.selectObjects(copies);
    m_notifications.showStatusMessage(tr("The copy is at the original's position: drag a handle to move it"));
}

void ObjectEditor::removeSelection() {
    const QStringList names = m_sceneTree.selectedNames();
    m_store.edit(tr("Remove %1").arg(names.join(u", "_s)), [&](Document& document) { removeObjects(document, names); });
}

void ObjectEditor::addLight() {
    const Aabb bounds = m_viewportModel.documentRequest().sceneBounds->box;
    const auto roundValue = [](double value) { return roundToSignificantDigits(value, 2); };
    const SceneObject light{
        .name = makeUniqueObjectName(m_store.document().scene, tr("Light")),
        .light = SceneLight{.range = std::clamp(roundValue(glm::length(bounds.size()) / 2), 0.001, 1e6)},
        .position = {roundValue(bounds.center().x), roundValue(bounds.center().y), roundValue(bounds.center().z)}};
    m_store.edit(tr("Add a light"), [&](Document& document) {
        document.scene.objects.push_back(light);
        document.look().pointLights.enabled = true;
    });
    m_sceneTree.selectObjects({light.name});
}

void ObjectEditor::relinkFile(const QUrl& file) {
    const QFileInfo newFile(file.toLocalFile());
    QMap<QString, QString> newPaths{{this->file(), newFile.absoluteFilePath()}};
    for (const SceneObject& candidate : m_store.document().scene.objects)
        if (const QString siblingPath = newFile.absoluteDir().filePath(QFileInfo(candidate.file).fileName());
            candidate.isMissing() && !newPaths.contains(candidate.file) && QFileInfo::exists(siblingPath))
            newPaths.insert(candidate.file, siblingPath);
    using Models = QMap<QString, std::shared_ptr<const Model>>;
    const auto loadModels = [newPaths](const CancellationCheck& isCanceled) {
        Models models;
        for (const auto& [oldPath, newPath] : newPaths.asKeyValueRange())
            models.insert(oldPath, loadModel(newPath, isCanceled));
        return models;
    };
    m_jobQueue.enqueue(tr("Importing %1").arg(newFile.fileName()), loadModels, [this, newPaths](const Models& models) {
        Warnings warnings;
        m_store.edit(tr("Relink"), [&](Document& document) {
            for (const auto& [oldPath, model] : models.asKeyValueRange()) {
                relinkModel(document.scene, oldPath, newPaths[oldPath], model);
                appendWarnings(warnings, model->warnings, newPaths[oldPath]);
                m_notifications.dismissByPath(oldPath);
            }
        });
        m_notifications.showWarnings(warnings);
    });
}

} // namespace cel
