#pragma once

#include "ui/project/ProjectController.h"

#include <QJSValue>

class QFileDialog;

namespace cel {

/// Opens the platform's file dialog, or that of Qt Widgets as a fallback; Qt Quick's dialog accepts no typed path.
/// `onAccepted` is a JavaScript function that receives the chosen URL.
class FileChooser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")

public:
    explicit FileChooser(ProjectController& projectController) : m_projectController(projectController) {}

    Q_INVOKABLE void chooseFile(const QString& title, const QString& filter, const QJSValue& onAccepted);
    /// `onAccepted` receives a list of URLs.
    Q_INVOKABLE void chooseFiles(const QString& title, const QString& filter, const QJSValue& onAccepted);
    Q_INVOKABLE void chooseDirectory(const QString& title, const QJSValue& onAccepted);
    /// `name` is the suggested file name.
    Q_INVOKABLE void chooseSaveFile(const QString& title, const QString& filter, const QString& name,
                                    const QJSValue& onAccepted);

private:
    QFileDialog& openDialog(const QString& title, const QString& filter, const QString& saveFileName,
                            const QJSValue& onAccepted);

    ProjectController& m_projectController;
    QString m_lastDirectory;
};

} // namespace cel
