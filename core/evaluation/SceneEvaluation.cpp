#include "core/evaluation/SceneEvaluation.h"

#include "core/look/LookEdits.h"
#include "core/scene/ScenePalette.h"

#include <ranges>

namespace cel {
namespace {

void applyCameraTransition(CameraParams& camera, const CameraTransition& transition) {
    if (transition.elapsedSeconds >= camera.glideSeconds)
        return;
    const double remaining = 1 - glm::smoothstep(0.0, camera.glideSeconds, transition.elapsedSeconds);
    camera.yaw += std::remainder(transition.startAngles.x - camera.yaw, 360) * remaining;
    camera.pitch += (transition.startAngles.y - camera.pitch) * remaining;
}

void applyPlayedCharacter(RenderRequest& request, const PlayedCharacter& character, int frameRate) {
    SceneObject* object = request.scene.findObject(character.objectName);
    if (!object || !object->model)
        return;
    const glm::dvec3 snapOffset =
        request.look.pixel.snap ? request.camera().computeSnapOffset(character.displacement) : glm::dvec3(0);
    object->position += character.displacement + snapOffset;
    object->rotation.y = character.heading.value_or(object->rotation.y);
    object->clip = character.clip;
    request.time =
        frameRate > 0 ? std::floor(character.elapsedSeconds * frameRate) / frameRate : character.elapsedSeconds;
    request.cameraOverride.targetOffset += character.displacement;
    request.cameraOverride.walkOffset = character.displacement;
    request.groundDotSpacing = character.height / 3;
}

DisplayOptions resolveDisplayOptions(DisplayOptions options, const RenderRequest& request, QSize resolution,
                                     QSize viewportSize) {
    const int defaultScale = computeDefaultDisplayScale(resolution, viewportSize, request.look);
    if (resolution.isEmpty() && options.scale <= defaultScale)
        return {.showGrid = options.showGrid, .highlightedColor = options.highlightedColor};
    options.scale = options.scale > 0 ? options.scale : defaultScale;
    const glm::ivec2 displayedSize = request.camera().size * options.scale;
    const auto clampOrigin = [](int requested, int freeSpace) {
        return freeSpace >= 0 ? freeSpace / 2 : std::clamp(requested, freeSpace, 0);
    };
    options.origin = {clampOrigin(options.origin.x(), viewportSize.width() - displayedSize.x),
                      clampOrigin(options.origin.y(), viewportSize.height() - displayedSize.y)};
    return options;
}

} // namespace

RenderRequest evaluateScene(const Document& document, double time, const PreviewOverrides& overrides,
                            EvaluationCache* cache) {
    std::optional<EvaluationCache> temporaryCache;
    auto& [documentRequest, skinApplier] = cache ? *cache : temporaryCache.emplace();
    documentRequest.setScene(document.scene);
    documentRequest.look = document.look();
    deriveScenePalette(documentRequest.look, document.scene);
    documentRequest.time = time;
    documentRequest.size =
        document.resolution.isEmpty() ? overrides.viewportSize : document.resolution * document.look().pixel.scale;
    documentRequest.cameraOverride = overrides.camera;
    documentRequest.debugView = overrides.debugView;

    RenderRequest request = documentRequest;
    skinApplier.applySkins(request.scene, document); // Unwrapping moves no vertex, so the bounds stay valid.
    if (overrides.cameraTransition)
        applyCameraTransition(request.look.camera, *overrides.cameraTransition);
    for (const auto& [state, weight] : std::views::zip(document.look().states, overrides.stateWeights))
        applyState(request.look, state, weight);
    if (overrides.character)
        applyPlayedCharacter(request, *overrides.character, document.frameRate);
    if (overrides.palette)
        activatePalette(request.look, *overrides.palette);
    request.expectsOverrides = overrides.expectsOverrides;
    if (overrides.display)
        request.displayOptions =
            resolveDisplayOptions(*overrides.display, request, document.resolution, overrides.viewportSize);
    return request;
}

int computeDefaultDisplayScale(QSize resolution, QSize viewportSize, const Look& look) {
    return resolution.isEmpty() ? look.pixel.scale
                                : std::max(1, std::min(viewportSize.width() / resolution.width(),
                                                       viewportSize.height() / resolution.height()));
}

} // namespace cel
