#pragma once

#include "core/base/Error.h"

#include <QTimer>
#include <QtQmlIntegration>

namespace cel {

/// An error or warning that is displayed over the viewport.
struct Notification {
    Q_GADGET
    QML_VALUE_TYPE(notification)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(bool error MEMBER error CONSTANT)

public:
    QString title;
    QString text;
    bool error = false;

    bool operator==(const Notification&) const = default;
};

/// Messages to the user. Errors and warnings stay until dismissed; the status message expires after 6 seconds.
class NotificationModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QList<cel::Notification> items READ items NOTIFY changed)
    Q_PROPERTY(QString statusMessage READ statusMessage NOTIFY statusMessageChanged)

public:
    NotificationModel();

    void showError(const Diagnostic& diagnostic);
    /// Adds one notification for each file in `warnings`.
    void showWarnings(const Warnings& warnings);
    /// Shows `statusMessage` in the status line. An empty string clears the line.
    void showStatusMessage(const QString& statusMessage);
    void clear();
    /// Removes the notifications whose title is the file name of `path`.
    void dismissByPath(const QString& path);
    Q_INVOKABLE void dismiss(int index);

    /// Runs `task` and shows any exception as an error notification. Returns true on success.
    bool runReportingErrors(const std::function<void()>& task);

    [[nodiscard]] const QList<Notification>& items() const { return m_items; }
    [[nodiscard]] QString statusMessage() const { return m_statusMessage; }

signals:
    void changed();
    void statusMessageChanged();

private:
    void addNotification(const Notification& notification);

    QList<Notification> m_items;
    QString m_statusMessage;
    QTimer m_statusTimer;
};

/// Formats `diagnostic` as sentences without its file name, for display under a title that names the file.
QString formatWithoutFileName(Diagnostic diagnostic);

} // namespace cel
