#pragma once

#include "core/document/Document.h"

namespace cel {

/// A document as stored in an undo step. Each object, look, animation and room that equals its counterpart in the
/// adjacent step shares its memory, so a step's size depends on the change and not on the project's size.
class PackedDocument {
public:
    /// `adjacent` is the step to share memory with, or null.
    PackedDocument(Document document, const PackedDocument* adjacent);

    [[nodiscard]] Document toDocument() const;

private:
    template <class Item>
    using SharedList = std::vector<std::shared_ptr<const Item>>;

    Document m_remainder; ///< The document without the lists below.
    SharedList<SceneObject> m_objects;
    SharedList<Look> m_looks;
    SharedList<Room> m_rooms;
    std::vector<SharedList<Animation>> m_animations; ///< Indexed by sprite.
};

} // namespace cel
