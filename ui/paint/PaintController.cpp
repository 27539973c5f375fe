#include "ui/paint/PaintController.h"

#include "ui/common/ValueConversion.h"
#include "ui/paint/PaintTools.h"
#include "ui/services/Workspaces.h"

#include <QPainterPath>

namespace cel {

QList<ToolPolyline> makeOutlinePolylines(const QRegion& pixels, ToolPolyline::ColorRole colorRole,
                                         const std::function<QPointF(QPointF)>& mapToView) {
    QPainterPath path;
    path.addRegion(pixels);
    QList<ToolPolyline> polylines;
    for (const QPolygonF& outline : path.simplified().toSubpathPolygons())
        polylines.append({outline | std::views::transform(mapToView) | std::ranges::to<QList<QPointF>>(), colorRole});
    return polylines;
}

QRegion getFootprintAt(QPoint pixel, int size) {
    QRegion footprint;
    for (const Span& span : rasterizeFootprint(size))
        footprint += QRect(span.from, span.y, span.to - span.from + 1, 1).translated(pixel);
    return footprint;
}

PaintController::PaintController(DocumentStore& store) : m_store(store) {
    createTools(makeToolTable(), *this);
    // An undo during a drag ends the drag.
    connect(&store, &DocumentStore::undoGroupEnded, this, &PaintController::cancelDrag);
    connect(&store, &DocumentStore::documentReplaced, this, &PaintController::cancelDrag);
    connect(this, &ToolController::toolChanged, this, &PaintController::changed);
    connect(&m_selection, &PixelSelection::changed, this, &PaintController::changed);
    connect(this, &PaintController::changed, &m_form, &FormModel::refresh);
    m_form.refresh();
}

void PaintController::buildForm() {
    m_form.setTitle(tr("Brush"));
    m_form.addChoice({u"brush.symmetry"_s, tr("Symmetry"), tr("Mirrors each stroke about the centre of the image")},
                     {tr("None"), tr("Left and right"), tr("Top and bottom"), tr("Both")}, m_symmetry,
                     [this](int flags) {
                         m_symmetry = flags;
                         emit changed();
                     });
    m_form.addSwitch({u"brush.lockAlpha"_s, tr("Lock alpha"), tr("Paint only on non-transparent pixels")}, m_lockAlpha,
                     [this](bool on) {
                         m_lockAlpha = on;
                         emit changed();
                     });
}

void PaintController::swapColors() {
    std::swap(m_color, m_secondaryColor);
    emit changed();
}

void PaintController::clearMapColor() {
    m_mapColor = Qt::transparent;
    emit changed();
}

int PaintController::maxSize() const {
    return m_workspace == workspaces::rooms ? 512 : 128;
}

void PaintController::setSize(int size) {
    m_size = std::clamp(size, 1, maxSize());
    emit changed();
}

void PaintController::loadToolSettings(int workspace) {
    m_toolSettings[std::exchange(m_workspace, workspace)] = {toolId(), m_size};
    m_size = m_toolSettings[workspace].second;
    selectTool(m_toolSettings[workspace].first);
}

Rgba PaintController::getPaintColor() const {
    const PaintTarget::ValueType valueType = m_target->valueType();
    if (valueType == PaintTarget::ValueType::Strength)
        return Rgba::fromRgb(Rgb::fromNormalized(glm::dvec3(m_strength)));
    return valueType == PaintTarget::ValueType::MapColor ? Rgba::fromRgb(toRgb(m_mapColor))
                                                         : Rgba::fromRgb(toRgb(m_color), uint8_t(m_alpha));
}

Brush PaintController::makeBrush(Brush::ShapeType shape, Rgba color) const {
    return {.shape = shape,
            .pixelOperator = makeSolidOperator(color),
            .size = m_size,
            .filled = m_filled,
            .contiguous = m_contiguous,
            .mirror = {m_symmetry & 1, m_symmetry & 2},
            .clip = m_selection.getArea(*m_target)};
}

bool PaintController::press(const PointerEvent& pointer) {
    m_store.endUndoGroup();
    const bool erasing = m_strokeRecorder.isStylusErasing();
    const bool selecting = isActive<SelectTool>() && !erasing;
    if (pointer.modifiers.testFlag(Qt::AltModifier) || (!selecting && !m_target->copyRaster(m_store.document())))
        return pressTool(*findTool<ColorPickerTool>(), pointer);
    return pressTool(erasing ? *findTool<EraserTool>() : activeTool(), pointer);
}

void PaintController::pickColor(QPoint pixel) {
    const Rgba sampled = m_target->surface().getCompositedAt(pixel);
    if (m_target->valueType() == PaintTarget::ValueType::Strength) {
        m_strength = sampled.r / 255.0;
    } else if (sampled.a > 0 && m_target->valueType() == PaintTarget::ValueType::MapColor) {
        m_mapColor = toQColor(sampled.rgb());
    } else if (sampled.a > 0) {
        m_color = toQColor(sampled.rgb());
        m_alpha = sampled.a;
    }
    emit changed();
}

QList<ToolPolyline> PaintController::getTargetPolylines(const PaintTarget& target, std::optional<QPoint> pointer,
                                                        const std::function<QPointF(QPointF)>& mapToView) const {
    QList<ToolPolyline> polylines = makeOutlinePolylines(m_selection.getArea(target), ColorRole::Active, mapToView);
    if (!pointer)
        return polylines;
    const bool canPaint = target.copyRaster(m_store.document()).has_value();
    if (canPaint && isActive<BrushTool>()) {
        const QRectF area({}, target.surface().size);
        const QPointF center = area.center();
        if ((m_symmetry & 1) != 0)
            polylines.append({{mapToView({center.x(), 0}), mapToView({center.x(), area.height()})}, ColorRole::Faint});
        if ((m_symmetry & 2) != 0)
            polylines.append({{mapToView({0, center.y()}), mapToView({area.width(), center.y()})}, ColorRole::Faint});
    }
    const int footprintSize = canPaint && activeDescriptor().settings.contains(u"size") ? m_size : 1;
    return polylines + makeOutlinePolylines(getFootprintAt(*pointer, footprintSize), ColorRole::Normal, mapToView);
}

} // namespace cel
