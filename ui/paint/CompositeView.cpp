#include "ui/paint/CompositeView.h"

#include "render/compositor/Compositor.h"

namespace cel {
namespace {

class CompositeViewRenderer : public PixelAlignedItemRenderer<Compositor> {
protected:
    void synchronizeState(PixelAlignedItem& item) override { m_request = static_cast<CompositeView&>(item).request(); }
    void renderFrame(Compositor& renderer, QRhiCommandBuffer& commands, QRhiTextureRenderTarget& target) override {
        renderer.render(commands, m_request, target);
    }

private:
    CompositeRequest m_request;
};

} // namespace

void CompositeView::setPane(PaintPane* pane) {
    if (m_pane)
        m_pane->disconnect(this);
    m_pane = pane;
    if (!pane)
        return;
    connect(pane, &PaintPane::changed, this, &CompositeView::syncWithPane);
    syncWithPane();
}

void CompositeView::syncWithPane() {
    if (const CompositeRequest next = m_pane->makeRequest(); std::exchange(m_request, next) != next)
        update();
}

QQuickRhiItemRenderer* CompositeView::createRenderer() {
    return new CompositeViewRenderer;
}

void CompositeView::handleResize(QSize pixels, double /*ratio*/) {
    if (m_pane)
        m_pane->setViewSize(pixels);
}

} // namespace cel
