#pragma once

#include "core/evaluation/RenderRequest.h"
#include "core/look/LookKey.h"

#include <set>

namespace cel {

/// The per-pixel buffers that the renderer can read back. The order must match the constants in readback.frag.
/// DepthEdges holds depth steps and line flags, and CreaseEdges holds crease angles and colour distances. Normal is the
/// view-space normal as a colour. Shade is the light's colour; its alpha is 0 for a line, 255 for a light that follows
/// no ramp, or else 128 plus the number of steps down a ramp.
enum class ReadbackLayer : uint8_t {
    Parts,
    Depth,
    Albedo,
    Light,
    FinalColor,
    Unquantized,
    DepthEdges,
    CreaseEdges,
    PixelationSource,
    Normal,
    Shade,
    Texels,
    Surface ///< The G-buffer, as SurfaceTexel values. Requesting it skips the screen passes.
};
using ReadbackLayers = std::set<ReadbackLayer>;

/// The edge detectors that have a threshold.
enum class EdgeDetector : uint8_t { Depth, Crease, Color };
inline constexpr std::array edgeDetectors{EdgeDetector::Depth, EdgeDetector::Crease, EdgeDetector::Color};

/// The per-pixel results of the passes for one image, read back from the GPU. Each accessor requires the layers that
/// its comment names. `pixel` is in rendered pixels, and must be inside the area that was read back.
struct FrameReadback {
    /// Identifies a mesh part. All names are empty for the ground.
    struct PartInfo {
        QString object;
        QString node;
        QString material;
        ObjectCategory category = ObjectCategory::Background;
        DetailPriority priority = DetailPriority::Normal;
    };
    /// The lighting of one pixel.
    struct LightSample {
        double level = 0;
        int band = 0;                 ///< The index of the cel band.
        double sunlight = 0;          ///< 0 in shadow, 1 in sunlight.
        double ambientVisibility = 0; ///< 0 if fully occluded, 1 if unoccluded.
    };
    /// The result of one edge detector at one pixel.
    struct EdgeSample {
        double strength = 0; ///< In the threshold's unit. Measured even if the detector is disabled.
        ObjectCategory owner = ObjectCategory::Background;
        bool hasLine = false;
    };
    /// The minimum depth of the sky, and of a depth step to it.
    static constexpr double skyDepth = 1e19;

    [[nodiscard]] QRect rect() const { return {0, 0, camera.size.x, camera.size.y}; }
    /// Requires Parts. Returns null for the sky.
    [[nodiscard]] const PartInfo* getPartAt(QPoint pixel) const;
    /// Requires Depth.
    [[nodiscard]] double getDepthAt(QPoint pixel) const;
    /// `layer` is Albedo, FinalColor or Unquantized.
    [[nodiscard]] Rgb getColorAt(ReadbackLayer layer, QPoint pixel) const;
    /// Requires Light.
    [[nodiscard]] LightSample getLightAt(QPoint pixel) const;
    /// Requires DepthEdges and CreaseEdges.
    [[nodiscard]] EdgeSample getEdgeAt(EdgeDetector detector, QPoint pixel) const;
    /// Both require DepthEdges.
    [[nodiscard]] bool hasObjectLineAt(QPoint pixel) const;
    [[nodiscard]] bool hasGeometryLineAt(QPoint pixel) const;
    /// Whether `pixel` is part of a line after corner clean-up and dilation. Requires DepthEdges.
    [[nodiscard]] bool hasFinalLineAt(QPoint pixel) const;
    /// Returns the pixel whose colour pixelation copied to `pixel`. Requires PixelationSource.
    [[nodiscard]] QPoint getPixelationSource(QPoint pixel) const;

    /// Returns the skin texel that is visible at `pixel`, if any. Requires Texels.
    [[nodiscard]] std::optional<QPoint> getTexelAt(QPoint pixel) const;

    RenderRequest request;
    Camera camera;
    std::vector<PartInfo> parts;
    std::map<ReadbackLayer, QImage> layers; ///< RGBA8888, except for Surface.
    QPoint origin; ///< The top left corner of `layers` in rect(), if only an area was read back.

private:
    /// Returns the four bytes of `pixel`, with red as the most significant.
    [[nodiscard]] uint32_t getWordAt(ReadbackLayer layer, QPoint pixel) const;
};

} // namespace cel
