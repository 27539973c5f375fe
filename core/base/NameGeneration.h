#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace cel {

/// Returns the entry of `knownNames` that `unknownName` is probably a misspelling of, or a null string.
QString findNearestName(const QString& unknownName, const QStringList& knownNames);

/// Returns a remedy text for `unknownName`: the most similar of `knownNames`, or else a list of the first 12.
QString suggestName(const QString& unknownName, const QStringList& knownNames);

/// Generates names that differ from all that it returned earlier: "Arm", "Arm 2", "Arm 3".
class UniqueNameGenerator {
public:
    /// Returns `requestedName`, with a numeric suffix if it is in use, and marks the result as used.
    QString generate(const QString& requestedName);

private:
    QHash<QString, int> m_lastSuffixes;
};

/// Generates sanitized file stems without a dot, which are distinct on every file system.
class FileStemGenerator {
public:
    /// Returns a stem for `name`, with a numeric suffix if it is in use, and marks the result as used.
    QString generate(const QString& name);

private:
    QSet<QString> m_usedStems;
};

/// Returns `requestedName`, with a numeric suffix if one of `items` has it as its `name`.
template <class Items>
QString makeUniqueName(const Items& items, const QString& requestedName) {
    UniqueNameGenerator generator;
    for (const auto& item : items)
        generator.generate(item.name);
    return generator.generate(requestedName);
}

} // namespace cel
