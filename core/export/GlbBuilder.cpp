#include "core/export/GlbBuilder.h"

#include <QDataStream>
#include <QIODevice>

#include <map>

namespace cel {

size_t GlbBuilder::addItem(const char* arrayName, Json item) {
    json[arrayName].push_back(std::move(item));
    return json[arrayName].size() - 1;
}

size_t GlbBuilder::addBytes(QByteArrayView bytes) {
    const size_t view =
        addItem("bufferViews", {{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}});
    m_binary.append(bytes).append(-bytes.size() & 3, '\0');
    return view;
}

template <class Number>
size_t GlbBuilder::addAccessor(std::span<const Number> values, int componentCount, int componentType) {
    static const std::map<int, const char*> types{{1, "SCALAR"}, {2, "VEC2"}, {3, "VEC3"}, {4, "VEC4"}, {16, "MAT4"}};
    const size_t view = addBytes({reinterpret_cast<const char*>(values.data()), qsizetype(values.size_bytes())});
    return addItem("accessors", {{"bufferView", view},
                                 {"componentType", componentType},
                                 {"count", values.size() / componentCount},
                                 {"type", types.at(componentCount)}});
}

size_t GlbBuilder::addFloats(std::span<const float> values, int componentCount, bool withBounds) {
    const size_t accessor = addAccessor(values, componentCount, 5126); // GL_FLOAT
    if (withBounds) {
        std::vector<float> minimum(componentCount, INFINITY);
        std::vector<float> maximum(componentCount, -INFINITY);
        for (size_t i = 0; i < values.size(); ++i) {
            minimum[i % componentCount] = std::min(minimum[i % componentCount], values[i]);
            maximum[i % componentCount] = std::max(maximum[i % componentCount], values[i]);
        }
        json["accessors"][accessor].update({{"min", minimum}, {"max", maximum}});
    }
    return accessor;
}

size_t GlbBuilder::addJoints(std::span<const uint16_t> values) {
    return addAccessor(values, 4, 5123); // GL_UNSIGNED_SHORT
}

size_t GlbBuilder::addIndices(std::span<const uint32_t> values) {
    return addAccessor(values, 1, 5125); // GL_UNSIGNED_INT
}

QByteArray GlbBuilder::toBytes() {
    if (!m_binary.isEmpty())
        json["buffers"] = Json::array({{{"byteLength", m_binary.size()}}});
    QByteArray text = QByteArray::fromStdString(json.dump());
    text.append(-text.size() & 3, ' ');
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("glTF", 4);
    out << quint32(2) << quint32(20 + text.size() + (m_binary.isEmpty() ? 0 : 8 + m_binary.size()));
    for (const auto& [type, chunk] : {std::pair("JSON", &text), std::pair("BIN\0", &m_binary)}) {
        if (chunk->isEmpty())
            continue;
        out << quint32(chunk->size());
        out.writeRawData(type, 4);
        out.writeRawData(chunk->constData(), chunk->size());
    }
    return file;
}

} // namespace cel
