#include "ui/shell/DeviceLossHandler.h"

#include "ui/shell/AppContext.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QQuickWindow>
#include <rhi/qrhi.h>

namespace cel {

void installDeviceLossHandler(QQuickWindow& window, AppContext& app) {
    const auto onDeviceLost = [&app] {
        app.project()->autosave()->flush();
        app.notifications()->showError(
            {AppContext::tr("it stopped working, and has been started again. Your work is as it was"),
             AppContext::tr("If this repeats, update the driver"), AppContext::tr("The graphics device")});
    };
    const auto onInvalidated = [&window, &app, onDeviceLost] { // Runs on the render thread.
        if (window.rhi() && window.rhi()->isDeviceLost())
            QMetaObject::invokeMethod(&app, onDeviceLost, Qt::QueuedConnection);
    };
    QObject::connect(&window, &QQuickWindow::sceneGraphInvalidated, &app, onInvalidated, Qt::DirectConnection);

    // Uses widget dialogs, which need no graphics device.
    const auto onSceneGraphError = [&app](QQuickWindow::SceneGraphError, const QString& message) {
        const bool autosaved = app.project()->autosave()->flush();
        QMessageBox::critical(
            nullptr, QApplication::applicationName(),
            AppContext::tr("The graphics device has stopped working, so Celsmith must close. %1\n\n%2")
                .arg(autosaved ? AppContext::tr("Work that you have not saved is offered at the next start.")
                               : AppContext::tr("Choose where to save your work."),
                     message));
        while (!autosaved && app.project()->controller()->modified()) {
            const QUrl file = QFileDialog::getSaveFileUrl();
            if (file.isEmpty())
                break;
            app.notifications()->clear();
            app.project()->controller()->saveAs(file);
            if (!app.project()->controller()->requestClose())
                QMessageBox::critical(nullptr, QApplication::applicationName(),
                                      app.notifications()->items().value(0).text);
        }
        QApplication::exit(1);
    };
    QObject::connect(&window, &QQuickWindow::sceneGraphError, &app, onSceneGraphError, Qt::QueuedConnection);
}

} // namespace cel
