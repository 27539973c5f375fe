#pragma once

#include "core/base/Json.h"

#include <QDir>

#include <map>
#include <span>

namespace cel {

/// The JSON and the binary data of a .gltf or .glb file. All accessors are decoded here, whatever their encoding.
class GltfFile {
public:
    /// `bytes` must outlive this object. External buffers are resolved relative to `directory`.
    GltfFile(const QByteArray& bytes, const QDir& directory);

    [[nodiscard]] const Json& root() const { return m_root; }
    /// Returns element `index` of the top-level array `arrayName`. Throws Error if it does not exist.
    [[nodiscard]] const Json& getElement(const char* arrayName, const Json& index) const;

    /// Returns the number of components per element of the accessor `index`.
    [[nodiscard]] int getComponentCount(const Json& index) const;
    /// Returns the components of all elements of the accessor `index`, with sparse values applied and normalized
    /// integers divided by their maximum. Throws Error unless each element has `componentCount` components.
    std::span<const float> readFloats(const Json& index, int componentCount);
    /// Returns the vertex indices in the accessor `index`.
    std::vector<uint32_t> readIndices(const Json& index);
    /// Returns the bytes of the buffer view `index`, which stay valid as long as this object.
    QByteArrayView readBufferView(const Json& index);

private:
    template <class T>
    std::vector<T> decodeAccessor(const Json& index, int componentCount);
    QByteArrayView readBuffer(const Json& index);

    Json m_root;
    QDir m_directory;
    QByteArrayView m_binaryChunk;
    std::map<const Json*, QByteArray> m_buffers;
    std::map<const Json*, std::vector<float>> m_decodedAccessors;
};

/// Returns the member of `json` at the JSON pointer `pointer`, or an empty object.
const Json& getOptionalMember(const Json& json, const char* pointer);

/// Returns the content of a `data:` URI, or nullopt for any other URI.
std::optional<QByteArray> decodeDataUri(const std::string& uri);

} // namespace cel
