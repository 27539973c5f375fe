#include "core/io/sheet/FrameSequenceFile.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/image/PixelRows.h"
#include "core/io/aseprite/AsepriteChunks.h"
#include "core/io/aseprite/AsepriteFlattening.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/SheetJson.h"
#include "core/sprite/FrameSequenceValidation.h"

#include <QFileInfo>

namespace cel {
namespace {

std::vector<FrameSequence::Frame> splitIntoCells(const FrameSequence::Frame& sourceFrame, QSize cellSize) {
    const QImage& image = sourceFrame.image;
    if (image.width() % cellSize.width() != 0 || image.height() % cellSize.height() != 0)
        throw Error(u"the image is %1, which is not a multiple of the cell size %2"_s.arg(formatSize(image.size()),
                                                                                          formatSize(cellSize)),
                    u"Give a cell size that divides its width and its height"_s);
    checkFrameLimits(qint64(image.width() / cellSize.width()) * (image.height() / cellSize.height()), cellSize);
    std::vector<FrameSequence::Frame> frames;
    for (int y = 0; y < image.height(); y += cellSize.height())
        for (int x = 0; x < image.width(); x += cellSize.width())
            frames.push_back({image.copy({QPoint(x, y), cellSize}), sourceFrame.duration});
    const auto isTransparent = [](glm::u8vec4 pixel) { return pixel.a == 0; };
    while (frames.size() > 1 && std::ranges::all_of(getPixels(frames.back().image), isTransparent))
        frames.pop_back();
    return frames;
}

/// Decodes all frames of an image file, or only the first if `firstFrameOnly` is set.
FrameSequence decodeFrameSequence(const QByteArray& bytes, const QString& path, ImageContent content,
                                  bool firstFrameOnly = false) {
    FrameSequence frameSequence;
    decodeFrames(bytes, QFileInfo(path).suffix().toUtf8(), content, [&](const QImage& image, int delay) {
        checkFrameLimits(std::ssize(frameSequence.frames) + 1, image.size());
        frameSequence.frames.push_back({image});
        if (delay > 10) // Browsers use the default duration for a GIF delay of 10 ms or less.
            frameSequence.frames.back().duration = delay;
        return !firstFrameOnly;
    });
    const QImage& firstImage = frameSequence.frames[0].image;
    checkPixelRatio({firstImage.dotsPerMeterY(), firstImage.dotsPerMeterX()}, frameSequence.warnings);
    if (isAnimatedPng(bytes))
        frameSequence.warnings.push_back({u"only the first frame of this animated PNG was read"_s,
                                          u"Save it as a GIF, a sprite sheet or an Aseprite file"_s});
    return frameSequence;
}

void applySheetJson(FrameSequence& frameSequence, const Json& json, const QImage& image, const QString& jsonPath) {
    FrameSequence sheet = withErrorFile(jsonPath, [&] { return extractSheetFrames(json, image); });
    appendWarnings(frameSequence.warnings, sheet.warnings, jsonPath);
    sheet.sources = std::move(frameSequence.sources);
    sheet.warnings = std::move(frameSequence.warnings);
    frameSequence = std::move(sheet);
}

FrameSequence loadSequenceFromJson(const QString& path, bool ignoreSheetJson, ImageContent content) {
    FrameSequence frameSequence;
    const Json json = loadSheetJson(path);
    if (!json.contains("frames"))
        throw Error(u"this is not the JSON of a sprite sheet"_s, u"A sheet's JSON must have \"frames\""_s);
    const QString imagePath = findSheetImagePath(json, path);
    frameSequence.sources = {FileStamp::fromFile(imagePath)};
    const QImage image = loadStillImage(imagePath, content);
    if (ignoreSheetJson)
        frameSequence.frames = {{image}};
    else
        applySheetJson(frameSequence, json, image, path);
    return frameSequence;
}

FrameSequence applySidecarJson(FrameSequence frameSequence, const QString& path, bool ignoreSheetJson) {
    if (frameSequence.frames.size() > 1)
        return frameSequence;
    const QImage image = frameSequence.frames[0].image;
    const FileStamp sidecar = FileStamp::fromFile(getSheetJsonPath(path));
    frameSequence.sources = {sidecar};
    if (ignoreSheetJson || sidecar.size < 0)
        return frameSequence;
    if (const Json json = loadSheetJson(sidecar.path); json.contains("frames"))
        applySheetJson(frameSequence, json, image, sidecar.path);
    else
        frameSequence.warnings.push_back(
            {u"the JSON has no \"frames\", so its image is read as one frame"_s, {}, sidecar.path});
    return frameSequence;
}

FrameSequence loadSequenceFromFile(const QString& path, bool ignoreSheetJson, ImageContent content) {
    if (path.endsWith(u".json", Qt::CaseInsensitive))
        return loadSequenceFromJson(path, ignoreSheetJson, content);
    const QByteArray bytes = readFile(path, limits::imageBytes);
    if (bytes.startsWith("ASEF"))
        throw Error(u"these are Adobe swatches, not an Aseprite sprite"_s, u"Use the file as a palette"_s);
    return isAseprite(bytes) ? flattenAseprite(bytes, content)
                             : applySidecarJson(decodeFrameSequence(bytes, path, content), path, ignoreSheetJson);
}

} // namespace

FrameSequence loadFrameSequence(const QString& path, QSize cellSize, ImageContent content) {
    return withErrorFile(path, [&] {
        const FileStamp stamp = FileStamp::fromFile(path);
        FrameSequence frameSequence = loadSequenceFromFile(path, !cellSize.isEmpty(), content);
        frameSequence.sources.insert(frameSequence.sources.begin(), stamp);
        if (const QSize size = frameSequence.frames[0].image.size(); !cellSize.isEmpty() && cellSize != size) {
            if (frameSequence.frames.size() > 1)
                throw Error(
                    u"the sprite has frames of %1, not cells of %2"_s.arg(formatSize(size), formatSize(cellSize)),
                    u"Omit the cell size"_s);
            frameSequence.frames = splitIntoCells(frameSequence.frames[0], cellSize);
        }
        appendWarnings(frameSequence.warnings, std::exchange(frameSequence.warnings, {}), path);
        return frameSequence;
    });
}

QImage loadStillImage(const QString& path, ImageContent content) {
    return withErrorFile(path, [&] {
        const QByteArray bytes = readFile(path, limits::imageBytes);
        const FrameSequence frameSequence =
            isAseprite(bytes) ? flattenAseprite(bytes, content) : decodeFrameSequence(bytes, path, content, true);
        return frameSequence.frames[0].image;
    });
}

} // namespace cel
