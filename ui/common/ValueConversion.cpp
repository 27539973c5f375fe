#include "ui/common/ValueConversion.h"

#include "core/base/Error.h"

#include <QRegularExpression>

#include <ranges>

namespace cel {

std::optional<double> parseTypedNumber(const QString& text) {
    static const QRegularExpression unitSuffix(uR"([\p{L}°%×\s]+$)"_s);
    bool ok = false;
    const double number = QString(text).remove(unitSuffix).replace(u',', u'.').toDouble(&ok);
    return ok && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QList<QColor> toQColors(const Palette& colors) {
    return colors | std::views::transform(toQColor) | std::ranges::to<QList<QColor>>();
}

} // namespace cel
