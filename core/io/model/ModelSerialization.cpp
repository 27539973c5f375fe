#include "core/io/model/ModelSerialization.h"

#include "core/base/Limits.h"
#include "core/io/model/ModelValidation.h"

#include <cstring>

namespace cel {
namespace {

/// Lists the members of each struct that is not trivially copyable, for both reading and writing.
// clang-format off
auto tieMembers(Diagnostic& d) { return std::tie(d.cause, d.remedy, d.file, d.location, d.code, d.subject, d.suggestion, d.lineNumber); }
auto tieMembers(FileStamp& f) { return std::tie(f.path, f.size, f.modificationTime); }
auto tieMembers(MorphTarget& t) { return std::tie(t.offsets, t.restWeight); }
auto tieMembers(Mesh& m) { return std::tie(m.vertices, m.attributes, m.indices, m.jointWeights, m.joints, m.morphs, m.extremeVertices, m.inwardIndexCount, m.closedIndexCount, m.material); }
auto tieMembers(Material& m) { return std::tie(m.name, m.params); }
auto tieMembers(Node& n) { return std::tie(n.name, n.originalName, n.parent, n.restTransform, n.meshes, n.isJoint, n.isHelper); }
auto tieMembers(Track& t) { return std::tie(t.node, t.target, t.interpolation, t.componentCount, t.times, t.values); }
auto tieMembers(AnimationClip& c) { return std::tie(c.name, c.duration, c.tracks, c.rootMotionNodes); }
auto tieMembers(Model& m) { return std::tie(m.skeleton.nodes, m.meshes, m.materials, m.images, m.clips, m.lights, m.flatColors, m.sources, m.warnings); }
// clang-format on

/// The stream of transferValue() that writes. transferSize() handles the length of a list or the size of an image.
struct Writer {
    QIODevice& device;

    void transferBytes(const void* data, size_t size) const {
        device.write(static_cast<const char*>(data), qint64(size));
    }
    void transferSize(const auto& container) const {
        const auto size = container.size(); // The reader takes a QString's qsizetype as a size_t.
        transferBytes(&size, sizeof size);
    }
};

/// The stream of transferValue() that reads. It checks each size against the remaining bytes before it allocates.
struct Reader {
    QByteArrayView remaining;

    void requireBytes(size_t size) const {
        if (size > size_t(remaining.size()))
            throw makeDamagedModelError(u"the importer's output is truncated"_s);
    }
    void transferBytes(void* data, size_t size) {
        requireBytes(size);
        if (size > 0)
            std::memcpy(data, remaining.data(), size);
        remaining = remaining.sliced(qsizetype(size));
    }
    void transferSize(auto& list) {
        size_t size = 0;
        transferBytes(&size, sizeof size);
        requireBytes(size);
        list.resize(size);
    }
    void transferSize(QImage& image) {
        QSize size;
        transferBytes(&size, sizeof size);
        requireBytes(size_t(size.width()) * size_t(size.height()));
        image = QImage(size, QImage::Format_RGBA8888);
    }
};

template <class Stream, class T>
void transferValue(Stream& stream, T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        stream.transferBytes(&value, sizeof value);
    } else if constexpr (std::is_same_v<T, QImage>) {
        stream.transferSize(value);
        stream.transferBytes(value.bits(), value.sizeInBytes());
    } else if constexpr (requires { value.data(); }) {
        stream.transferSize(value);
        if constexpr (std::is_trivially_copyable_v<typename T::value_type>)
            stream.transferBytes(value.data(), value.size() * sizeof(*value.data()));
        else
            for (auto& item : value)
                transferValue(stream, item);
    } else {
        std::apply([&](auto&... member) { (transferValue(stream, member), ...); }, tieMembers(value));
    }
}

} // namespace

void writeImportResult(const Result<Model>& result, QIODevice& device) {
    Writer writer{device};
    bool succeeded = result.has_value();
    transferValue(writer, succeeded);
    auto& mutableResult = const_cast<Result<Model>&>(result); // Not modified: transferValue() also serves the reader.
    if (succeeded)
        transferValue(writer, *mutableResult);
    else
        transferValue(writer, mutableResult.error());
}

Model readImportResult(const QByteArray& bytes) {
    Reader reader{bytes};
    bool succeeded = false;
    transferValue(reader, succeeded);
    if (!succeeded) {
        Diagnostic diagnostic;
        transferValue(reader, diagnostic);
        throw Error(diagnostic);
    }
    Model model;
    transferValue(reader, model);
    return model;
}

} // namespace cel
