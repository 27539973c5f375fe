#pragma once

#include <QQuickWindow>

namespace cel {

/// Commits the focused text field before a click outside the field, a shortcut, a drop or a close event takes effect.
/// Otherwise the typed value could be missing from a save, or be applied to the next selection.
class TextCommitFilter : public QObject {
public:
    explicit TextCommitFilter(QQuickWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QQuickWindow& m_window;
};

} // namespace cel
