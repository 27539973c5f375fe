#include "core/document/References.h"

#include <QSet>

namespace cel {
namespace {

/// Gives a new id to each of `items` whose id an earlier item has, and returns all ids.
template <class Item>
QSet<quint64> makeIdsUnique(std::vector<Item>& items) {
    QSet<quint64> ids;
    for (Item& item : items) {
        if (ids.contains(item.id.value()))
            item.id = {};
        ids << item.id.value();
    }
    return ids;
}

template <class Item>
const Item* resolveReference(ItemReference& reference, const std::vector<Item>& items) {
    const Item* item = reference.find(items);
    reference = item ? ItemReference(*item) : ItemReference(reference.name);
    return item;
}

void resolveModelLinks(Document& document) {
    const std::vector<SceneObject>& objects = document.scene.objects;
    const QSet<quint64> objectIds = makeIdsUnique(document.scene.objects);
    QSet<quint64> linkedIds;
    for (const Sprite& sprite : document.sprites)
        if (sprite.model && objectIds.contains(sprite.model->object.id))
            linkedIds << sprite.model->object.id;
    for (Sprite& sprite : document.sprites) {
        if (!sprite.model)
            continue;
        const bool isOrphan = !objectIds.contains(sprite.model->object.id);
        resolveReference(sprite.model->appliedSkin, sprite.skins);
        // A removed object's sprite passes to the object that takes its name, unless that object has a sprite.
        if (resolveReference(sprite.model->object, objects) && isOrphan && linkedIds.contains(sprite.model->object.id))
            sprite.model.reset();
    }
}

} // namespace

void resolveReferences(Document& document) {
    makeIdsUnique(document.sprites);
    for (Sprite& sprite : document.sprites)
        makeIdsUnique(sprite.skins);
    resolveModelLinks(document);
    for (SheetSettings& sheet : document.sheets)
        resolveReference(sheet.object, document.scene.objects);
    for (Room& room : document.rooms)
        for (Actor& actor : room.actors)
            if (const Sprite* sprite = resolveReference(actor.sprite, document.sprites))
                resolveReference(actor.skin, sprite->skins);
}

} // namespace cel
