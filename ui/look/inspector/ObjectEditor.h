#pragma once

#include "ui/look/viewport/ViewportModel.h"
#include "ui/services/JobQueue.h"

#include <QColor>
#include <QUrl>

namespace cel {

/// Edits the selected scene objects. The properties are those of the most recently selected object.
class ObjectEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QString name READ name WRITE rename NOTIFY changed)
    Q_PROPERTY(QString file READ file NOTIFY changed)
    /// Whether the object's model file could not be loaded.
    Q_PROPERTY(bool missing READ missing NOTIFY changed)
    Q_PROPERTY(bool isLight READ isLight NOTIFY changed)
    /// Position (indices 0 to 2), rotation (3 to 5) and scale (6 to 8), then a light's range (9) and brightness (10).
    Q_PROPERTY(QList<double> numericValues READ numericValues NOTIFY changed)
    /// The light's colour.
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY changed)
    /// The snap step of the transform handles in world units, or 0 for no snapping.
    Q_PROPERTY(double snapStep READ snapStep WRITE setSnapStep NOTIFY changed)

public:
    ObjectEditor(DocumentStore& store, SceneTree& sceneTree, ViewportModel& viewportModel, JobQueue& jobQueue,
                 NotificationModel& notifications);

    [[nodiscard]] QString name() const { return selectedObject().name; }
    [[nodiscard]] QString file() const { return selectedObject().file; }
    [[nodiscard]] bool missing() const { return m_sceneTree.selectedObject() && selectedObject().isMissing(); }
    [[nodiscard]] bool isLight() const { return selectedObject().light.has_value(); }
    [[nodiscard]] QList<double> numericValues() const;
    [[nodiscard]] QColor color() const;
    [[nodiscard]] double snapStep() const { return m_store.document().gridSize; }

    void rename(const QString& requestedName);
    void setColor(const QColor& color);
    void setSnapStep(double snapStep);
    /// Sets `numericValues[index]` to `value`, clamped to its range.
    Q_INVOKABLE void setNumericValue(int index, double value);
    /// Parses `text`, which may have a unit or a decimal comma, and calls setNumericValue().
    Q_INVOKABLE void setNumericValueFromText(int index, const QString& text);
    /// Duplicates the selected objects in place and selects the copies.
    Q_INVOKABLE void duplicateSelection();
    Q_INVOKABLE void removeSelection();
    /// Adds a point light at the centre of the scene's bounds, and enables the look's point lights.
    Q_INVOKABLE void addLight();
    /// Replaces the selected object's file with `file` in all objects that use it. Other missing files are searched for
    /// in the directory of `file`.
    Q_INVOKABLE void relinkFile(const QUrl& file);

signals:
    void changed();

private:
    [[nodiscard]] const SceneObject& selectedObject() const;
    void editObject(const QString& label, const std::function<void(SceneObject&)>& modify);

    DocumentStore& m_store;
    SceneTree& m_sceneTree;
    ViewportModel& m_viewportModel;
    JobQueue& m_jobQueue;
    NotificationModel& m_notifications;
};

} // namespace cel
