#pragma once

#include "core/color/Rgb.h"

#include <QColor>

#include <optional>

namespace cel {

/// Parses user input as a finite number, with a decimal point or comma and an optional trailing unit. Returns nullopt
/// if `text` is invalid.
std::optional<double> parseTypedNumber(const QString& text);

QList<QColor> toQColors(const Palette& colors);

inline QColor toQColor(Rgb color) {
    return {color.r, color.g, color.b};
}

inline Rgb toRgb(const QColor& color) {
    return Rgb::fromPacked(color.rgb());
}

} // namespace cel
