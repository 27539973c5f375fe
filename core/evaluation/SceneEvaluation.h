#pragma once

#include "core/evaluation/RenderRequest.h"
#include "core/evaluation/SkinApplier.h"

namespace cel {

/// An interpolation from earlier camera angles to the look's, which takes `camera.glide` seconds.
struct CameraTransition {
    glm::dvec2 startAngles{0}; ///< Yaw and pitch, in degrees.
    double elapsedSeconds = 0;
};

/// The character that play mode moves, and that the camera follows.
struct PlayedCharacter {
    QString objectName;
    QString clip;
    double height = 0;             ///< In world units.
    glm::dvec3 displacement{0};    ///< From the object's position, in world units.
    std::optional<double> heading; ///< Replaces the object's yaw, in degrees.
    double elapsedSeconds = 0;     ///< Replaces the time, after rounding down to Document::frameRate.
};

/// How a caller's view of a document differs from the document. The members apply in their order of declaration.
struct PreviewOverrides {
    QSize viewportSize{1920, 1080}; ///< The image size, unless Document::resolution is set.
    CameraOverride camera;
    DebugView debugView = DebugView::Final;
    std::optional<CameraTransition> cameraTransition;
    std::vector<double> stateWeights; ///< From 0 to 1, by index into Look::states.
    std::optional<PlayedCharacter> character;
    std::optional<Palette> palette;
    bool expectsOverrides = false; ///< See RenderRequest::expectsOverrides.
    /// A scale of 0 selects computeDefaultDisplayScale(). The origin is clamped, so that the image covers the viewport
    /// or is centred in it.
    std::optional<DisplayOptions> display;
};

/// Intermediate results that evaluateScene() reuses while their inputs are unchanged.
struct EvaluationCache {
    /// The last request with only `viewportSize`, `camera` and `debugView` applied, and without skins.
    RenderRequest documentRequest;
    SkinApplier skinApplier;
};

/// Returns the request that renders the scene of `document` in its active look, with skins and `overrides` applied.
/// `time` is in seconds. `cache` may be null.
RenderRequest evaluateScene(const Document& document, double time = 0, const PreviewOverrides& overrides = {},
                            EvaluationCache* cache = nullptr);

/// Returns the device pixels per rendered pixel: the largest integer at which the game resolution `resolution` fits
/// `viewportSize`, or the pixel size of `look` if `resolution` is empty.
int computeDefaultDisplayScale(QSize resolution, QSize viewportSize, const Look& look);

} // namespace cel
