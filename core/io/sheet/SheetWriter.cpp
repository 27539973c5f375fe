#include "core/io/sheet/SheetWriter.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/image/ContentBounds.h"
#include "core/image/PixelRows.h"
#include "core/io/aseprite/AsepriteWriter.h"
#include "core/io/image/UnfilteredPngWriter.h"
#include "core/io/sheet/GifFile.h"
#include "core/io/sheet/PagePacking.h"
#include "core/io/sheet/SheetMetadata.h"
#include "core/sprite/FrameSequenceValidation.h"

#include <QFileInfo>

#include <algorithm>
#include <future>
#include <numeric>
#include <ranges>

namespace cel {

/// One page of the sheet. encodePage() replaces its `layers` with `pngs`.
struct EncodedPage {
    SheetMetadata metadata;
    FrameSizes sizes;
    /// The trimmed frames of each layer, until the page is encoded.
    std::map<QString, std::vector<QImage>> layers;
    std::map<QString, QByteArray> pngs;
};

namespace {

/// Copies `image` to `position` in `sheet`, and repeats its edge pixels `extrusion` times. Rows outside `sheet` are
/// clipped.
void blitExtruded(const QImage& image, QImage& sheet, QPoint position, int extrusion) {
    const int end = std::min(image.height() + extrusion, sheet.height() - position.y());
    for (int y = std::max(-extrusion, -position.y()); y < end; ++y) {
        const auto source = getRow(image, std::clamp(y, 0, image.height() - 1));
        glm::u8vec4* row = &getWritableRow(sheet, position.y() + y)[position.x()];
        std::fill_n(row - extrusion, extrusion, source.front());
        std::ranges::copy(source, row);
        std::fill_n(row + image.width(), extrusion, source.back());
    }
}

EncodedPage encodePage(EncodedPage page, const SheetLayout& layout) {
    const PagePacking packing = packPage(page.sizes, layout);
    page.metadata.imageSize = packing.size;
    for (size_t i = 0; i < packing.positions.size(); ++i)
        page.metadata.frames[i].position = packing.positions[i];
    for (const auto& [layer, images] : page.layers) {
        UnfilteredPngWriter writer(packing.size);
        for (const QRect band : UnfilteredPngWriter::listBands(packing.size))
            writer.addBand([&, band] {
                QImage rows = makeZeroedImage(band.size());
                for (size_t i = 0; i < images.size(); ++i)
                    blitExtruded(images[i], rows, packing.positions[i] - band.topLeft(), layout.extrusion);
                return rows;
            });
        page.pngs[layer] = writer.finishEncoding();
    }
    page.layers.clear();
    return page;
}

QString getLayerPngSuffix(const QString& layer) {
    return layer.isEmpty() ? u".png"_s : u'.' + sanitizeFileName(layer) + u".png";
}

/// Returns whether a page with `frameCount` frames is within the limits for reading it back.
bool isWithinFrameLimits(qint64 frameCount, QSize cellSize) {
    return frameCount <= limits::frames && frameCount * cellSize.width() * cellSize.height() <= limits::framePixels;
}

void checkLayout(const SheetLayout& layout) {
    const auto isInRange = [](int number, int minimum) { return number >= minimum && number <= limits::imageSide; };
    if (!isInRange(layout.pageSide, 1) || !isInRange(layout.padding, 0) || !isInRange(layout.extrusion, 0) ||
        layout.columns < 0)
        throw Error(u"the sheet's layout is out of range"_s,
                    u"Use a page of 1 to %1 pixels a side, and no negative numbers"_s.arg(limits::imageSide));
}

void checkAnimationFitsPage(int frameCount, QSize cellSize, const SheetLayout& layout) {
    checkFrameLimits(frameCount, cellSize);
    if (!fitsOnePage({std::vector(frameCount, cellSize)}, layout))
        throw Error(u"a tag's %1 frames of %2 do not fit a page of %3 pixels a side"_s.arg(frameCount)
                        .arg(formatSize(cellSize))
                        .arg(layout.pageSide),
                    layout.columns > 0 ? u"Use longer rows, a larger page, smaller cells or fewer frames a second"_s
                                       : u"Use a larger page, smaller cells or fewer frames a second"_s);
}

void checkSheetOptions(const SheetWriter::Options& options) {
    const SheetLayout& layout = options.layout;
    checkLayout(layout);
    if (QFileInfo(options.pngPath).completeBaseName().remove(u'.').isEmpty()) // Also names the loose frames' directory.
        throw Error(u"the sheet has no name"_s, u"Add a base name before \".png\""_s);
    checkAnimationFitsPage(options.frameCounts.empty() ? 0 : std::ranges::max(options.frameCounts), options.cellSize,
                           layout);
    const qint64 frameCount = std::reduce(options.frameCounts.begin(), options.frameCounts.end(), qint64(0));
    const qint64 stride = options.cellSize.width() + 2 * layout.extrusion + layout.padding;
    if (std::min<qint64>(layout.columns, frameCount) * stride - layout.padding > layout.pageSide)
        throw Error(u"a row of %1 frames of %2 is wider than a page of %3 pixels"_s.arg(layout.columns)
                        .arg(formatSize(options.cellSize))
                        .arg(layout.pageSide),
                    u"Use at most %1 in a row, or a larger page"_s.arg((layout.pageSide + layout.padding) / stride));
    if (layout.aseprite && !isWithinFrameLimits(frameCount, options.cellSize))
        throw Error(
            u"%1 frames of %2 are too many for one Aseprite file"_s.arg(frameCount).arg(formatSize(options.cellSize)),
            u"Bake fewer clips at a time, or leave that file out"_s);
}

void checkAnimationFrames(const SheetAnimation& animation, QSize cellSize) {
    const auto isValidFrame = [&](const QImage& image) {
        return image.size() == cellSize && image.format() == QImage::Format_RGBA8888;
    };
    const auto isComplete = [&](const std::vector<QImage>& images) {
        return images.size() == animation.durations.size() && std::ranges::all_of(images, isValidFrame);
    };
    if (!animation.layers.contains({}) || !std::ranges::all_of(animation.layers | std::views::values, isComplete))
        throw Error(
            u"\"%1\" lacks an RGBA image of %2 for a frame or a layer"_s.arg(animation.name, formatSize(cellSize)));
}

} // namespace

struct SheetWriter::Impl {
    Options options;
    QString stem; ///< The first page's path, without its suffix.
    QStringList layers;
    UniqueNameGenerator tagNames;
    FileStemGenerator tagStems;

    EncodedPage currentPage;
    std::vector<std::future<EncodedPage>> pages;
    std::vector<OutputFile> tagFiles;
    AsepriteWriter aseprite;

    void flushPage() {
        if (pages.size() >= 2) // At most two pages keep their pixels in memory.
            pages[pages.size() - 2].wait();
        currentPage.metadata.cellSize = options.cellSize;
        currentPage.metadata.anchor = options.anchor;
        pages.push_back(std::async(std::launch::async, encodePage, std::exchange(currentPage, {}), options.layout));
    }

    void addToPage(const SheetAnimation& animation) {
        std::vector<QRect> trimmedRects;
        std::vector<QSize> sizes;
        for (const QImage& image : animation.layers.at({})) {
            const QRect bounds = options.layout.trim ? computeContentBounds(image) : image.rect();
            // Engines treat a size of 0 as unspecified.
            trimmedRects.push_back(bounds.isEmpty() ? QRect(0, 0, 1, 1) : bounds);
            sizes.push_back(trimmedRects.back().size());
        }
        currentPage.sizes.push_back(sizes);
        const qint64 frameCount = std::ssize(currentPage.metadata.frames) + std::ssize(trimmedRects);
        if (!isWithinFrameLimits(frameCount, options.cellSize) || !fitsOnePage(currentPage.sizes, options.layout)) {
            currentPage.sizes.pop_back();
            flushPage();
            currentPage.sizes.push_back(sizes);
        }
        const int firstFrame = int(currentPage.metadata.frames.size());
        currentPage.metadata.tags.push_back(
            {animation.name, firstFrame, firstFrame + int(trimmedRects.size()) - 1, {}, animation.loops ? 0 : 1});
        for (size_t i = 0; i < trimmedRects.size(); ++i) {
            currentPage.metadata.frames.push_back({.trimmedRect = trimmedRects[i], .duration = animation.durations[i]});
            for (const auto& [layer, images] : animation.layers)
                currentPage.layers[layer].push_back(options.layout.trim ? images[i].copy(trimmedRects[i]) : images[i]);
        }
    }

    void addTagFiles(const SheetAnimation& animation) {
        const QString path = stem + u'/' + tagStems.generate(animation.name.normalized(QString::NormalizationForm_C));
        if (options.layout.gif)
            tagFiles.emplace_back(path + u".gif", encodeGif(animation));
        if (!options.layout.looseFrames)
            return;
        const qsizetype digitCount = std::max<qsizetype>(3, QString::number(animation.durations.size() - 1).size());
        for (const auto& [layer, images] : animation.layers)
            for (size_t i = 0; i < images.size(); ++i) {
                const QString number = QString::number(i).rightJustified(digitCount, u'0');
                tagFiles.emplace_back(path + u'_' + number + getLayerPngSuffix(layer), encodeUnfilteredPng(images[i]));
            }
    }
};

SheetWriter::SheetWriter(Options options) : m_impl(std::make_unique<Impl>()) {
    withErrorFile(options.pngPath, [&] { checkSheetOptions(options); });
    const QFileInfo file(options.pngPath);
    m_impl->stem = options.pngPath.chopped(file.suffix().isEmpty() ? 0 : file.suffix().size() + 1);
    m_impl->options = std::move(options);
}

SheetWriter::~SheetWriter() = default;

void SheetWriter::addAnimation(const SheetAnimation& animation) {
    Impl& impl = *m_impl;
    checkAnimationFitsPage(int(animation.durations.size()), impl.options.cellSize, impl.options.layout);
    checkAnimationFrames(animation, impl.options.cellSize);
    const auto layers = animation.layers | std::views::keys;
    if (impl.layers.isEmpty())
        impl.layers.assign(layers.begin(), layers.end());
    if (!std::ranges::equal(layers, impl.layers))
        throw Error(u"\"%1\" has different layers from the preceding tags"_s.arg(animation.name));

    SheetAnimation renamed = animation;
    renamed.name = impl.tagNames.generate(animation.name);
    impl.addToPage(renamed);
    impl.addTagFiles(renamed);
    if (impl.options.layout.aseprite)
        impl.aseprite.addAnimation(renamed);
}

std::vector<OutputFile> SheetWriter::finishEncoding(const Json& meta, const Json& lookupMeta) {
    Impl& impl = *m_impl;
    checkFrameLimits(std::ssize(impl.currentPage.metadata.frames), impl.options.cellSize);
    impl.flushPage();
    Json mergedMeta = meta;
    for (const auto& member : lookupMeta.items())
        mergedMeta[member.key()] = member.value();

    const auto makeLayerPath = [&](size_t page, const QString& layer) {
        const QString path = makePagePath(impl.options.pngPath, page);
        return layer.isEmpty() ? path : (page == 0 ? impl.stem : path.chopped(4)) + getLayerPngSuffix(layer);
    };
    std::map<QString, Json> metaByLayer{{{}, meta}, {u"lookup"_s, mergedMeta}};
    for (auto& [layer, layerMeta] : metaByLayer) {
        QStringList paths;
        for (size_t page = 0; page < impl.pages.size(); ++page)
            paths << makeLayerPath(page, layer);
        layerMeta["pages"] = pagesToJson(paths);
    }

    std::vector<OutputFile> files;
    for (size_t i = 0; i < impl.pages.size(); ++i) {
        const EncodedPage page = impl.pages[i].get();
        for (const auto& [layer, png] : page.pngs) {
            files.emplace_back(makeLayerPath(i, layer), png);
            if (metaByLayer.contains(layer))
                files.push_back(page.metadata.encodeJsonFile(makeLayerPath(i, layer), metaByLayer[layer]));
        }
    }
    files.append_range(impl.tagFiles);
    if (impl.options.layout.aseprite)
        files.emplace_back(impl.stem + u".aseprite", impl.aseprite.encode());
    return files;
}

} // namespace cel
