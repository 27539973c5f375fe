#include "ui/shell/CommandSearch.h"

#include <QQuickItem>

namespace cel {
namespace {

using namespace Qt::StringLiterals;

struct CommandEntry {
    QObject* target = nullptr;
    QString name;
    QString searchText;
    QString helpText;
};

QString getStringProperty(const QObject* object, const char* property) {
    return object->property(property).toString().simplified();
}

/// Appends the buttons under `item` to `entries`. Skips the buttons of list rows and short labels such as "2", which
/// are meaningless out of context.
void collectButtons(const QQuickItem* item, std::vector<CommandEntry>& entries) {
    for (QQuickItem* child : item->childItems()) {
        if (!child->isVisible() || child->inherits("QQuickItemView"))
            continue;
        const QString text = getStringProperty(child, "text");
        const QString toolTipText = getStringProperty(child, "toolTipText");
        const QString name = text.isEmpty() ? toolTipText : text;
        const bool isCommand = child->inherits("QQuickButton") || child->property("expanded").isValid();
        if (isCommand && child->inherits("QQuickAbstractButton") && name.size() > 3 && !name.endsWith(u')') &&
            !child->objectName().startsWith(u"eye."))
            entries.push_back({child, name, name + u' ' + getStringProperty(child, "keywords"), toolTipText});
        collectButtons(child, entries);
    }
}

} // namespace

QVariantList CommandSearch::findCommands(const QObject* owner, const QQuickItem* workspace, const QString& query) {
    const QString simplifiedQuery = query.simplified();
    std::vector<CommandEntry> entries;
    for (QObject* action : owner->findChildren<QObject*>())
        if (const QString name = getStringProperty(action, "text"); action->inherits("QQuickAction"))
            entries.push_back({action, name,
                               (action->property("keywords").isValid() ? getStringProperty(action, "keywords") : name) +
                                   u' ' + getStringProperty(action, "shortcut")});
    if (!simplifiedQuery.isEmpty())
        collectButtons(workspace, entries);

    const auto containsAllWords = [queryWords = simplifiedQuery.split(u' ')](const QString& text) {
        return std::ranges::all_of(queryWords,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::erase_if(entries, [&](const CommandEntry& entry) {
        return !containsAllWords(entry.searchText + u' ' + entry.helpText);
    });
    std::ranges::stable_sort(entries, {}, [&](const CommandEntry& entry) {
        return std::tuple(!entry.target->property("enabled").toBool(),
                          !entry.name.startsWith(simplifiedQuery, Qt::CaseInsensitive),
                          !containsAllWords(entry.searchText), entry.name.toCaseFolded());
    });
    QVariantList results;
    QSet<QString> listedNames; // Tools of different workspaces can have the same name.
    for (const CommandEntry& entry : entries) {
        if (!listedNames.contains(entry.name))
            results << QVariantMap{{u"target"_s, QVariant::fromValue(entry.target)}, {u"name"_s, entry.name}};
        listedNames << entry.name;
    }
    return results;
}

QUrl CommandSearch::manualUrl() {
    const QDir binDirectory(QCoreApplication::applicationDirPath());
    const QString installedPath = binDirectory.filePath(u"../share/doc/celsmith/docs"_s);
    return QUrl::fromLocalFile(
        QDir::cleanPath(binDirectory.exists(installedPath) ? installedPath : binDirectory.filePath(u"../../docs"_s)));
}

} // namespace cel
