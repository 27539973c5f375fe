#pragma once

#include "core/scene/Camera.h"

namespace cel {

/// Selects the final image or an intermediate buffer for display. The order must match the shaders' constants.
enum class DebugView : uint8_t {
    Final,
    Albedo,
    Light,
    Normal,
    Depth,
    Edges,
    EdgeDetectors,
    Shadow,
    Sun,
    Occlusion,
    Gloss,
    Parts,
    Emission,
    Reflections,
    Unquantized,
    Mask
};

/// Returns the name of each DebugView, in order, as `--view` accepts it.
inline QStringList listDebugViewNames() {
    return u"final albedo light normal depth edges tests shadow sun occlusion gloss parts glow reflections unlocked mask"_s
        .split(u' ');
}

/// How an editor displays the image. These options change no rendered pixel.
struct DisplayOptions {
    int scale = 0; ///< If above 0, replaces the look's pixel size.
    QPoint origin; ///< The image's top left corner, in target pixels.
    bool showGrid = false;
    std::optional<Rgb> highlightedColor; ///< All other colours are dimmed.
    bool operator==(const DisplayOptions&) const = default;
};

/// One of several copies of the scene in an image, rotated about the world's y axis.
struct ViewInstance {
    double degrees = 0;
    glm::ivec2 offset{0}; ///< In rendered pixels.
    bool operator==(const ViewInstance&) const = default;
};

struct InputImage;

/// All inputs of one rendered image. Cheap to copy, so that the renderer can use it on another thread.
struct RenderRequest {
    Scene scene;
    std::shared_ptr<const SceneBounds> sceneBounds; ///< Computed by setScene().
    Look look;
    CameraOverride cameraOverride;
    QSize size{1920, 1080}; ///< The size of the upscaled image.
    double time = 0;        ///< The clip time in seconds.
    DebugView debugView = DebugView::Final;
    bool transparent = false;    ///< No ground and no sky.
    double groundDotSpacing = 0; ///< The spacing of dots that make motion visible, or 0 for none.
    DisplayOptions displayOptions;
    /// If not empty, the scene is posed once and drawn once for each instance, and no instance shadows another. The
    /// camera must be orthographic, and `sceneBounds` must contain all instances before their offsets apply.
    std::vector<ViewInstance> viewInstances;
    /// Selects the shader variants for overrides even if there are none, so that adding the first compiles nothing.
    bool expectsOverrides = false;
    /// The rendered pixels along one pixel of the final image. Objects snap to the pixels of the latter.
    int sampleScale = 1;
    /// If set, it replaces the opaque surfaces of the scene. It has SurfaceTexel values, one per rendered pixel.
    std::shared_ptr<const QImage> surface;
    std::shared_ptr<const InputImage> image; ///< If set, rendered instead of `scene`.

    /// Sets `scene`, and recomputes `sceneBounds` only if the scene has changed.
    void setScene(const Scene& newScene) {
        if (!sceneBounds || newScene != scene) {
            scene = newScene;
            sceneBounds = std::make_shared<const SceneBounds>(scene);
        }
    }
    [[nodiscard]] Camera camera() const { return {look, *sceneBounds, size, cameraOverride}; }
    bool operator==(const RenderRequest&) const = default;
};

} // namespace cel
