#pragma once

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace cel {

class AppContext;

/// The studio's window and its models. Requires a QApplication.
class StudioWindow {
public:
    /// Opens `file`, or the sample project if `file` is empty. Throws if the window cannot be created.
    explicit StudioWindow(const QString& file = {});

    [[nodiscard]] QQuickWindow& window() const { return *m_window; }
    [[nodiscard]] AppContext& app() const { return *m_app; }

private:
    QQmlApplicationEngine m_engine;
    AppContext* m_app;
    QQuickWindow* m_window = nullptr;
};

} // namespace cel
