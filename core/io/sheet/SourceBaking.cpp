#include "core/io/sheet/SourceBaking.h"

#include "core/image/PixelRows.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "core/sprite/Lookup.h"

#include <ranges>

namespace cel {
namespace {

constexpr int maxListedCount = 8;

QString describeDuplicateColor(const MapIndex::DuplicateColor& duplicate) {
    return u"%1 occurs twice on the map, at %2 and at %3"_s.arg(duplicate.color.toHex(), formatPixel(duplicate.first),
                                                                formatPixel(duplicate.second));
}

Diagnostic diagnoseUnmappedPixel(const UnmappedPixel& unmapped, const MapIndex& mapIndex, const QImage& map) {
    if (unmapped.cause == UnmappedPixel::Cause::Translucent)
        return {u"%1 is partly transparent"_s.arg(unmapped.color.toHex()), u"Make it opaque or fully transparent"_s};
    if (unmapped.cause == UnmappedPixel::Cause::Ambiguous)
        return {describeDuplicateColor(
                    *std::ranges::find(mapIndex.duplicateColors(), unmapped.color, &MapIndex::DuplicateColor::color)),
                u"Give one of the two another colour"_s};
    const std::optional<QPoint> nearest = mapIndex.findNearest(unmapped.color);
    return {u"%1 is not on the map"_s.arg(unmapped.color.toHex()),
            nearest ? u"The nearest map colour is %1, at %2"_s.arg(Rgb::fromPacked(map.pixel(*nearest)).toHex(),
                                                                   formatPixel(*nearest))
                    : u"The map is empty"_s};
}

/// Bakes `source`, keeps only its first few unmapped pixels, and adds their total to `unmappedCount`. Works in bands of
/// rows, because listing all unmapped pixels of a large, wrongly chosen image would take gigabytes.
BakedFrame bakeFrameInBands(const QImage& source, const MapIndex& mapIndex, qint64& unmappedCount) {
    constexpr int bandHeight = 256;
    BakedFrame result{makeZeroedImage(source.size())};
    for (int top = 0; top < source.height(); top += bandHeight) {
        const BakedFrame band =
            bakeFrame(source.copy(source.rect() & QRect(0, top, source.width(), bandHeight)), mapIndex);
        copyPixels(band.lookup, result.lookup, {0, top});
        unmappedCount += std::ssize(band.unmappedPixels);
        for (const UnmappedPixel& unmapped :
             band.unmappedPixels | std::views::take(maxListedCount - std::ssize(result.unmappedPixels)))
            result.unmappedPixels.push_back({unmapped.pixel + QPoint(0, top), unmapped.color, unmapped.cause});
    }
    return result;
}

void checkSameSize(const FrameSequence& source, const FrameSequence& baked, const QString& firstPath) {
    const QSize size = source.frames[0].image.size();
    if (!baked.frames.empty() && size != baked.frames[0].image.size())
        throw Error(u"its frames are %1, but those of %2 are %3"_s.arg(formatSize(size), firstPath,
                                                                       formatSize(baked.frames[0].image.size())),
                    u"Give all sources one frame size; --cell WxH cuts strips and grids"_s);
    checkFrameLimits(std::ssize(baked.frames) + std::ssize(source.frames), size);
}

/// Appends the tags, sources and warnings of `source` to `baked`. Call before appending its frames.
void appendSequenceMetadata(const FrameSequence& source, FrameSequence& baked) {
    const int firstFrame = int(baked.frames.size());
    if (firstFrame == 0)
        baked.anchor = source.anchor;
    for (const FrameSequence::Tag& tag : source.tags)
        baked.tags.push_back({tag.name, firstFrame + tag.from, firstFrame + tag.to, tag.direction, tag.repeatCount});
    baked.sources.append_range(source.sources);
    appendWarnings(baked.warnings, source.warnings, {});
}

Error makeUnmappedPixelsError(qint64 count, const QStringList& messages) {
    QString heading =
        count == 1 ? u"1 source pixel cannot be baked:"_s : u"%1 source pixels cannot be baked:"_s.arg(count);
    if (count > messages.size())
        heading = u"%1 source pixels cannot be baked. The first %2 are:"_s.arg(count).arg(messages.size());
    return Error((QStringList(heading) + messages).join(u"\n  "_s) +
                 u"\nPaint with opaque colours that occur once on the map"_s);
}

} // namespace

FrameSequence bakeSourceFiles(const QStringList& sources, QSize cellSize, const QString& mapPath,
                              const std::function<void(double)>& reportProgress) {
    FrameSequence baked{.sources = {FileStamp::fromFile(mapPath)}};
    const QImage map = loadStillImage(mapPath);
    const MapIndex mapIndex = withErrorFile(mapPath, [&] { return MapIndex(map); });
    qint64 unmappedCount = 0;
    QStringList messages;
    for (qsizetype fileIndex = 0; fileIndex < sources.size(); ++fileIndex) {
        FrameSequence source = loadFrameSequence(sources[fileIndex], cellSize);
        withErrorFile(sources[fileIndex], [&] { checkSameSize(source, baked, sources[0]); });
        appendSequenceMetadata(source, baked);
        for (size_t sourceFrame = 0; sourceFrame < source.frames.size(); ++sourceFrame) {
            const size_t bakedFrame = baked.frames.size();
            BakedFrame frame =
                bakeFrameInBands(std::exchange(source.frames[sourceFrame].image, {}), mapIndex, unmappedCount);
            for (const UnmappedPixel& unmapped :
                 frame.unmappedPixels | std::views::take(maxListedCount - messages.size())) {
                Diagnostic diagnostic = diagnoseUnmappedPixel(unmapped, mapIndex, map);
                diagnostic.file = sources[fileIndex];
                diagnostic.location = u"frame %1"_s.arg(bakedFrame);
                if (sourceFrame != bakedFrame && source.frames.size() > 1)
                    diagnostic.location += u" (%1 of this file)"_s.arg(sourceFrame);
                diagnostic.location += u", "_s + formatPixel(unmapped.pixel);
                messages << diagnostic.toString();
            }
            baked.frames.push_back({std::move(frame.lookup), source.frames[sourceFrame].duration});
            reportProgress((double(fileIndex) + double(sourceFrame + 1) / double(source.frames.size())) /
                           double(sources.size()));
        }
    }
    if (unmappedCount > 0)
        throw makeUnmappedPixelsError(unmappedCount, messages);
    clampTags(baked);
    for (const MapIndex::DuplicateColor& duplicate : mapIndex.duplicateColors() | std::views::take(maxListedCount))
        baked.warnings.push_back(
            {describeDuplicateColor(duplicate), u"No frame uses it; give one of the two another colour"_s, mapPath});
    if (const qsizetype unlistedCount = std::ssize(mapIndex.duplicateColors()) - maxListedCount; unlistedCount > 0)
        baked.warnings.push_back({u"%1 more texels repeat a colour"_s.arg(unlistedCount), {}, mapPath});
    return baked;
}

} // namespace cel
