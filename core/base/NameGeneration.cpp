#include "core/base/NameGeneration.h"

#include "core/base/Error.h"
#include "core/base/Files.h"

#include <algorithm>
#include <numeric>

namespace cel {
namespace {

qsizetype computeEditDistance(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype minCost = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = std::exchange(row[j], minCost);
        }
    }
    return row.back();
}

} // namespace

QString findNearestName(const QString& unknownName, const QStringList& knownNames) {
    if (knownNames.isEmpty())
        return {};
    const QString foldedInput = unknownName.left(100).toCaseFolded();
    const auto computeDistance = [&](const QString& name) {
        const QString foldedName = name.left(100).toCaseFolded();
        return foldedName.contains(foldedInput) ? std::min<qsizetype>(foldedName.size() - foldedInput.size(), 2)
                                                : computeEditDistance(foldedInput, foldedName);
    };
    const QString nearest = std::ranges::min(knownNames, {}, computeDistance);
    return computeDistance(nearest) <= std::max<qsizetype>(2, foldedInput.size() / 3) ? nearest : QString();
}

QString suggestName(const QString& unknownName, const QStringList& knownNames) {
    if (knownNames.isEmpty())
        return u"There are none to choose from"_s;
    if (const QString nearest = findNearestName(unknownName, knownNames); !nearest.isNull())
        return u"Did you mean \"%1\"?"_s.arg(nearest);
    constexpr qsizetype maxListedCount = 12;
    const QString text = u"Choose from "_s + knownNames.mid(0, maxListedCount).join(u", "_s);
    return knownNames.size() > maxListedCount ? text + u" and %1 more"_s.arg(knownNames.size() - maxListedCount) : text;
}

QString UniqueNameGenerator::generate(const QString& requestedName) {
    QString name = requestedName;
    while (m_lastSuffixes.contains(name))
        name = requestedName + u' ' + QString::number(++m_lastSuffixes[requestedName]);
    m_lastSuffixes.insert(name, 1);
    return name;
}

QString FileStemGenerator::generate(const QString& name) {
    const QString baseStem = sanitizeFileName(name);
    // Some file systems ignore letter case and Unicode normalization form.
    const auto normalizeStem = [](const QString& stem) {
        return stem.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    QString stem = baseStem;
    for (int number = 2; m_usedStems.contains(normalizeStem(stem)); ++number)
        stem = baseStem + u'-' + QString::number(number);
    m_usedStems.insert(normalizeStem(stem));
    return stem;
}

} // namespace cel
