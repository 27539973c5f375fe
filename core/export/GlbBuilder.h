#pragma once

#include "core/base/Json.h"

#include <span>

namespace cel {

/// Builds a binary glTF (GLB) file.
class GlbBuilder {
public:
    /// Appends `item` to the top-level array `arrayName`. Every add function returns the index of the new item.
    size_t addItem(const char* arrayName, Json item);
    /// Adds a buffer view.
    size_t addBytes(QByteArrayView bytes);
    /// Adds an accessor with `componentCount` values per element. glTF requires `withBounds` for positions and key
    /// times.
    size_t addFloats(std::span<const float> values, int componentCount, bool withBounds = false);
    size_t addJoints(std::span<const uint16_t> values);
    size_t addIndices(std::span<const uint32_t> values);

    /// Serializes `json` and the binary chunk as a GLB file.
    [[nodiscard]] QByteArray toBytes();

    Json json{{"asset", {{"version", "2.0"}, {"generator", "Celsmith"}}}};

private:
    template <class Number>
    size_t addAccessor(std::span<const Number> values, int componentCount, int componentType);

    QByteArray m_binary;
};

} // namespace cel
