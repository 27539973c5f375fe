#pragma once

#include "ui/skin/BakeErrorModel.h"
#include "ui/skin/MudController.h"
#include "ui/skin/SpriteTimeline.h"

namespace cel {

/// Base class of the Skin workspace's four panes, which all highlight the hovered texel.
class SpritePane : public PaintPane {
    Q_OBJECT
    QML_ANONYMOUS

public:
    SpritePane(PaintController& paintController, SpriteEditor& editor);

protected:
    /// Returns the raster that maps the pane's pixels to texels; null if the pixels are texels.
    [[nodiscard]] virtual const Raster* lookup() const { return nullptr; }
    /// Returns the pane's layers, without the pixel grid.
    [[nodiscard]] virtual Layers buildContentLayers() const = 0;
    [[nodiscard]] QSize extent() const override { return lookup() ? lookup()->size() : m_editor.skinSize(); }
    [[nodiscard]] Layers buildLayers() const override;
    [[nodiscard]] Highlights getHighlights() const override;
    void setHoveredPixel(std::optional<QPoint> pixel) override;
    /// Returns the raster of the selected layer, which is made visible, or else that of the skin.
    [[nodiscard]] Raster* getSkinRaster(Document& document) const;
    /// Returns layers that draw `image` and hatch the texels that no frame uses.
    [[nodiscard]] Layers buildHatchedLayers(const Raster& image) const;

    SpriteEditor& m_editor;
};

/// Displays the skin (the sprite's texture) composited with its layers, and paints on the selected skin or layer.
class SkinPane : public SpritePane {
public:
    using SpritePane::SpritePane;
    [[nodiscard]] Raster* getRaster(Document& document) const override { return getSkinRaster(document); }
    [[nodiscard]] PaintSurface surface() const override { return {extent(), m_editor.compositedSkin()}; }

protected:
    [[nodiscard]] Layers buildContentLayers() const override { return buildHatchedLayers(m_editor.compositedSkin()); }
};

/// Displays the map, which identifies each skin texel by a unique colour, for picking colours and copying selections.
/// Read-only, so that the colours stay unique.
class MapPane : public SpritePane {
public:
    MapPane(PaintController& paintController, SpriteEditor& editor, const BakeErrorModel& bakeErrors);
    [[nodiscard]] Raster* getRaster(Document& /*document*/) const override { return nullptr; }
    [[nodiscard]] PaintSurface surface() const override { return {extent(), m_editor.sprite().map.pixels}; }
    [[nodiscard]] ValueType valueType() const override { return ValueType::MapColor; }

protected:
    [[nodiscard]] Layers buildContentLayers() const override {
        return buildHatchedLayers(m_editor.sprite().map.pixels);
    }
    [[nodiscard]] Highlights getHighlights() const override;

private:
    const PaintController& m_paintController;
    const BakeErrorModel& m_bakeErrors;
};

/// Displays and paints the source frame, over its guide frame and onion skin.
class FramePane : public SpritePane {
public:
    FramePane(PaintController& paintController, SpriteEditor& editor, const BakeErrorModel& bakeErrors);
    [[nodiscard]] Raster* getRaster(Document& document) const override;
    [[nodiscard]] PaintSurface surface() const override { return {extent(), getBakedFrame().source}; }
    [[nodiscard]] ValueType valueType() const override { return ValueType::MapColor; }

protected:
    [[nodiscard]] const Raster* lookup() const override { return &getBakedFrame().lookup; }
    [[nodiscard]] Layers buildContentLayers() const override;
    [[nodiscard]] Highlights getHighlights() const override;

private:
    [[nodiscard]] const IncrementalBake::Frame& getBakedFrame() const;

    const BakeErrorModel& m_bakeErrors;
};

/// Displays the playing sprite through the lookup shader. A stroke paints the skin texels that the pixels map to.
class ResultPane : public SpritePane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(Mode mode MEMBER m_mode NOTIFY modeChanged)
    /// In `Sheet` mode, scales the lookup coordinates up to visible brightness.
    Q_PROPERTY(bool brightened MEMBER m_brightened NOTIFY modeChanged)

public:
    enum class Mode : uint8_t { SingleAnimation, AllAnimations, Sheet };
    Q_ENUM(Mode)

    ResultPane(PaintController& paintController, SpriteEditor& editor, const SpriteTimeline& timeline,
               const MudController& mudController);
    [[nodiscard]] Raster* getRaster(Document& document) const override { return getSkinRaster(document); }
    [[nodiscard]] PaintSurface surface() const override;

signals:
    void modeChanged();

protected:
    [[nodiscard]] const Raster* lookup() const override { return &m_lookup; }
    [[nodiscard]] Layers buildContentLayers() const override;

private:
    /// Packs the displayed frames into `m_lookup`, unless they are unchanged.
    void layOutFrames();

    const SpriteTimeline& m_timeline;
    const MudController& m_mudController;
    Mode m_mode = Mode::SingleAnimation;
    bool m_brightened = true;
    std::vector<Raster> m_frames; ///< The displayed lookup frames.
    /// Top left corner of each of `m_frames` within `m_lookup`.
    std::vector<QPoint> m_frameOrigins;
    Raster m_lookup;
    QTimer m_batchTimer; ///< Schedules the next batch of a large sheet's layout.
};

} // namespace cel
