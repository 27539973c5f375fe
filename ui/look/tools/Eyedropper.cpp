#include "ui/look/tools/Eyedropper.h"

#include "core/analysis/PaletteCoverage.h"

namespace cel {

Eyedropper::Eyedropper(const ViewportToolDependencies& dependencies)
    : m_scope(dependencies.scope), m_paletteEditor(dependencies.paletteEditor),
      m_viewportModel(dependencies.viewportModel), m_readbackQueue(dependencies.readbackQueue),
      m_displayZoom(dependencies.displayZoom),
      m_poller(m_readbackQueue, m_viewportModel, {ReadbackLayer::FinalColor}, [this](const FrameReadback& readback) {
          if (readback.request.look.palette.colors != m_scope.look().palette.colors)
              return;
          m_coverage = std::ranges::to<QList<double>>(computePaletteCoverage(readback));
          emit coverageChanged();
      }) {
    connect(&m_scope, &InspectorScope::changed, this,
            [this] { m_poller.setActive(m_scope.tab() == InspectorScope::Tab::Colors); });
    connect(&m_paletteEditor, &PaletteEditor::changed, this, [this] { highlightEntry(-1); });
}

void Eyedropper::click(const PointerEvent& pointer) {
    const QPoint pixel = m_viewportModel.getIntegerPixelAt(pointer.position);
    const auto pickColor = [this, pixel, pointer](const FrameReadback& readback) {
        if (!readback.rect().contains(pixel))
            return;
        const Palette& palette = m_scope.look().palette.colors;
        const auto entry = std::ranges::find(palette, readback.getColorAt(ReadbackLayer::FinalColor, pixel));
        const Rgb unquantized = readback.getColorAt(ReadbackLayer::Unquantized, readback.getPixelationSource(pixel));
        if (pointer.modifiers.testFlag(Qt::ControlModifier))
            m_paletteEditor.setColor(toQColor(unquantized));
        else if (pointer.modifiers.testFlag(Qt::ShiftModifier) || entry == palette.end())
            m_paletteEditor.addColors(tr("Pick a colour"), {unquantized});
        else
            m_paletteEditor.select(int(entry - palette.begin()));
    };
    const ReadbackLayers layers{ReadbackLayer::FinalColor, ReadbackLayer::Unquantized, ReadbackLayer::PixelationSource};
    m_readbackQueue.requestReadback(layers, pickColor, QRect(pixel, pixel));
}

void Eyedropper::highlightEntry(int index) {
    const PaletteParams& palette = m_scope.look().palette;
    const bool canHighlight = index >= 0 && index < std::ssize(palette.colors) && !palette.mode.is(PaletteMode::Off);
    m_displayZoom.setHighlightColor(canHighlight ? std::optional(palette.colors[index]) : std::nullopt);
}

} // namespace cel
