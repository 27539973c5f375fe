#include "ui/room/LookPreview.h"

#include "core/evaluation/ImageStylization.h"
#include "render/renderer/OffscreenRenderer.h"

namespace cel {

LookPreview::LookPreview(RoomEditor& editor, const ActorPlayback& actorPlayback, AsyncRenderer& asyncRenderer)
    : m_editor(editor), m_actorPlayback(actorPlayback), m_asyncRenderer(asyncRenderer) {
    connect(&editor, &RoomEditor::roomOpened, this, [this] { m_image.reset(); });
    connect(&editor, &RoomEditor::changed, this, &LookPreview::requestRender);
    connect(&actorPlayback, &ActorPlayback::billboardsChanged, this, &LookPreview::requestRender);
}

void LookPreview::setEnabled(bool enabled) {
    m_enabled = enabled;
    m_image.reset();
    requestRender();
    emit changed();
}

void LookPreview::requestRender() {
    if (!m_enabled || m_busy || !m_editor.active() || m_editor.empty())
        return;
    const CompositeRequest compositeRequest = makeRoomRequest(m_editor.maps(), m_actorPlayback.billboards());
    const Look& look = m_editor.store().look();
    if (const std::tuple inputs(compositeRequest, m_editor.maps().floor().depths(), look);
        std::exchange(m_lastInputs, inputs) == inputs && m_image)
        return;
    m_busy = true;
    const auto renderImage = [compositeRequest, look, maps = m_editor.maps(),
                              billboards = m_actorPlayback.billboards()](OffscreenRenderer& renderer) {
        const QImage unstyled = renderer.renderImage(compositeRequest, compositeRequest.canvasSize);
        return renderer.renderImage(makeStylizationRequest(makeInputImage(unstyled, maps, billboards), look));
    };
    m_asyncRenderer.render(renderImage).then(this, [this](const Result<QImage>& image) {
        m_busy = false;
        if (!image) {
            m_editor.notifications().showError(image.error());
            return setEnabled(false);
        }
        if (m_enabled && image->size() == m_editor.room().size())
            m_image = Raster(*image);
        emit changed();
        requestRender();
    });
}

} // namespace cel
