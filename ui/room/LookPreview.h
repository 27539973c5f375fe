#pragma once

#include "ui/room/ActorPlayback.h"
#include "ui/services/AsyncRenderer.h"

namespace cel {

/// Renders the room with the screen-space effects of the project's look (its set of stylization parameters). Rendering
/// is asynchronous, so the image can lag behind edits.
class LookPreview : public QObject {
    Q_OBJECT

public:
    LookPreview(RoomEditor& editor, const ActorPlayback& actorPlayback, AsyncRenderer& asyncRenderer);

    [[nodiscard]] bool enabled() const { return m_enabled; }
    void setEnabled(bool enabled);
    /// The last rendered image; nullopt while disabled, or until the current room has been rendered.
    [[nodiscard]] const std::optional<Raster>& image() const { return m_image; }

signals:
    void changed();

private:
    void requestRender();

    RoomEditor& m_editor;
    const ActorPlayback& m_actorPlayback;
    AsyncRenderer& m_asyncRenderer;
    bool m_enabled = false;
    bool m_busy = false;
    std::tuple<CompositeRequest, Raster, Look> m_lastInputs;
    std::optional<Raster> m_image;
};

} // namespace cel
