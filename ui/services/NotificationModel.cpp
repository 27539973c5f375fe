#include "ui/services/NotificationModel.h"

#include "core/base/TextFormatting.h"

#include <QFileInfo>

namespace cel {

QString formatWithoutFileName(Diagnostic diagnostic) {
    diagnostic.file.clear();
    if (diagnostic.location.isEmpty())
        diagnostic.cause = capitalize(diagnostic.cause);
    return diagnostic.toString();
}

NotificationModel::NotificationModel() {
    m_statusTimer.setSingleShot(true);
    m_statusTimer.callOnTimeout(this, [this] { showStatusMessage({}); });
}

void NotificationModel::addNotification(const Notification& notification) {
    constexpr int maxCount = 4;
    m_items.removeIf([&](const Notification& existing) {
        return existing.title == notification.title && existing.text == notification.text;
    });
    m_items = m_items.last(std::min<qsizetype>(m_items.size(), maxCount - 1)) << notification;
    emit changed();
}

void NotificationModel::showError(const Diagnostic& diagnostic) {
    addNotification({QFileInfo(diagnostic.file).fileName(), formatWithoutFileName(diagnostic), true});
}

void NotificationModel::showWarnings(const Warnings& warnings) {
    QMap<QString, QStringList> linesByFile;
    for (const Diagnostic& diagnostic : warnings)
        linesByFile[diagnostic.file] << formatWithoutFileName(diagnostic);
    for (const auto& [file, lines] : linesByFile.asKeyValueRange())
        addNotification({QFileInfo(file).fileName(), lines.join(u'\n'), false});
}

void NotificationModel::showStatusMessage(const QString& statusMessage) {
    m_statusMessage = statusMessage;
    if (!statusMessage.isEmpty())
        m_statusTimer.start(std::chrono::seconds(6));
    emit statusMessageChanged();
}

void NotificationModel::clear() {
    m_items.clear();
    emit changed();
}

void NotificationModel::dismissByPath(const QString& path) {
    if (m_items.removeIf([&](const Notification& item) { return item.title == QFileInfo(path).fileName(); }) > 0)
        emit changed();
}

void NotificationModel::dismiss(int index) {
    if (index < 0 || index >= m_items.size())
        return;
    m_items.removeAt(index);
    emit changed();
}

bool NotificationModel::runReportingErrors(const std::function<void()>& task) {
    const Result<void> result = tryInvoke(std::cref(task));
    if (!result)
        showError(result.error());
    return result.has_value();
}

} // namespace cel
