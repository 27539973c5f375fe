#include "core/base/JsonValidation.h"
#include "core/base/JsonKeys.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace cel {
namespace {

/// A JSON document from which invalid values are removed one at a time.
class PrunedJson {
public:
    struct JsonLocation {
        /// Each ancestor container, and the key or index in it.
        std::vector<std::pair<Json*, std::string>> steps;
        QStringList path;   ///< With the indices of the original document.
        QString unresolved; ///< The end of the location, below the deepest existing value.

        [[nodiscard]] QString toString() const {
            return (unresolved.isEmpty() ? path : path + QStringList(unresolved)).join(u'.');
        }
    };

    explicit PrunedJson(Json original) : json(std::move(original)) {}

    /// Resolves the dotted `location`. A key may contain dots, so the longest matching key is used.
    JsonLocation resolveLocation(const QString& location) {
        JsonLocation resolved{.unresolved = location};
        for (Json* node = &json; node->is_structured() && !resolved.unresolved.isEmpty();) {
            QString key = node->is_array() ? resolved.unresolved.section(u'.', 0, 0) : resolved.unresolved;
            while (node->is_object() && key.contains(u'.') && !node->contains(key.toStdString()))
                key = key.section(u'.', 0, -2);
            bool isNumber = false;
            const size_t index = key.toUInt(&isNumber);
            if (node->is_array() ? !isNumber || index >= node->size() : !node->contains(key.toStdString()))
                break;
            resolved.steps.emplace_back(node, key.toStdString());
            resolved.unresolved.remove(0, key.size() + 1);
            resolved.path << (node->is_array() ? QString::number(getOriginalIndex(resolved.path, index)) : key);
            node = node->is_array() ? &(*node)[index] : &(*node)[key.toStdString()];
        }
        return resolved;
    }

    void remove(const JsonLocation& resolved) {
        const auto& [container, key] = resolved.steps.back();
        if (container->is_array())
            container->erase(std::stoul(key));
        else
            container->erase(key);
        m_removedPaths << resolved.path;
    }

    /// Whether `error` may be only a consequence of an earlier removal.
    [[nodiscard]] bool isCausedByRemoval(const JsonLocation& resolved, const Diagnostic& error) const {
        return std::ranges::any_of(m_removedPaths, [&](const QStringList& path) {
            return error.code == DiagnosticCode::MissingKey
                       ? path == resolved.path + QStringList(error.subject)
                       : path.first(path.size() - 1) == resolved.path && resolved.unresolved.isEmpty();
        });
    }

    Json json;

private:
    [[nodiscard]] size_t getOriginalIndex(const QStringList& listPath, size_t index) const {
        for (size_t originalIndex = 0;; ++originalIndex)
            if (!m_removedPaths.contains(listPath + QStringList(QString::number(originalIndex))) && index-- == 0)
                return originalIndex;
    }

    QSet<QStringList> m_removedPaths;
};

} // namespace

Warnings collectDiagnostics(const Json& json, const std::function<void(const Json&, Warnings&)>& read) {
    PrunedJson pruned(json);
    Warnings diagnostics;
    const auto addDiagnostic = [&](Diagnostic diagnostic) {
        if (diagnostic.file.isEmpty() || !diagnostic.location.isEmpty())
            diagnostic.location = pruned.resolveLocation(diagnostic.location).toString();
        const auto isDuplicate = [&](const Diagnostic& existing) {
            const bool hasSameCause = diagnostic.code == DiagnosticCode::UnknownKey
                                          ? existing.code == diagnostic.code && existing.subject == diagnostic.subject
                                          : existing.cause == diagnostic.cause;
            return hasSameCause && existing.location == diagnostic.location && existing.file == diagnostic.file;
        };
        if (std::ranges::none_of(diagnostics, isDuplicate))
            diagnostics.push_back(diagnostic);
    };
    while (diagnostics.size() < maxDiagnosticCount) {
        Warnings warnings;
        const Result<void> result = tryInvoke([&] { read(pruned.json, warnings); });
        std::ranges::for_each(warnings | std::views::take(maxDiagnosticCount), addDiagnostic);
        if (result)
            break;
        const PrunedJson::JsonLocation resolved = pruned.resolveLocation(result.error().location);
        if (!pruned.isCausedByRemoval(resolved, result.error()))
            addDiagnostic(result.error());
        if (resolved.steps.empty())
            break;
        pruned.remove(resolved);
    }
    return diagnostics;
}

} // namespace cel
