#include "core/io/sheet/SheetRecognition.h"

#include "core/base/FileTransaction.h"
#include "core/base/Limits.h"
#include "core/io/image/ImageFile.h"
#include "core/io/image/UnfilteredPngWriter.h"
#include "core/io/sheet/SheetJson.h"
#include "core/io/sheet/SheetMetadata.h"
#include "core/io/sheet/SheetWriter.h"

namespace cel {
namespace {

using RecognizedFiles = std::map<QString, bool>;

/// One image of an existing sheet, with its JSON sidecar.
struct SheetPage {
    QString pngPath;
    Json json;
    SheetMetadata metadata;
    QStringList layers; ///< The colour layer, whose name is empty, and the others that were baked with it.

    [[nodiscard]] QString getLayerPath(const QString& layer) const {
        return layer.isEmpty() ? pngPath : pngPath.chopped(3) + layer + u".png"_s;
    }
};

bool hasContent(const QString& path, const QByteArray& bytes) {
    return hashContent(readFile(path, limits::imageBytes)) == hashContent(bytes);
}

/// Reads the page at `pngPath`. Returns nullopt unless its JSON sidecar states that Celsmith wrote it for that image.
std::optional<SheetPage> readPage(const QString& pngPath) {
    const auto readLength = [](const Json& json) { return asInteger(json, 0, limits::imageSide); };
    const auto readSize = [&](const Json& json) { return QSize(readLength(json.at("w")), readLength(json.at("h"))); };
    const auto readPoint = [&](const Json& json) { return QPoint(readLength(json.at("x")), readLength(json.at("y"))); };
    Result<SheetPage> page = tryInvoke([&] {
        SheetPage parsed{pngPath, loadSheetJson(getSheetJsonPath(pngPath))};
        SheetMetadata& metadata = parsed.metadata;
        for (const Json& frame : parsed.json.at("frames")) {
            const Json& trimmedRect = frame.at("spriteSourceSize");
            metadata.frames.push_back({readPoint(frame.at("frame")),
                                       QRect(readPoint(trimmedRect), readSize(trimmedRect)),
                                       asInteger(frame.at("duration"), 0, INT_MAX)});
        }
        const Json& firstFrame = parsed.json.at("frames").at("0");
        metadata.imageSize = readSize(parsed.json.at("meta").at("size"));
        metadata.cellSize = readSize(firstFrame.at("sourceSize"));
        metadata.anchor = {firstFrame.at("anchor").at("x").get<double>(),
                           firstFrame.at("anchor").at("y").get<double>()};
        metadata.tags = readSheetTags(parsed.json);
        return parsed;
    });
    if (!page || page->json["meta"]["app"] != "Celsmith" ||
        page->json["meta"]["image"] != Json(QFileInfo(pngPath).fileName()) ||
        std::ranges::any_of(page->metadata.tags,
                            [&](const auto& tag) { return tag.to >= std::ssize(page->metadata.frames); }))
        return std::nullopt;
    return std::move(*page);
}

bool isJsonUnchanged(const SheetPage& page) {
    const Json& meta = page.json.at("meta");
    const auto [shortest, longest] = std::ranges::minmax(page.metadata.frames, {}, &SheetMetadata::Frame::duration);
    if (meta.contains("directions") && longest.duration - shortest.duration > 1) // A bake has one frame rate.
        return false;
    Json extraMeta = meta;
    for (const char* key : {"layers", "slices"})
        extraMeta.erase(key);
    Json expected = parseJson(page.metadata.encodeJsonFile(page.pngPath, extraMeta).bytes);
    expected["meta"]["version"] = meta.value("version", Json());
    return hasContent(getSheetJsonPath(page.pngPath), formatJson(expected));
}

/// Returns whether the file has exactly the bytes of one of Celsmith's PNG encoders, which no image editor produces.
bool isPngUnchanged(const QString& path) {
    const auto compare = [&] {
        const QImage image = loadImage(path);
        return hasContent(path, encodeUnfilteredPng(image)) || hasContent(path, encodePng(image));
    };
    return tryInvoke(compare).value_or(false);
}

/// Returns whether `page` belongs to the sheet of `earlierPages`. Without "pages" in the JSON, it is distinguished from
/// another model's sheet by its scale, cell size and tags.
bool continuesSheet(const SheetPage& page, const std::vector<SheetPage>& earlierPages) {
    const Json& firstMeta = earlierPages[0].json.at("meta");
    const Json& meta = page.json.at("meta");
    if (firstMeta.contains("pages") || meta.contains("pages"))
        return firstMeta.value("pages", Json()) == meta.value("pages", Json());
    const auto repeatsTag = [&](const SheetPage& earlierPage) {
        return std::ranges::find_first_of(earlierPage.metadata.tags, page.metadata.tags, {}, &FrameSequence::Tag::name,
                                          &FrameSequence::Tag::name) != earlierPage.metadata.tags.end();
    };
    return meta.contains("pixelsPerUnit") && getExtraSheetMeta(page.json) == getExtraSheetMeta(earlierPages[0].json) &&
           page.metadata.cellSize == earlierPages[0].metadata.cellSize &&
           page.metadata.anchor == earlierPages[0].metadata.anchor && std::ranges::none_of(earlierPages, repeatsTag);
}

void recognizePage(SheetPage& page, RecognizedFiles& files) {
    files[getSheetJsonPath(page.pngPath)] = isJsonUnchanged(page);
    page.layers = {QString()};
    for (const char* layer : {"normal", "depth"})
        if (page.json.at("meta").contains(layer))
            page.layers << QString::fromLatin1(layer);
    const std::optional<SheetPage> lookup = readPage(page.getLayerPath(u"lookup"_s));
    if (lookup && lookup->json.at("meta").contains("skin")) {
        files[getSheetJsonPath(lookup->pngPath)] = isJsonUnchanged(*lookup);
        page.layers << u"lookup"_s;
        if (QFileInfo::exists(page.getLayerPath(u"skin"_s)))
            files[page.getLayerPath(u"skin"_s)] = true; // Edits are detected by the hash in the lookup JSON.
    }
    for (const QString& layer : page.layers)
        if (QFileInfo::exists(page.getLayerPath(layer)))
            files[page.getLayerPath(layer)] = isPngUnchanged(page.getLayerPath(layer));
}

/// Encodes the Aseprite file, the loose frames and the GIFs again from `pages`, and compares those that exist.
void recognizeDerivedFiles(const std::vector<SheetPage>& pages, RecognizedFiles& files) {
    const SheetPage& firstPage = pages[0];
    const QDir frameDirectory(firstPage.pngPath.chopped(4));
    const SheetLayout layout{.pageSide = limits::imageSide,
                             .looseFrames = !frameDirectory.entryList({u"*.png"_s}).isEmpty(),
                             .gif = !frameDirectory.entryList({u"*.gif"_s}).isEmpty(),
                             .aseprite = QFileInfo::exists(frameDirectory.path() + u".aseprite"_s)};
    if (!layout.looseFrames && !layout.gif && !layout.aseprite)
        return;
    SheetWriter writer({firstPage.pngPath, layout, firstPage.metadata.cellSize, firstPage.metadata.anchor, {1}});
    for (const SheetPage& page : pages) {
        std::map<QString, FrameSequence> layers;
        for (const QString& layer : page.layers)
            layers[layer] = extractSheetFrames(page.json, loadImage(page.getLayerPath(layer)));
        for (const FrameSequence::Tag& tag : page.metadata.tags) {
            SheetAnimation animation{tag.name, tag.repeatCount == 0};
            for (int frame = tag.from; frame <= tag.to; ++frame) {
                animation.durations.push_back(page.metadata.frames[frame].duration);
                for (const auto& [layer, sequence] : layers)
                    animation.layers[layer].push_back(sequence.frames.at(frame).image);
            }
            writer.addAnimation(animation);
        }
    }
    for (const OutputFile& file : writer.finishEncoding(Json::object(), Json::object()))
        if (!files.contains(file.path) && QFileInfo(file.path).isFile() &&
            (file.path.startsWith(frameDirectory.path() + u'/') || file.path.endsWith(u".aseprite")))
            files[file.path] = hasContent(file.path, file.bytes);
}

} // namespace

std::map<QString, bool> recognizeSheetFiles(const QString& pngPath) {
    RecognizedFiles files;
    std::vector<SheetPage> pages;
    while (std::optional<SheetPage> page = readPage(makePagePath(pngPath, pages.size()))) {
        if (!pages.empty() && !continuesSheet(*page, pages))
            break;
        recognizePage(pages.emplace_back(std::move(*page)), files);
    }
    if (!pages.empty()) // If a page is unreadable, the files derived from it are treated as the user's.
        std::ignore = tryInvoke([&] { recognizeDerivedFiles(pages, files); });
    return files;
}

} // namespace cel
