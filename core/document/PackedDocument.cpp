#include "core/document/PackedDocument.h"

#include <ranges>

namespace cel {
namespace {

/// Moves `items` into shared pointers, reusing the equal ones in `adjacentItems`. Leaves `items` empty.
template <class Item>
auto packItems(std::vector<Item>& items, const std::vector<std::shared_ptr<const Item>>* adjacentItems) {
    std::vector<std::shared_ptr<const Item>> packed;
    const size_t count = items.size();
    packed.reserve(count);
    for (Item& item : std::exchange(items, {})) {
        // After an inserted or removed item, the indices match when counted from the end.
        std::shared_ptr<const Item> match;
        for (const size_t index : {packed.size(), adjacentItems ? adjacentItems->size() + packed.size() - count : 0})
            if (!match && adjacentItems && index < adjacentItems->size() && *(*adjacentItems)[index] == item)
                match = (*adjacentItems)[index];
        packed.push_back(match ? match : std::make_shared<const Item>(std::move(item)));
    }
    return packed;
}

template <class Item>
std::vector<Item> unpackItems(const std::vector<std::shared_ptr<const Item>>& packed) {
    return packed | std::views::transform([](const auto& item) { return *item; }) | std::ranges::to<std::vector>();
}

} // namespace

PackedDocument::PackedDocument(Document document, const PackedDocument* adjacent)
    : m_remainder(std::move(document)),
      m_objects(packItems(m_remainder.scene.objects, adjacent ? &adjacent->m_objects : nullptr)),
      m_looks(packItems(m_remainder.looks, adjacent ? &adjacent->m_looks : nullptr)),
      m_rooms(packItems(m_remainder.rooms, adjacent ? &adjacent->m_rooms : nullptr)) {
    for (size_t i = 0; i < m_remainder.sprites.size(); ++i)
        m_animations.push_back(
            packItems(m_remainder.sprites[i].animations,
                      adjacent && i < adjacent->m_animations.size() ? &adjacent->m_animations[i] : nullptr));
}

Document PackedDocument::toDocument() const {
    Document document = m_remainder;
    document.scene.objects = unpackItems(m_objects);
    document.looks = unpackItems(m_looks);
    document.rooms = unpackItems(m_rooms);
    for (size_t i = 0; i < m_animations.size(); ++i)
        document.sprites[i].animations = unpackItems(m_animations[i]);
    return document;
}

} // namespace cel
