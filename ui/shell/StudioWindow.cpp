#include "ui/shell/StudioWindow.h"

#include "core/io/project/FileType.h"
#include "core/io/project/ProjectFile.h"
#include "ui/shell/AppContext.h"
#include "ui/shell/DeviceLossHandler.h"
#include "ui/shell/FrameThrottle.h"
#include "ui/shell/TextCommitFilter.h"

#include <QApplication>
#include <QFileInfo>
#include <QPalette>
#include <QQmlProperty>
#include <QQuickItem>
#include <QQuickStyle>
#include <QQuickWindow>

namespace cel {
namespace {

AppContext* createAppContext(QQmlEngine& engine) {
    if (QQuickStyle::name() != u"Basic")
        QQuickStyle::setStyle(u"Basic"_s);
    return engine.singletonInstance<AppContext*>("Celsmith", "AppContext");
}

} // namespace

StudioWindow::StudioWindow(const QString& file) : m_app(createAppContext(m_engine)) {
    // The file loads while the window is created. A look or palette file is applied to the sample project.
    const FileType fileType = detectFileType(file);
    const bool opensAsProject = fileType == FileType::Project || fileType == FileType::Model;
    m_app->project()->controller()->open(opensAsProject ? file : sampleProjectPath);
    if (!opensAsProject && !file.isEmpty()) {
        const QUrl url = QUrl::fromLocalFile(QFileInfo(file).absoluteFilePath());
        const auto importFile = [this, url] { m_app->project()->fileImporter()->open(url); };
        // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
        const auto queuedOnce = Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection);
        QObject::connect(m_app->store(), &DocumentStore::documentReplaced, m_app, importFile, queuedOnce);
    }
    m_engine.setInitialProperties({{u"showWelcome"_s, file.isEmpty()}});
    m_engine.loadFromModule("Celsmith", "Main");
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (!m_window)
        throw Error(u"the window could not be created"_s, u"Check that Qt Quick and its Controls are installed"_s);
    new TextCommitFilter(*m_window);
    new FrameThrottle(*m_window);
    QObject::connect(m_app->store(), &DocumentStore::undoGroupInterrupted, m_window, [this] {
        if (QQuickItem* grabber = m_window->mouseGrabberItem())
            grabber->ungrabMouse();
    });
    installDeviceLossHandler(*m_window, *m_app);
    // The file dialog is a widget, so the window's colours are copied to the application palette.
    QApplication::setStyle(u"Fusion"_s);
    const auto getColor = [this](const char* role) {
        return QQmlProperty::read(m_window, u"palette."_s + QLatin1StringView(role)).value<QColor>();
    };
    QPalette colors(getColor("mid"), getColor("window"));
    colors.setColor(QPalette::Highlight, getColor("highlight"));
    colors.setColor(QPalette::Base, getColor("base"));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        colors.setColor(role, getColor("text"));
        colors.setColor(QPalette::Disabled, role, getColor("placeholderText").lighter());
    }
    QApplication::setPalette(colors);
}

} // namespace cel
