#include "ui/skin/SpritePanes.h"

#include "core/base/Limits.h"
#include "ui/common/ValueConversion.h"

namespace cel {
namespace {

QRegion makePixelRegion(QPoint pixel) {
    return QRect(pixel, QSize(1, 1));
}

} // namespace

SpritePane::SpritePane(PaintController& paintController, SpriteEditor& editor)
    : PaintPane(paintController, paintController), m_editor(editor) {
    connect(&editor, &SpriteEditor::changed, this, &PaintPane::changed);
    connect(&editor, &SpriteEditor::hoveredTexelChanged, this, &Tool::polylinesChanged);
}

PaintPane::Layers SpritePane::buildLayers() const {
    Layers layers = buildContentLayers();
    if (m_editor.showsGrid && zoom() >= 4)
        layers.push_back({.type = LayerType::Grid, .opacity = 0.35});
    return layers;
}

void SpritePane::setHoveredPixel(std::optional<QPoint> pixel) {
    const bool isInside = pixel && QRect({}, extent()).contains(*pixel);
    m_editor.setHoveredTexel(!isInside ? std::nullopt : lookup() ? getTexelAt(*lookup(), *pixel) : pixel);
}

SpritePane::Highlights SpritePane::getHighlights() const {
    const std::optional<QPoint> texel = m_editor.hoveredTexel();
    if (!texel)
        return {};
    if (!lookup())
        return {{makePixelRegion(*texel), ColorRole::Normal}};
    if (zoom() < 0.5) // Single-pixel outlines are indistinguishable at this zoom.
        return {};
    QRegion matchingPixels; // Limited to 200 rectangles, to keep the outline fast to compute.
    Raster::forEachRun(getVisibleRect() & lookup()->rect(), [&](QPoint pixel, size_t length) {
        for (const Rgba coordinates : lookup()->getRun(pixel, length)) {
            if (coordinates.a > 0 && QPoint(coordinates.r, coordinates.g) == *texel && matchingPixels.rectCount() < 200)
                matchingPixels += makePixelRegion(pixel);
            ++pixel.rx();
        }
    });
    return {{matchingPixels, ColorRole::Normal}};
}

Raster* SpritePane::getSkinRaster(Document& document) const {
    Sprite* sprite = m_editor.findSprite(document);
    if (!sprite)
        return nullptr;
    const SpriteEditor::SelectionIndices& selection = m_editor.selection();
    SkinImage& image = selection.layer < 0 ? sprite->skins[selection.skin] : sprite->layers[selection.layer];
    image.visible = true;
    return &image.raster.pixels;
}

PaintPane::Layers SpritePane::buildHatchedLayers(const Raster& image) const {
    // Nothing is hatched until a frame uses at least one texel; otherwise the whole image would be.
    QImage unused = image.toImage();
    bool anyUsed = false;
    for (int y = 0; y < unused.height() && m_editor.showsUnused; ++y) {
        for (int x = 0; x < unused.width(); ++x) {
            Rgba& texel = reinterpret_cast<Rgba*>(unused.scanLine(y))[x];
            anyUsed = anyUsed || m_editor.bake().isTexelUsed({x, y});
            texel = {.a = uint8_t(texel.a > 0 && !m_editor.bake().isTexelUsed({x, y}) ? 255 : 0)};
        }
    }
    Layers layers{{.raster = image}};
    if (anyUsed)
        layers.push_back({.type = LayerType::Hatch, .raster = Raster(unused), .opacity = 0.45});
    return layers;
}

MapPane::MapPane(PaintController& paintController, SpriteEditor& editor, const BakeErrorModel& bakeErrors)
    : SpritePane(paintController, editor), m_paintController(paintController), m_bakeErrors(bakeErrors) {
    connect(&bakeErrors, &BakeErrorModel::changed, this, &Tool::polylinesChanged);
    connect(&bakeErrors, &BakeErrorModel::revealRequested, this, [this] {
        if (const BakeErrorModel::BakeError* error = m_bakeErrors.selectedError(); error && error->animation < 0)
            ensureVisible(error->pixel);
    });
}

SpritePane::Highlights MapPane::getHighlights() const {
    Highlights highlights = SpritePane::getHighlights();
    const QColor mapColor = m_paintController.mapColor();
    const std::optional<QPoint> pickedTexel = m_editor.bake().mapIndex().findTexel(toRgb(mapColor));
    if (pickedTexel && mapColor.alpha() > 0)
        highlights.emplace_back(makePixelRegion(*pickedTexel), ColorRole::Active);
    if (const BakeErrorModel::BakeError* error = m_bakeErrors.selectedError(); error && error->animation < 0)
        highlights.emplace_back(makePixelRegion(error->pixel) + makePixelRegion(error->firstOccurrence), ColorRole::X);
    return highlights;
}

FramePane::FramePane(PaintController& paintController, SpriteEditor& editor, const BakeErrorModel& bakeErrors)
    : SpritePane(paintController, editor), m_bakeErrors(bakeErrors) {
    connect(&bakeErrors, &BakeErrorModel::changed, this, &Tool::polylinesChanged);
    connect(&bakeErrors, &BakeErrorModel::revealRequested, this, [this] {
        if (const BakeErrorModel::BakeError* error = m_bakeErrors.selectedError(); error && error->animation >= 0)
            ensureVisible(error->pixel);
    });
}

const IncrementalBake::Frame& FramePane::getBakedFrame() const {
    return m_editor.bake().frames()[m_editor.selection().animation][m_editor.selection().frame];
}

Raster* FramePane::getRaster(Document& document) const {
    Sprite* sprite = m_editor.findSprite(document);
    const SpriteEditor::SelectionIndices& selection = m_editor.selection();
    return sprite ? &sprite->animations[selection.animation].frames[selection.frame].raster.pixels : nullptr;
}

PaintPane::Layers FramePane::buildContentLayers() const {
    const std::vector<SourceFrame>& frames = m_editor.animation().frames;
    const size_t frameIndex = m_editor.selection().frame;
    Layers layers;
    if (m_editor.showsGuide && !frames[frameIndex].guide.pixels.size().isEmpty())
        layers.push_back({.raster = frames[frameIndex].guide.pixels, .opacity = 0.55});
    if (m_editor.showsOnionSkin && frames.size() > 1) { // The previous frame in red, the next in blue.
        const SourceFrame& previous = frames[(frameIndex + frames.size() - 1) % frames.size()];
        const SourceFrame& next = frames[(frameIndex + 1) % frames.size()];
        layers.push_back({.raster = previous.raster.pixels, .opacity = 0.35, .tint = {1, 0.3, 0.25, 0.6}});
        layers.push_back({.raster = next.raster.pixels, .opacity = 0.35, .tint = {0.3, 0.55, 1, 0.6}});
    }
    layers.push_back({.raster = frames[frameIndex].raster.pixels});
    if (!getBakedFrame().unmappedPixels.empty() && m_editor.hasMap()) {
        Raster unmappedMask(extent());
        for (const UnmappedPixel& unmappedPixel : getBakedFrame().unmappedPixels)
            unmappedMask.setPixel(unmappedPixel.pixel, {.a = 255});
        layers.push_back({.type = LayerType::Hatch, .raster = unmappedMask, .tint = {1, 0.15, 0.1, 0.75}});
    }
    return layers;
}

SpritePane::Highlights FramePane::getHighlights() const {
    Highlights highlights = SpritePane::getHighlights();
    if (const BakeErrorModel::BakeError* error = m_bakeErrors.selectedError();
        error && error->animation == m_editor.selection().animation && error->frame == m_editor.selection().frame)
        highlights.emplace_back(QRect(error->pixel - QPoint(1, 1), QSize(3, 3)), ColorRole::X);
    return highlights;
}

ResultPane::ResultPane(PaintController& paintController, SpriteEditor& editor, const SpriteTimeline& timeline,
                       const MudController& mudController)
    : SpritePane(paintController, editor), m_timeline(timeline), m_mudController(mudController) {
    connect(&editor, &SpriteEditor::bakeUpdated, this, &ResultPane::layOutFrames);
    connect(&timeline, &SpriteTimeline::displayedFrameChanged, this, &ResultPane::layOutFrames);
    connect(&mudController, &MudController::changed, this, &PaintPane::changed);
    connect(this, &ResultPane::modeChanged, this, [this] {
        layOutFrames();
        fitToView();
    });
    m_batchTimer.setSingleShot(true);
    m_batchTimer.callOnTimeout(this, &ResultPane::layOutFrames);
    layOutFrames();
}

void ResultPane::layOutFrames() {
    const std::vector<std::vector<IncrementalBake::Frame>>& bakedFrames = m_editor.bake().frames();
    std::vector<Raster> frames;
    for (int a = 0; a < std::ssize(bakedFrames); ++a) {
        if (m_mode == Mode::Sheet)
            std::ranges::transform(bakedFrames[a], std::back_inserter(frames), &IncrementalBake::Frame::lookup);
        else if (m_mode == Mode::AllAnimations || a == m_editor.selection().animation)
            frames.push_back(bakedFrames[a][m_timeline.getDisplayedFrame(a)].lookup);
    }
    if (frames == m_frames || frames.empty())
        return;
    const QSize cell = m_editor.frameSize();
    const int frameCount = int(frames.size());
    const int preferredColumns = int(std::ceil(std::sqrt(1.1 * frameCount * cell.height() / cell.width())));
    const int columnCount = std::clamp(preferredColumns, 1, std::min(frameCount, limits::imageSide / cell.width()));
    if (m_frames.size() != frames.size() || m_frames[0].size() != cell) {
        m_frames.assign(frameCount, Raster(cell));
        const int rowCount = (frameCount + columnCount - 1) / columnCount;
        m_lookup = Raster(QSize(columnCount * cell.width(), std::min(rowCount * cell.height(), limits::imageSide)));
    }
    qint64 pixelsLeft = m_mode == Mode::Sheet ? 2 * maxSynchronousPixelCount : INT64_MAX;
    m_frameOrigins.clear();
    for (int i = 0; i < frameCount; ++i) {
        m_frameOrigins.emplace_back(i % columnCount * cell.width(), i / columnCount * cell.height());
        if (pixelsLeft > 0 && std::exchange(m_frames[i], frames[i]) != frames[i]) {
            m_lookup.paste(m_frameOrigins[i], frames[i].toImage());
            pixelsLeft -= qint64(cell.width()) * cell.height();
        }
    }
    if (pixelsLeft <= 0)
        m_batchTimer.start();
    if (hoveredPixel())
        setHoveredPixel(hoveredPixel());
    emit changed();
}

PaintSurface ResultPane::surface() const {
    return {extent(), m_editor.compositedSkin(), [this](QPoint pixel) { return getTexelAt(m_lookup, pixel); },
            m_editor.frameSize()};
}

PaintPane::Layers ResultPane::buildContentLayers() const {
    const bool isSheet = m_mode == Mode::Sheet;
    const LayerType sheetType = m_brightened ? LayerType::BrightLookup : LayerType::Image;
    Layers layers{{.type = isSheet ? sheetType : LayerType::Lookup,
                   .raster = m_lookup,
                   .skin = isSheet ? m_editor.compositedSkin() : m_editor.shadeVariants(),
                   .variantSize = m_editor.skinSize()}};
    if (!m_mudController.liquidImage().isNull() && !isSheet) {
        Raster liquid(extent());
        for (const QPoint frameOrigin : m_frameOrigins)
            liquid.paste(frameOrigin, m_mudController.liquidImage());
        layers.push_back({.raster = liquid});
    }
    return layers;
}

} // namespace cel
