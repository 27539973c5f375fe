#pragma once

#include "ui/paint/PaintPane.h"
#include "ui/room/LookPreview.h"
#include "ui/room/RoomToolController.h"

namespace cel {

/// Displays the room with its actors and the depth overlay, and forwards pointer input to the room tools.
class RoomPane : public PaintPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Position, region, depth and scale under the pointer; empty if the pointer is outside the room.
    Q_PROPERTY(QString hoverText READ hoverText NOTIFY hoverTextChanged)
    Q_PROPERTY(bool showsHorizon MEMBER m_showsHorizon NOTIFY changed)
    Q_PROPERTY(bool showsScaleReferences MEMBER m_showsScaleReferences NOTIFY changed)
    Q_PROPERTY(bool showsWalkable MEMBER m_showsWalkable NOTIFY changed)
    Q_PROPERTY(bool showsWalks MEMBER m_showsWalks NOTIFY changed)

public:
    /// How depth is displayed over the background.
    enum class Overlay : uint8_t { None, FalseColor, Gray };
    struct OverlayOptions {
        Overlay overlay = Overlay::FalseColor;
        int opacity = 30; ///< In per cent.
        /// If set, everything at or beyond this depth is dimmed.
        std::optional<int> sliceDepth;
    };

    RoomPane(PaintController& paintController, RoomEditor& editor, const ActorPlayback& actorPlayback,
             RoomToolController& toolController, const LookPreview& preview);

    [[nodiscard]] const OverlayOptions& overlayOptions() const { return m_overlayOptions; }
    template <class Value>
    void setOverlayOption(Value OverlayOptions::* option, Value value) {
        m_overlayOptions.*option = value;
        emit changed();
        emit overlayOptionsChanged();
    }
    [[nodiscard]] QString hoverText() const;

    [[nodiscard]] CompositeRequest makeRequest() const override;
    [[nodiscard]] QList<ToolPolyline> getPolylines() const override;

    /// Returns null: the room tools are their own paint targets.
    [[nodiscard]] Raster* getRaster(Document& /*document*/) const override { return nullptr; }
    [[nodiscard]] PaintSurface surface() const override { return {extent(), m_editor.maps().image()}; }

signals:
    void hoverTextChanged();
    void overlayOptionsChanged();

protected:
    [[nodiscard]] QSize extent() const override { return m_editor.maps().image().size(); }
    [[nodiscard]] Layers buildLayers() const override;
    void setHoveredPixel(std::optional<QPoint> /*pixel*/) override { emit hoverTextChanged(); }

private:
    [[nodiscard]] Layers buildOverlayLayers() const;

    RoomEditor& m_editor;
    const ActorPlayback& m_actorPlayback;
    const RoomToolController& m_toolController;
    const LookPreview& m_preview;
    OverlayOptions m_overlayOptions;
    bool m_showsHorizon = false;
    bool m_showsScaleReferences = false;
    bool m_showsWalkable = false;
    bool m_showsWalks = true;
};

} // namespace cel
