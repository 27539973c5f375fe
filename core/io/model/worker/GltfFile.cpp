#include "core/io/model/worker/GltfFile.h"

#include "core/base/ByteCursor.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/io/model/ModelValidation.h"
#include "core/io/model/worker/ModelIoSystem.h"

namespace cel {
namespace {

/// Returns the JSON chunk and the binary chunk of a GLB.
std::pair<QByteArrayView, QByteArrayView> splitGlb(const QByteArray& bytes) {
    const auto chunks = tryInvoke([&] {
        ByteCursor header(bytes, false);
        header.readBytes(8); // The magic number and the version.
        ByteCursor file = header.readSubrange(qsizetype(header.read<quint32>()) - 12);
        const auto readChunk = [&] {
            const quint32 length = file.read<quint32>();
            file.readBytes(4); // The chunk type.
            return file.readBytes(length);
        };
        const QByteArrayView json = readChunk();
        return std::pair(json, file.remaining().size() < 8 ? QByteArrayView() : readChunk());
    });
    if (!chunks)
        throw makeDamagedModelError(u"the file is truncated"_s);
    return *chunks;
}

qint64 readSize(const Json& object, const char* key) {
    return object.contains(key) ? asInteger(object.at(key), 0, INT_MAX) : 0;
}

/// The memory layout of an accessor's elements, or of its sparse indices or values.
struct ElementLayout {
    QByteArrayView view;
    qint64 byteOffset = 0;
    qint64 byteStride = 0; ///< 0 if the elements are tightly packed.
    qint64 count = 0;
    int componentCount = 1;
    bool normalized = false; ///< Integers are divided by the maximum of their type.
};

template <class Stored, class T>
std::vector<T> decodeComponents(const ElementLayout& layout) {
    const qint64 elementSize = layout.componentCount * qint64(sizeof(Stored));
    const qint64 stride = layout.byteStride > 0 ? layout.byteStride : elementSize;
    if (stride < elementSize ||
        (layout.count > 0 && layout.byteOffset + (layout.count - 1) * stride + elementSize > layout.view.size()))
        throw makeDamagedModelError(u"an accessor with %1 elements does not fit its buffer view"_s.arg(layout.count));
    std::vector<T> values(layout.count * layout.componentCount);
    T* output = values.data();
    for (qint64 element = 0; element < layout.count; ++element) {
        const char* input = layout.view.data() + layout.byteOffset + element * stride;
        for (int component = 0; component < layout.componentCount; ++component)
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): a BYTE component is a signed number.
            *output++ = T(qFromLittleEndian<Stored>(input + component * sizeof(Stored)));
    }
    if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<T>)
        for (T& value : layout.normalized ? std::span(values) : std::span<T>())
            value = std::max(value / T(std::numeric_limits<Stored>::max()), T(-1));
    return values;
}

template <class T>
std::vector<T> decodeElements(const ElementLayout& layout, const Json& componentType) {
    // The cases are OpenGL's constants, from GL_BYTE to GL_FLOAT.
    switch (asInteger(componentType, 0, INT_MAX)) {
    case 5120:
        return decodeComponents<int8_t, T>(layout);
    case 5121:
        return decodeComponents<uint8_t, T>(layout);
    case 5122:
        return decodeComponents<int16_t, T>(layout);
    case 5123:
        return decodeComponents<uint16_t, T>(layout);
    case 5125:
        return decodeComponents<uint32_t, T>(layout);
    case 5126:
        if constexpr (std::is_floating_point_v<T>)
            return decodeComponents<float, T>(layout);
        [[fallthrough]];
    default:
        throw makeDamagedModelError(u"an accessor has the wrong componentType %1"_s.arg(componentType.get<int>()));
    }
}

} // namespace

GltfFile::GltfFile(const QByteArray& bytes, const QDir& directory) : m_directory(directory) {
    QByteArrayView json = bytes;
    if (bytes.startsWith("glTF"))
        std::tie(json, m_binaryChunk) = splitGlb(bytes);
    while (json.endsWith('\0')) // Some exporters pad the chunk with NUL bytes instead of spaces.
        json.chop(1);
    Result<Json> parsed = tryInvoke([&] { return parseJson(json.toByteArray()); });
    if (!parsed)
        throw makeDamagedModelError(
            Diagnostic{.cause = parsed.error().cause, .location = parsed.error().location}.toString());
    m_root = std::move(*parsed);
}

const Json& GltfFile::getElement(const char* arrayName, const Json& index) const {
    if (!index.is_number_unsigned() || !m_root.contains(arrayName) ||
        index.get<size_t>() >= m_root.at(arrayName).size())
        throw makeDamagedModelError(
            u"\"%1\" has no element %2"_s.arg(arrayName, QString::fromStdString(index.dump()).left(32)));
    return m_root.at(arrayName).at(index.get<size_t>());
}

QByteArrayView GltfFile::readBuffer(const Json& index) {
    const Json& buffer = getElement("buffers", index);
    if (!buffer.contains("uri"))
        return m_binaryChunk;
    if (!m_buffers.contains(&buffer)) {
        std::optional<QByteArray> bytes = decodeDataUri(buffer.at("uri").get_ref<const std::string&>());
        if (!bytes) {
            const QString path = findReferencedFile(m_directory, asText(buffer.at("uri")));
            if (path.isEmpty())
                throw Error(u"its data file \"%1\" is missing"_s.arg(asText(buffer.at("uri"))),
                            u"Put it beside the model"_s);
            bytes = readFile(path, limits::modelBytes);
        }
        m_buffers[&buffer] = *bytes;
    }
    return m_buffers[&buffer];
}

QByteArrayView GltfFile::readBufferView(const Json& index) {
    const Json& view = getElement("bufferViews", index);
    const QByteArrayView buffer = readBuffer(view.at("buffer"));
    const qint64 offset = readSize(view, "byteOffset");
    const qint64 length = readSize(view, "byteLength");
    if (offset + length > buffer.size())
        throw makeDamagedModelError(u"a buffer view ends at byte %1 of %2"_s.arg(offset + length).arg(buffer.size()));
    return buffer.sliced(offset, length);
}

int GltfFile::getComponentCount(const Json& index) const {
    static const std::map<std::string, int> componentCounts{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto entry = componentCounts.find(getElement("accessors", index).at("type").get<std::string>());
    return entry == componentCounts.end() ? 0 : entry->second;
}

template <class T>
std::vector<T> GltfFile::decodeAccessor(const Json& index, int componentCount) {
    const Json& accessor = getElement("accessors", index);
    if (getComponentCount(index) != componentCount)
        throw makeDamagedModelError(
            u"accessor %1 has the type %2, where %3 components are expected"_s.arg(index.get<size_t>())
                .arg(asText(accessor.at("type")).left(32))
                .arg(componentCount));
    const qint64 count = readSize(accessor, "count");
    const auto describeLayout = [&](const Json& source, const Json& type, qint64 elementCount, int width) {
        const Json& view = source.at("bufferView");
        const QByteArrayView bytes = readBufferView(view);
        const qint64 offset = readSize(source, "byteOffset");
        const qint64 stride = readSize(getElement("bufferViews", view), "byteStride");
        const bool normalized = accessor.value("normalized", false) && type == accessor.at("componentType");
        return ElementLayout{bytes, offset, stride, elementCount, width, normalized};
    };
    const Json& componentType = accessor.at("componentType");
    std::vector<T> values;
    if (accessor.contains("bufferView"))
        values = decodeElements<T>(describeLayout(accessor, componentType, count, componentCount), componentType);
    else if (count * componentCount <= 3 * limits::triangles)
        values.resize(count * componentCount);
    else
        throw makeDamagedModelError(u"an accessor without data has %1 elements"_s.arg(count));
    if (!accessor.contains("sparse"))
        return values;

    const Json& sparse = accessor.at("sparse");
    const qint64 sparseCount = readSize(sparse, "count");
    const Json& indexType = sparse.at("indices").at("componentType");
    const auto targets =
        decodeElements<uint32_t>(describeLayout(sparse.at("indices"), indexType, sparseCount, 1), indexType);
    const auto replacements = decodeElements<T>(
        describeLayout(sparse.at("values"), componentType, sparseCount, componentCount), componentType);
    for (qint64 i = 0; i < sparseCount; ++i) {
        if (targets[i] >= count)
            throw makeDamagedModelError(u"a sparse accessor replaces element %1 of %2"_s.arg(targets[i]).arg(count));
        std::copy_n(&replacements[i * componentCount], componentCount, &values[qint64(targets[i]) * componentCount]);
    }
    return values;
}

std::span<const float> GltfFile::readFloats(const Json& index, int componentCount) {
    const Json* accessor = &getElement("accessors", index);
    if (!m_decodedAccessors.contains(accessor) || getComponentCount(index) != componentCount)
        m_decodedAccessors[accessor] = decodeAccessor<float>(index, componentCount);
    return m_decodedAccessors[accessor];
}

std::vector<uint32_t> GltfFile::readIndices(const Json& index) {
    return decodeAccessor<uint32_t>(index, 1);
}

const Json& getOptionalMember(const Json& json, const char* pointer) {
    static const Json empty = Json::object();
    const Json::json_pointer path(pointer);
    return json.contains(path) ? json.at(path) : empty;
}

std::optional<QByteArray> decodeDataUri(const std::string& uri) {
    if (!uri.starts_with("data:"))
        return std::nullopt;
    const QByteArrayView content = QByteArrayView(uri).sliced(qsizetype(uri.find(',')) + 1);
    return QByteArray::fromBase64(QByteArray::fromRawData(content.data(), content.size()));
}

} // namespace cel
