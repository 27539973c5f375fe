#pragma once

#include "core/base/ItemId.h"
#include "core/paint/LinkedRaster.h"
#include "core/sprite/FrameSequence.h"
#include "core/sprite/UvLayout.h"

namespace cel {

/// A skin, or a layer that is composited over any skin.
struct SkinImage {
    QString name;
    LinkedRaster raster;
    bool visible = true;
    bool isMud = false; ///< True for the mud layer, which shows only over non-transparent texels.
    ItemId id;
    bool operator==(const SkinImage&) const = default;
};

inline constexpr int maxFrameDuration = 65535; ///< In milliseconds, as in Aseprite.

/// One editable frame of an animation.
struct SourceFrame {
    LinkedRaster raster; ///< In the map's colours.
    LinkedRaster guide;  ///< The reference frame to draw over; empty if there is none.
    int duration = 100;  ///< In ms.
    Raster shades;       ///< Red holds the shade index, the lookup frame's blue. Empty unless baked from a model.
    QString pose;        ///< Identifies the pose of a baked frame, so that a rebake can match it.
    bool operator==(const SourceFrame&) const = default;
};

/// A named sequence of frames with its playback settings.
struct Animation {
    QString name;
    std::vector<SourceFrame> frames; ///< Never empty.
    FrameSequence::Direction direction{};
    int repeatCount = 0; ///< Number of times that a game plays it, or 0 to loop. The studio always loops.
    /// The tag in the frames' source file that determines the length and timing; an empty string means the whole file.
    /// Reset to nullopt once the frames are rearranged or retimed in the studio.
    std::optional<QString> tag;
    QString bakedDigest; ///< Digest of the name, poses and timing that the last bake produced.

    /// Returns the index of the frame that shows `time` ms after the start, and its remaining duration in ms.
    [[nodiscard]] std::pair<int, qint64> getFrameAt(qint64 time) const;
    bool operator==(const Animation&) const = default;
};

/// Parameters of the mud simulation.
struct MudParams {
    Rgb color = Rgb::fromPacked(0x5c3a26);
    double amount = 0.35; ///< Accumulation rate, from 0 to 1.
    int height = 8;       ///< Maximum height above the ground, in pixels.
    bool operator==(const MudParams&) const = default;
};

/// Links a sprite to the scene object that it was baked from.
struct ModelLink {
    ItemReference object;
    UvLayout uvLayout;
    double pixelsPerUnit = 1;
    ItemReference appliedSkin; ///< The skin that is applied to the model in the scene, if any.
    Raster modelColors;        ///< The model's original colours in `uvLayout`, used where a skin is transparent.
    bool operator==(const ModelLink&) const = default;
};

/// Selects which files a sprite's export contains.
struct SpriteExportOptions {
    bool withLayers = true; ///< Flattens the visible layers, except mud, into each skin.
    bool colored = true;    ///< Writes a sheet in each skin's colours, for games without a lookup shader.
    bool sources = false;   ///< Writes the map and the source frames, for editing in other programs.
    bool operator==(const SpriteExportOptions&) const = default;
};

/// A 2D character whose frame pixels refer to texels of a skin, an interchangeable colour texture. Frames are drawn in
/// the colours of the map, which has a unique colour for each texel. The map, the skins and the layers share one size,
/// and all frames share another.
struct Sprite {
    QString name;
    LinkedRaster map;
    std::vector<SkinImage> skins;      ///< Never empty.
    std::vector<SkinImage> layers;     ///< Ordered from bottom to top.
    std::vector<Animation> animations; ///< Never empty.
    QStringList knownTags; ///< A linked file's tag that is not in this list is new, and becomes an animation.
    /// Normalized frame coordinates from 0 to 1, with the origin at the top left.
    glm::dvec2 anchor{0.5, 1};
    MudParams mud;
    Json shading; ///< The "shades", "ramps" and "palette" of its lookup sheet's "meta", or null.
    std::optional<ModelLink> model;
    QString exportDirectory; ///< Directory of the last export, which used `exportOptions`.
    SpriteExportOptions exportOptions;
    ItemId id;

    /// Returns a sprite with one transparent skin and one transparent frame.
    static Sprite makeBlank(const QString& name, QSize skinSize = {32, 32}, QSize frameSize = {32, 32});

    [[nodiscard]] QSize skinSize() const { return map.pixels.size(); }
    [[nodiscard]] QSize frameSize() const { return animations[0].frames[0].raster.pixels.size(); }
    [[nodiscard]] QPoint getAnchorPixel() const {
        return QPointF(anchor.x * frameSize().width(), anchor.y * frameSize().height()).toPoint();
    }
    [[nodiscard]] int frameCount() const;
    /// Returns the index of the skin called `skinName`, or 0 if there is none.
    [[nodiscard]] size_t findSkinIndex(const QString& skinName) const;
    /// Returns the skin at `skinIndex` with the visible layers composited over it.
    [[nodiscard]] Raster compositeSkin(size_t skinIndex, bool withMud = true) const;
    /// Returns an image that is opaque wherever any skin or layer has a texel, in the colour of the first that has one.
    [[nodiscard]] QImage computeShape() const;
    /// Returns the rasters of the map, the skins and the layers.
    [[nodiscard]] std::vector<LinkedRaster*> getSkinRasters();
    /// Returns the rasters of all frames and of their non-empty guides.
    [[nodiscard]] std::vector<LinkedRaster*> getFrameRasters();
    /// Returns one entry for each linked source file.
    [[nodiscard]] std::vector<ImageSource> getLinkedFiles() const;
    bool operator==(const Sprite&) const = default;
};

} // namespace cel
