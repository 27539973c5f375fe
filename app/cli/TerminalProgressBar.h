#pragma once

#include <QElapsedTimer>

namespace cel::cli {

/// A progress bar on standard error. It appears only on a terminal, after 500 ms, and is erased on destruction.
class TerminalProgressBar {
public:
    TerminalProgressBar() { m_redrawTimer.start(); }
    ~TerminalProgressBar();
    Q_DISABLE_COPY_MOVE(TerminalProgressBar)

    /// Updates the bar with a `fraction` from 0 to 1.
    void setProgress(double fraction);

private:
    static constexpr size_t barWidth = 40; ///< In characters.

    QElapsedTimer m_redrawTimer;
    bool m_visible = false;
};

} // namespace cel::cli
