#include "ui/shell/TextCommitFilter.h"

#include <QQuickItem>

namespace cel {

TextCommitFilter::TextCommitFilter(QQuickWindow& window) : QObject(&window), m_window(window) {
    QCoreApplication::instance()->installEventFilter(this); // Shortcut events bypass the window.
}

bool TextCommitFilter::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isClick = type == QEvent::MouseButtonPress && watched == &m_window;
    const bool isCloseOrDrop = (type == QEvent::Close || type == QEvent::Drop) && watched == &m_window;
    if (!isClick && !isCloseOrDrop && type != QEvent::Shortcut)
        return false;
    QQuickItem* field = m_window.activeFocusItem();
    if (field && field->inherits("QQuickTextInput") &&
        !(isClick && field->contains(field->mapFromScene(static_cast<QMouseEvent*>(event)->scenePosition()))))
        field->setFocus(false);
    return false;
}

} // namespace cel
