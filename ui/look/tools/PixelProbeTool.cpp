#include "ui/look/tools/PixelProbeTool.h"

#include "ui/common/ValueConversion.h"
#include "ui/look/tools/EdgeThresholdModel.h"

namespace cel {
namespace {

ProbeRow makeColorRow(const QString& label, Rgb color) {
    return {label, color.toHex(), false, toQColor(color)};
}

} // namespace

QList<ProbeRow> PixelProbeTool::describeSurface(const FrameReadback& readback, QPoint pixel) {
    const FrameReadback::PartInfo* part = readback.getPartAt(pixel);
    if (!part)
        return {{tr("Object"), tr("The sky")}};
    const Look look = resolveCategoryLook(readback.request.look, part->category);
    const FrameReadback::LightSample light = readback.getLightAt(pixel);
    const QString level = QString::number(light.level, 'f', 2);
    const QString category = part->category == ObjectCategory::Character ? tr("character") : tr("background");
    const QString path = part->node == part->object ? part->object : part->object + u" / "_s + part->node;
    const QString banded = tr("%1, band %2 of %3").arg(level).arg(light.band + 1).arg(look.cel.bands.size());
    const QString shadowed = tr("blocks %1% of the sunlight").arg(qRound(100 - 100 * light.sunlight));
    const QString unshadowed = look.shadow.enabled ? tr("none") : tr("off");
    const QString occlusion = look.ao.enabled ? QString::number(1 - light.ambientVisibility, 'f', 2) : tr("off");
    return {{tr("Object"), part->object.isEmpty() ? tr("The ground") : path},
            {tr("Material"), part->material.isEmpty() ? category : u"%1, %2"_s.arg(part->material, category)},
            makeColorRow(tr("Albedo"), readback.getColorAt(ReadbackLayer::Albedo, pixel)),
            {tr("Light"), look.cel.enabled ? banded : tr("%1, no bands").arg(level)},
            {tr("Shadow"), light.sunlight < 1 ? shadowed : unshadowed, light.sunlight == 1},
            {tr("Occlusion"), occlusion, light.ambientVisibility == 1}};
}

QList<ProbeRow> PixelProbeTool::describeEdges(const FrameReadback& readback, QPoint pixel) {
    const QStringList labels{tr("Depth edge"), tr("Crease"), tr("Colour edge")};
    const Look& look = readback.request.look;
    QList<ProbeRow> result;
    bool anyEdgeDetected = false;
    for (const EdgeDetector detector : edgeDetectors) {
        const FrameReadback::EdgeSample edge = readback.getEdgeAt(detector, pixel);
        const double threshold = LookKey(getCategoryName(edge.owner), getThresholdParam(detector)).read(look);
        const bool enabled = LookKey(getCategoryName(edge.owner), getEnabledParam(detector)).read(look) == true;
        const bool exceedsThreshold = enabled ? edge.hasLine : edge.strength > threshold;
        const QString status = !enabled ? tr("off") : edge.hasLine ? tr("drawn") : tr("no line");
        const bool isAutomatic = detector == EdgeDetector::Depth &&
                                 getParamValue<bool>(resolveCategoryLook(look, edge.owner), "outline.depth.automatic");
        const QString comparison = isAutomatic ? tr("%1, automatic").arg(formatEdgeStrength(detector, edge.strength))
                                               : formatEdgeStrength(detector, edge.strength) +
                                                     (exceedsThreshold ? u" > " : u" ≤ ") +
                                                     formatEdgeStrength(detector, threshold);
        result.append({labels[int(detector)], u"%1, %2"_s.arg(comparison, status), !edge.hasLine});
        anyEdgeDetected = anyEdgeDetected || edge.hasLine;
    }
    for (const auto& [label, isDrawn] : {std::pair(tr("Object edge"), readback.hasObjectLineAt(pixel)),
                                         {tr("Mesh edge"), readback.hasGeometryLineAt(pixel)}}) {
        if (isDrawn)
            result.append({label, tr("drawn")});
        anyEdgeDetected = anyEdgeDetected || isDrawn;
    }
    if (anyEdgeDetected != readback.hasFinalLineAt(pixel))
        result.append(
            {tr("Ink"), anyEdgeDetected ? tr("removed as a corner or a dot") : tr("from a wide line nearby")});
    return result;
}

QList<ProbeRow> PixelProbeTool::describePixel(const FrameReadback& readback, QPoint displayedPixel) {
    const QPoint pixel = readback.getPixelationSource(displayedPixel);
    QList<ProbeRow> result = describeSurface(readback, pixel);
    if (pixel != displayedPixel)
        result.prepend({tr("Pixelation"), tr("shows pixel %1, %2").arg(pixel.x()).arg(pixel.y())});
    const PaletteParams& palette = readback.request.look.palette;
    if (!palette.mode.is(PaletteMode::Off))
        result << makeColorRow(tr("Unquantized"), readback.getColorAt(ReadbackLayer::Unquantized, pixel));
    result << describeEdges(readback, pixel);
    const Rgb color = readback.getColorAt(ReadbackLayer::FinalColor, displayedPixel);
    const qsizetype index = std::ranges::find(palette.colors, color) - palette.colors.begin();
    const QString text = palette.mode.is(PaletteMode::Off) ? tr("off, %1") : tr("index %1, %2").arg(index);
    result.append({tr("Palette"), text.arg(color.toHex()), false, toQColor(color)});
    return result;
}

PixelProbeTool::PixelProbeTool(const ViewportToolDependencies& dependencies)
    : m_viewportModel(dependencies.viewportModel),
      m_poller(dependencies.readbackQueue, dependencies.viewportModel,
               {ReadbackLayer::Parts, ReadbackLayer::Albedo, ReadbackLayer::Light, ReadbackLayer::FinalColor,
                ReadbackLayer::Unquantized, ReadbackLayer::DepthEdges, ReadbackLayer::CreaseEdges,
                ReadbackLayer::PixelationSource},
               [this](const FrameReadback& readback) {
                   if (!m_open || !readback.rect().contains(m_pixel))
                       return close();
                   m_rows = describePixel(readback, m_pixel);
                   emit changed();
               }) {
    connect(&dependencies.store, &DocumentStore::documentReplaced, this, &PixelProbeTool::close);
    connect(&dependencies.viewportModel, &ViewportModel::changed, this, &PixelProbeTool::pixelRectChanged);
}

QRectF PixelProbeTool::pixelRect() const {
    const glm::dvec2 topLeft(m_pixel.x(), m_pixel.y());
    return {m_viewportModel.mapPixelToPoint(topLeft), m_viewportModel.mapPixelToPoint(topLeft + 1.0)};
}

void PixelProbeTool::click(const PointerEvent& pointer) {
    m_open = true;
    m_pixel = m_viewportModel.getIntegerPixelAt(pointer.position);
    m_poller.setArea(QRect(m_pixel, m_pixel));
    m_poller.setActive(false);
    m_poller.setActive(true);
    emit pixelRectChanged();
}

void PixelProbeTool::close() {
    m_open = false;
    m_rows.clear();
    m_poller.setActive(false);
    emit changed();
}

} // namespace cel
