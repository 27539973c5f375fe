#include "ui/project/FileChooser.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QGuiApplication>
#include <QJSEngine>
#include <QWindow>

namespace cel {

void FileChooser::chooseFile(const QString& title, const QString& filter, const QJSValue& onAccepted) {
    openDialog(title, filter + u";;"_s + tr("All files (*)"), {}, onAccepted);
}

void FileChooser::chooseFiles(const QString& title, const QString& filter, const QJSValue& onAccepted) {
    openDialog(title, filter + u";;"_s + tr("All files (*)"), {}, onAccepted).setFileMode(QFileDialog::ExistingFiles);
}

void FileChooser::chooseDirectory(const QString& title, const QJSValue& onAccepted) {
    openDialog(title, {}, {}, onAccepted).setFileMode(QFileDialog::Directory);
}

void FileChooser::chooseSaveFile(const QString& title, const QString& filter, const QString& name,
                                 const QJSValue& onAccepted) {
    openDialog(title, filter, name, onAccepted);
}

QFileDialog& FileChooser::openDialog(const QString& title, const QString& filter, const QString& saveFileName,
                                     const QJSValue& onAccepted) {
    const QString directory = m_lastDirectory.isEmpty() ? m_projectController.getDefaultDirectory() : m_lastDirectory;
    auto* dialog = new QFileDialog(nullptr, title, directory, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAttribute(Qt::WA_QuitOnClose, false);
    dialog->setFileMode(saveFileName.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setAcceptMode(saveFileName.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->selectFile(saveFileName);
    dialog->setModal(true);
    // Qt's default arrow icons are black, and invisible on the dark theme.
    for (const auto& [buttonName, icon] :
         {std::pair("backButton", "left"), {"forwardButton", "right"}, {"toParentButton", "up"}})
        if (auto* buttonWidget = dialog->findChild<QAbstractButton*>(QLatin1StringView(buttonName)))
            buttonWidget->setIcon(QIcon(u":/icons/%1.svg"_s.arg(QLatin1StringView(icon))));
    dialog->winId(); // Creates the native window, which setTransientParent() needs.
    dialog->windowHandle()->setTransientParent(QGuiApplication::focusWindow());
    connect(this, &QObject::destroyed, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::rejected, &m_projectController, &ProjectController::cancelPendingAction);
    connect(dialog, &QDialog::accepted, this, [this, dialog, onAccepted] {
        const QString path = dialog->selectedFiles().value(0);
        m_lastDirectory = QFileInfo(path).path();
        QJSEngine& engine = *qjsEngine(this);
        onAccepted.call({dialog->fileMode() == QFileDialog::ExistingFiles
                             ? engine.toScriptValue(dialog->selectedUrls())
                             : engine.toScriptValue(QUrl::fromLocalFile(path))});
    });
    QTimer::singleShot(0, dialog, &QDialog::show);
    return *dialog;
}

} // namespace cel
