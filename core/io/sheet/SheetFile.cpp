#include "core/io/sheet/SheetFile.h"

#include "core/base/Limits.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/PagePacking.h"
#include "core/io/sheet/SheetMetadata.h"
#include "core/sprite/FrameSequenceValidation.h"

namespace cel {
namespace {

/// Splits the frames into runs that no tag crosses. Each begins with a tag, except that frame 0 begins the first.
FrameSizes splitAtTags(const FrameSequence& frameSequence, QSize cellSize) {
    std::vector<FrameSequence::Tag> tags = frameSequence.tags;
    std::ranges::sort(tags, {}, &FrameSequence::Tag::from);
    FrameSizes runs;
    int runStart = 0;
    for (int lastTaggedFrame = -1; const FrameSequence::Tag& tag : tags) {
        if (lastTaggedFrame >= 0 && tag.from > lastTaggedFrame)
            runs.emplace_back(tag.from - std::exchange(runStart, tag.from), cellSize);
        lastTaggedFrame = std::max(lastTaggedFrame, tag.to);
    }
    runs.emplace_back(frameSequence.frames.size() - runStart, cellSize);
    return runs;
}

/// Distributes `runs` over pages. A run that does not fit a page of the default size gets its own larger page.
std::vector<PagePacking> packPages(const FrameSizes& runs, QSize cellSize, int frameCount) {
    if (qint64(frameCount) * cellSize.width() <= SheetLayout().pageSide)
        return {packPage(runs, {.columns = frameCount, .pageSide = limits::imageSide})};
    std::vector<FrameSizes> pages(1);
    for (const std::vector<QSize>& run : runs) {
        pages.back().push_back(run);
        if (pages.back().size() > 1 && !fitsOnePage(pages.back(), {})) {
            pages.back().pop_back();
            pages.push_back({run});
        }
    }
    std::vector<PagePacking> packings;
    for (const FrameSizes& page : pages) {
        const SheetLayout layout = fitsOnePage(page, {}) ? SheetLayout() : SheetLayout{.pageSide = limits::imageSide};
        if (!fitsOnePage(page, layout))
            throw Error(u"%1 frames of %2 do not fit an image of %3 a side"_s.arg(page[0].size())
                            .arg(formatSize(cellSize))
                            .arg(limits::imageSide),
                        u"Use fewer or smaller frames"_s);
        packings.push_back(packPage(page, layout));
    }
    return packings;
}

std::vector<OutputFile> encodeSheet(const FrameSequence& frameSequence, const QString& pngPath,
                                    const QString& pageInfix) {
    const int frameCount = int(frameSequence.frames.size());
    const QSize cellSize = frameCount > 0 ? frameSequence.frames[0].image.size() : QSize();
    checkFrameLimits(frameCount, cellSize);
    for (int i = 0; i < frameCount; ++i)
        if (const QSize size = frameSequence.frames[i].image.size(); size != cellSize)
            throw Error(u"frame %1 is %2, but the first is %3"_s.arg(i).arg(formatSize(size), formatSize(cellSize)),
                        u"Make all frames the same size"_s);

    const std::vector<PagePacking> packings = packPages(splitAtTags(frameSequence, cellSize), cellSize, frameCount);
    QStringList pagePaths;
    for (size_t page = 0; page < packings.size(); ++page)
        pagePaths << makePagePath(pngPath, page, pageInfix);
    Json meta = frameSequence.meta;
    meta["pages"] = pagesToJson(pagePaths);

    std::vector<OutputFile> files;
    int firstFrame = 0;
    for (const auto& [packing, path] : std::views::zip(packings, pagePaths)) {
        QImage image = makeZeroedImage(packing.size);
        SheetMetadata metadata{.imageSize = packing.size, .cellSize = cellSize, .anchor = frameSequence.anchor};
        for (const QPoint position : packing.positions) {
            const FrameSequence::Frame& frame = frameSequence.frames[firstFrame + metadata.frames.size()];
            copyPixels(frame.image.convertToFormat(QImage::Format_RGBA8888), image, position);
            metadata.frames.push_back({position, frame.image.rect(), frame.duration});
        }
        for (FrameSequence::Tag tag : frameSequence.tags) {
            tag.from -= firstFrame;
            tag.to -= firstFrame;
            if (tag.from >= 0 && tag.from < std::ssize(metadata.frames))
                metadata.tags.push_back(tag);
        }
        firstFrame += int(metadata.frames.size());
        files.emplace_back(path, encodePng(image));
        files.push_back(metadata.encodeJsonFile(path, meta));
    }
    return files;
}

} // namespace

std::vector<OutputFile> encodeSheetFiles(const FrameSequence& frameSequence, const QString& pngPath,
                                         const QString& pageInfix) {
    return withErrorFile(pngPath, [&] { return encodeSheet(frameSequence, pngPath, pageInfix); });
}

} // namespace cel
