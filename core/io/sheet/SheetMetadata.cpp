#include "core/io/sheet/SheetMetadata.h"

#include "core/base/NameGeneration.h"
#include "core/io/assets/JsonArray.h"
#include "core/io/sheet/SheetJson.h"

#include <QFileInfo>

namespace cel {
namespace {

Json sizeToJson(QSize size) {
    return {{"w", size.width()}, {"h", size.height()}};
}

Json rectToJson(QPoint position, QSize size) {
    return {{"x", position.x()}, {"y", position.y()}, {"w", size.width()}, {"h", size.height()}};
}

/// Appends a member whose `key` must be new. This avoids the linear search of Json's own insertion.
void appendMember(Json& object, const QString& key, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(key.toStdString(), std::move(value));
}

Json makeReservedObject(size_t memberCount) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(memberCount);
    return object;
}

Json encodeFrames(const SheetMetadata& metadata) {
    Json frames = makeReservedObject(metadata.frames.size());
    for (const SheetMetadata::Frame& frame : metadata.frames)
        appendMember(frames, QString::number(frames.size()),
                     {{"frame", rectToJson(frame.position, frame.trimmedRect.size())},
                      {"rotated", false},
                      {"trimmed", frame.trimmedRect.size() != metadata.cellSize},
                      {"spriteSourceSize", rectToJson(frame.trimmedRect.topLeft(), frame.trimmedRect.size())},
                      {"sourceSize", sizeToJson(metadata.cellSize)},
                      {"anchor", {{"x", metadata.anchor.x}, {"y", metadata.anchor.y}}},
                      {"duration", frame.duration}});
    return frames;
}

Json encodeAnimations(const SheetMetadata& metadata) {
    Json animations = makeReservedObject(metadata.tags.size());
    UniqueNameGenerator names;
    const auto appendAnimation = [&](const FrameSequence::Tag& tag) {
        Json keys = mapToJsonArray(getPlaybackOrder(tag), [](int frame) { return std::to_string(frame); });
        appendMember(animations, names.generate(tag.name), std::move(keys));
    };
    std::ranges::for_each(metadata.tags, appendAnimation);
    if (metadata.tags.empty())
        appendAnimation({u"default"_s, 0, int(metadata.frames.size()) - 1});
    return animations;
}

Json encodeMeta(const SheetMetadata& metadata, const QString& pngPath, const Json& extraMeta) {
    Json tags = Json::array();
    for (const FrameSequence::Tag& tag : metadata.tags) {
        tags.push_back({{"name", tag.name},
                        {"from", tag.from},
                        {"to", tag.to},
                        {"direction", getTagDirectionNames()[int(tag.direction)]}});
        if (tag.repeatCount > 0)
            tags.back()["repeat"] = std::to_string(tag.repeatCount);
    }
    Json meta{{"app", "Celsmith"},
              {"version", CELSMITH_VERSION},
              {"image", QFileInfo(pngPath).fileName()},
              {"format", "RGBA8888"},
              {"size", sizeToJson(metadata.imageSize)},
              {"scale", "1"},
              {"frameTags", tags}};
    for (const auto& member : extraMeta.items())
        meta.emplace(member.key(), Json(member.value()));
    return meta;
}

} // namespace

OutputFile SheetMetadata::encodeJsonFile(const QString& pngPath, const Json& meta) const {
    Json json = makeReservedObject(3);
    appendMember(json, u"frames"_s, encodeFrames(*this));
    appendMember(json, u"animations"_s, encodeAnimations(*this));
    appendMember(json, u"meta"_s, encodeMeta(*this, pngPath, meta));
    return {getSheetJsonPath(pngPath), formatJson(json)};
}

QString makePagePath(const QString& pngPath, size_t pageIndex, const QString& infix) {
    return pageIndex == 0 ? pngPath
                          : getSheetJsonPath(pngPath).chopped(5) + infix + QString::number(pageIndex + 1) + u".png"_s;
}

Json pagesToJson(const QStringList& pngPaths) {
    return mapToJsonArray(pngPaths, [](const QString& path) {
        return Json{{"image", QFileInfo(path).fileName()}, {"json", QFileInfo(getSheetJsonPath(path)).fileName()}};
    });
}

} // namespace cel
