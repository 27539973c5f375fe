#pragma once

#include <QString>

namespace cel {

/// Returns `text` with its first character in upper case.
inline QString capitalize(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

/// Rounds `value` to `digitCount` significant decimal digits.
inline double roundToSignificantDigits(double value, int digitCount) {
    return QString::number(value, 'g', digitCount).toDouble();
}

} // namespace cel
