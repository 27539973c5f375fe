#include "ui/look/viewport/DisplayZoom.h"

#include "core/io/project/ProjectFile.h"

namespace cel {

DisplayZoom::DisplayZoom(DocumentStore& store, ViewportModel& viewportModel)
    : m_store(store), m_viewportModel(viewportModel) {
    connect(&store, &DocumentStore::documentReplaced, this, &DisplayZoom::reset);
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.resolution)
            emit changed();
    });
    connect(this, &DisplayZoom::changed, this, &DisplayZoom::publishOptions);
    publishOptions();
}

void DisplayZoom::publishOptions() {
    m_viewportModel.editOverrides([this](PreviewOverrides& overrides) {
        overrides.display = DisplayOptions{m_scale, m_origin.toPoint(), m_gridVisible, m_highlightColor};
    });
}

void DisplayZoom::setResolution(QSize resolution) {
    m_store.edit(tr("Game resolution"),
                 [&](Document& document) { document.resolution = resolution.isEmpty() ? QSize() : resolution; });
    reset();
}

bool DisplayZoom::setResolutionFromText(const QString& text) {
    static const QRegularExpression pattern(uR"(^\s*(\d{1,9})\s*[xX×*, ]\s*(\d{1,9})\s*$)"_s);
    const QRegularExpressionMatch match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxResolution)
        return false;
    setResolution(size);
    return true;
}

void DisplayZoom::setHighlightColor(std::optional<Rgb> color) {
    m_highlightColor = color;
    publishOptions();
}

void DisplayZoom::zoom(double wheelSteps, QPointF point) {
    const int defaultScale =
        computeDefaultDisplayScale(resolution(), m_viewportModel.size(), m_viewportModel.renderRequest().look);
    const int previousScale = m_viewportModel.pixelScale();
    int scale = previousScale;
    // Each whole step changes the scale by a factor of about 4/3, up to 96 device pixels per rendered pixel.
    for (m_pendingWheelSteps += wheelSteps; std::abs(m_pendingWheelSteps) >= 1;
         m_pendingWheelSteps -= glm::sign(m_pendingWheelSteps))
        scale = std::clamp(m_pendingWheelSteps > 0 ? scale + std::max(1, scale / 3) : scale - std::max(1, scale / 4),
                           hasFixedResolution() ? 1 : defaultScale, 96);
    m_origin = point - (point - m_viewportModel.imageRect().topLeft()) * scale / previousScale;
    m_scale = scale == defaultScale ? 0 : scale;
    emit changed();
}

bool DisplayZoom::pan(QPointF delta) {
    const QRectF imageRect = m_viewportModel.imageRect();
    if (m_viewportModel.renderRequest().displayOptions.scale == 0 ||
        QRectF({}, m_viewportModel.size()).contains(imageRect))
        return false;
    m_origin = imageRect.topLeft() + delta;
    emit changed();
    return true;
}

void DisplayZoom::reset() {
    m_scale = 0;
    emit changed();
}

} // namespace cel
