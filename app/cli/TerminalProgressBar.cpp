#include "app/cli/TerminalProgressBar.h"

#include "core/base/Platform.h"

#include <iostream>

namespace cel::cli {

TerminalProgressBar::~TerminalProgressBar() {
    if (m_visible)
        std::cerr << '\r' << std::string(barWidth + 2, ' ') << '\r';
}

void TerminalProgressBar::setProgress(double fraction) {
    if (m_redrawTimer.elapsed() < (m_visible ? 100 : 500) || !platform::isStderrTerminal())
        return;
    const auto filledWidth = size_t(fraction * barWidth);
    std::cerr << "\r[" << std::string(filledWidth, '#') << std::string(barWidth - filledWidth, '.') << ']';
    m_visible = true;
    m_redrawTimer.restart();
}

} // namespace cel::cli
