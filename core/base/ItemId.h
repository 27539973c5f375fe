#pragma once

#include <QString>

#include <algorithm>
#include <atomic>

namespace cel {

/// Identifies an item of a document while the program runs, however the item is renamed or moved. Files store names.
class ItemId {
public:
    [[nodiscard]] quint64 value() const { return m_value; }
    /// An id is not content: items that differ only in their ids are equal. To compare ids, compare value().
    bool operator==(const ItemId& /*other*/) const { return true; }

private:
    static inline std::atomic<quint64> nextValue = 1;
    quint64 m_value = nextValue++;
};

/// Refers to an item that has an `id` and a `name`. resolveReferences() keeps both current.
struct ItemReference {
    ItemReference() = default;
    /// Refers to whichever item has `itemName` when the reference is next resolved.
    explicit ItemReference(QString itemName) : name(std::move(itemName)) {}
    template <class Item>
        requires requires(Item item) { item.id.value(); }
    explicit ItemReference(const Item& item) : name(item.name), id(item.id.value()) {}

    QString name;   ///< Empty for no item. It remains after the item is removed.
    quint64 id = 0; ///< The item's ItemId::value(), or 0 if the reference is unresolved.

    explicit operator bool() const { return !name.isEmpty(); }
    /// Returns the element of `items` with the id, or else with the name, or null.
    template <class Items>
    [[nodiscard]] auto* find(Items& items) const {
        auto match = std::ranges::find_if(items, [this](const auto& item) { return item.id.value() == id; });
        if (match == items.end() && !name.isEmpty())
            match = std::ranges::find_if(items, [this](const auto& item) { return item.name == name; });
        return match == items.end() ? nullptr : &*match;
    }
    bool operator==(const ItemReference& other) const { return name == other.name; }
};

} // namespace cel
