#pragma once

#include "core/base/NameGeneration.h"
#include "ui/services/DocumentStore.h"

namespace cel {

/// The display data of one item of an ItemListModel.
struct ItemListRow {
    Q_GADGET
    QML_VALUE_TYPE(itemListRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    /// The path of the item's linked file, or empty.
    Q_PROPERTY(QString linkedFile MEMBER linkedFile CONSTANT)
    Q_PROPERTY(bool itemVisible MEMBER itemVisible CONSTANT)

public:
    QString name;
    QString detail;
    QString linkedFile;
    bool itemVisible = true;
    bool operator==(const ItemListRow&) const = default;
};

/// An editable list of named items of the document. Commands without a `row` parameter act on the current item.
class ItemListModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to an editor")
    Q_PROPERTY(QList<cel::ItemListRow> rows MEMBER m_rows NOTIFY rowsChanged)
    Q_PROPERTY(int current READ current WRITE selectRow NOTIFY changed)
    Q_PROPERTY(bool canRemove READ canRemove NOTIFY changed)

public:
    [[nodiscard]] virtual int current() const = 0;
    [[nodiscard]] virtual bool canRemove() const = 0;
    virtual void selectRow(int row) = 0;

    Q_INVOKABLE virtual void addItem() = 0;
    Q_INVOKABLE virtual void duplicateItem() = 0;
    Q_INVOKABLE virtual void removeItem() = 0;
    Q_INVOKABLE virtual void renameItem(const QString& name) = 0;
    /// Swaps the current item with the item `offset` rows after it.
    Q_INVOKABLE virtual void moveItem(int offset) = 0;
    /// Detaches the current item from its linked file.
    Q_INVOKABLE virtual void unlinkItem() = 0;
    Q_INVOKABLE virtual void toggleVisibility(int row) = 0;

signals:
    void changed();
    void rowsChanged();

protected:
    void setRows(const QList<ItemListRow>& rows) {
        if (std::exchange(m_rows, rows) != rows)
            emit rowsChanged();
        emit changed();
    }

private:
    QList<ItemListRow> m_rows;
};

/// Clamps `index` to the last index of `list`, but not below `minimum`.
template <class List>
void clampIndex(int& index, const List& list, int minimum = 0) {
    index = std::max(std::min(index, int(list.size()) - 1), minimum);
}

/// Selects the item `name` of `list` in `editor`, if it still exists and is not selected. Used when a job that was
/// started on that item finishes.
template <class Editor, class List>
void reselectItem(Editor& editor, int Editor::SelectionIndices::* index, const List& list, const QString& name) {
    const auto row = int(std::ranges::find(list, name, &List::value_type::name) - list.begin());
    if (row < std::ssize(list) && row != editor.selection().*index)
        editor.select(index, row);
}

/// Returns a function that finds the list `member` of the object that `editor` has open in a document. The function
/// returns null if `findOwner` does.
template <class Editor, class Owner, class Item>
auto makeListAccessor(const Editor& editor, Owner* (Editor::*findOwner)(Document&) const,
                      std::vector<Item> Owner::* member) {
    return [&editor, findOwner, member](Document& document) {
        Owner* owner = (editor.*findOwner)(document);
        return owner ? &(owner->*member) : nullptr;
    };
}

/// An ItemListModel over a vector of `Item` in the document. Each edit is one undo step.
template <class Item>
class DocumentListModel : public ItemListModel {
public:
    /// The list's accessors and limits.
    struct Config {
        /// The item type's name in undo labels.
        QString noun;
        int minCount = 0; ///< The number of items that cannot be removed.
        /// Returns the list in the document, or null if it does not currently exist.
        std::function<std::vector<Item>*(Document&)> getItems;
        std::function<ItemListRow(const Item&)> makeRow;
        /// This callback and those below are optional.
        std::function<Item()> createItem;
        std::function<void(Item&)> unlinkItem;
        std::function<void(Document&, const QString& oldName, const QString& name)> onRenamed;
        int maxCount = INT_MAX;
        /// Whether the item can be added. It reports the reason to the user before returning false.
        std::function<bool(const Item&)> canAdd;
    };

    /// `index` is the member of the editor's SelectionIndices that holds the current row.
    template <class Editor>
    DocumentListModel(DocumentStore& store, Editor& editor, int Editor::SelectionIndices::* index, Config config)
        : m_store(store), m_config(std::move(config)),
          m_getCurrentRow([&editor, index] { return editor.selection().*index; }),
          m_setCurrentRow([&editor, index](int row) { editor.select(index, row); }) {
        connect(&editor, &Editor::changed, this, [this] {
            setRows(getItems() | std::views::transform(m_config.makeRow) | std::ranges::to<QList<ItemListRow>>());
        });
    }

    [[nodiscard]] int current() const override { return m_getCurrentRow(); }
    [[nodiscard]] bool canRemove() const override {
        return current() >= 0 && std::ssize(getItems()) > m_config.minCount;
    }
    void selectRow(int row) override { m_setCurrentRow(row); }

    void addItem() override {
        if (m_config.createItem)
            insertItem(tr("Add %1"), m_config.createItem(), int(getItems().size()));
    }
    void duplicateItem() override {
        if (isValidRow(current()))
            insertItem(tr("Duplicate %1"), getItems()[current()], current() + 1);
    }
    void removeItem() override {
        if (canRemove())
            editItems(tr("Remove %1"), current(), [&](auto& list) { list.erase(list.begin() + current()); });
    }
    void renameItem(const QString& name) override {
        if (!isValidRow(current()) || name.trimmed().isEmpty() || name.trimmed() == getItems()[current()].name)
            return;
        m_store.edit(tr("Rename %1").arg(m_config.noun), [&](Document& document) {
            const QString uniqueName = makeUniqueName(getItems(), name.trimmed());
            const QString oldName = std::exchange((*m_config.getItems(document))[current()].name, uniqueName);
            if (m_config.onRenamed)
                m_config.onRenamed(document, oldName, uniqueName);
        });
    }
    void moveItem(int offset) override {
        const int targetRow = current() + offset;
        if (current() >= 0 &&
            editItems(tr("Move %1"), targetRow, [&](auto& list) { std::swap(list[current()], list[targetRow]); }))
            selectRow(targetRow);
    }
    void unlinkItem() override {
        if (m_config.unlinkItem)
            editItems(tr("Unlink %1"), current(), [&](auto& list) { m_config.unlinkItem(list[current()]); });
    }
    void toggleVisibility([[maybe_unused]] int row) override {
        if constexpr (requires(Item item) { item.visible; })
            editItems(tr("Hide or show %1"), row, [&](auto& list) { list[row].visible = !list[row].visible; });
    }

private:
    [[nodiscard]] bool isValidRow(int row) const { return row >= 0 && row < std::ssize(getItems()); }
    [[nodiscard]] std::span<const Item> getItems() const {
        // The const_cast is safe, because the list is only read.
        const std::vector<Item>* list = m_config.getItems(const_cast<Document&>(m_store.document()));
        return list ? std::span(*list) : std::span<const Item>();
    }

    /// Applies `modify` to the list as one undo step. Returns false, and does nothing, if `row` is out of range.
    bool editItems(const QString& label, int row, const std::function<void(std::vector<Item>&)>& modify) {
        if (!isValidRow(row))
            return false;
        m_store.interruptUndoGroup(); // An active stroke would continue on the item that takes this index.
        m_store.edit(label.arg(m_config.noun), [&](Document& document) { modify(*m_config.getItems(document)); });
        return true;
    }

    void insertItem(const QString& label, Item item, int row) {
        if (std::ssize(getItems()) >= m_config.maxCount || (m_config.canAdd && !m_config.canAdd(item)))
            return;
        item.name = makeUniqueName(getItems(), item.name);
        m_store.edit(label.arg(m_config.noun), [&](Document& document) {
            if (std::vector<Item>* list = m_config.getItems(document))
                list->insert(list->begin() + row, item);
        });
        selectRow(row);
    }

    DocumentStore& m_store;
    Config m_config;
    std::function<int()> m_getCurrentRow;
    std::function<void(int)> m_setCurrentRow;
};

} // namespace cel
