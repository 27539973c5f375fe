#pragma once

#include <QtQmlIntegration>

class QQuickItem;

namespace cel {

/// Searches actions, and a workspace's buttons and sections, by text or shortcut.
class CommandSearch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// URL of the documentation directory.
    Q_PROPERTY(QUrl manualUrl READ manualUrl CONSTANT)

public:
    /// Returns the Actions under `owner` that match every word of `query`, plus the matching buttons in `workspace` if
    /// `query` is not empty. Each result is a map with `target` and `name`. Enabled commands come first, and among them
    /// those that match by name. An Action's `keywords` property, if present, is searched instead of its text.
    Q_INVOKABLE static QVariantList findCommands(const QObject* owner, const QQuickItem* workspace,
                                                 const QString& query);

    [[nodiscard]] static QUrl manualUrl();
};

} // namespace cel
