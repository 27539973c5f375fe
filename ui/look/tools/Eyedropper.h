#pragma once

#include "ui/common/Tool.h"
#include "ui/look/palette/PaletteEditor.h"
#include "ui/look/tools/ViewportToolDependencies.h"
#include "ui/look/viewport/DisplayZoom.h"
#include "ui/look/viewport/ReadbackQueue.h"

namespace cel {

/// Picks palette colours from the viewport, measures each entry's coverage, and highlights an entry's pixels.
class Eyedropper : public Tool {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Each palette entry's fraction of the image, from 0 to 1. Empty until the first readback.
    Q_PROPERTY(QList<double> coverage MEMBER m_coverage NOTIFY coverageChanged)

public:
    explicit Eyedropper(const ViewportToolDependencies& dependencies);

    void activate() override { m_scope.setTab(InspectorScope::Tab::Colors); }
    /// Selects the palette entry of the pixel at `pointer`. With Shift, or if the pixel has no entry, adds its
    /// unquantized colour to the palette. With Control, replaces the current entry with that colour.
    void click(const PointerEvent& pointer) override;
    /// Highlights the pixels of the palette entry at `index`. An `index` of -1 clears the highlight.
    Q_INVOKABLE void highlightEntry(int index);

signals:
    void coverageChanged();

private:
    InspectorScope& m_scope;
    PaletteEditor& m_paletteEditor;
    const ViewportModel& m_viewportModel;
    ReadbackQueue& m_readbackQueue;
    DisplayZoom& m_displayZoom;
    ReadbackPoller m_poller;
    QList<double> m_coverage;
};

} // namespace cel
