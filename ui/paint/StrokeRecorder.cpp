#include "ui/paint/StrokeRecorder.h"

#include <QCoreApplication>
#include <QTabletEvent>

namespace cel {

StrokeRecorder::StrokeRecorder(DocumentStore& store) : m_store(store) {
    // An undo during a stroke ends the stroke.
    for (const auto signal : {&DocumentStore::undoGroupEnded, &DocumentStore::documentReplaced})
        connect(&store, signal, this, [this] { m_stroke.reset(); });
    QCoreApplication::instance()->installEventFilter(this);
}

bool StrokeRecorder::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWindowType())
        return false;
    if (event->type() == QEvent::TabletPress || event->type() == QEvent::TabletMove) {
        const auto* tabletEvent = static_cast<QTabletEvent*>(event);
        m_stylusPressure = tabletEvent->pressure();
        m_stylusErasing = tabletEvent->pointerType() == QPointingDevice::PointerType::Eraser;
    } else if (event->type() == QEvent::TabletRelease) {
        m_stylusPressure = 1;
        m_stylusErasing = false;
    }
    return false;
}

void StrokeRecorder::beginStroke(const PaintTarget& target, const PointerEvent& pointer, const Brush& brush,
                                 const QString& label) {
    m_store.beginUndoGroup();
    Document documentCopy = m_store.document();
    m_stroke.emplace(*target.getRaster(documentCopy), target.surface(), brush);
    m_label = label;
    if (std::exchange(m_target, &target) == &target && pointer.modifiers.testFlag(Qt::ShiftModifier) &&
        brush.shape == Brush::ShapeType::Freehand)
        m_stroke->moveTo(m_lastPixel);
    continueStroke({pointer.position});
}

void StrokeRecorder::continueStroke(const PointerEvent& pointer) {
    if (!m_stroke)
        return;
    m_stroke->moveTo(m_lastPixel = pointer.pixel(), m_stylusPressure, pointer.modifiers.testFlag(Qt::ShiftModifier));
    const Raster result = m_stroke->getResult();
    m_store.edit(m_label, [&](Document& document) {
        if (Raster* raster = m_target->getRaster(document); raster && raster->size() == result.size())
            *raster = result;
    });
}

void StrokeRecorder::endStroke() {
    if (m_stroke)
        m_store.endUndoGroup();
}

} // namespace cel
