#pragma once

#include "core/scene/Model.h"

#include <QDir>

namespace cel {

/// The state that the steps of one import share.
struct ImportContext {
    QDir directory; ///< The directory of the model file.
    Model model;

    /// Adds a warning to the model, unless it is a duplicate.
    void addWarning(const QString& cause, const QString& remedy = {});
    /// Warns that the light on `node` was skipped because it is not a point light.
    void addSkippedLightWarning(int node);
    void addSkippedCamerasWarning();
};

/// Imports the model file at `path`, in any format that getModelExtensions() lists.
Model importModel(const QString& path);

/// Throws Error if `depth` exceeds `limits::nodeDepth`.
void checkNodeDepth(int depth);
/// Throws Error if `triangleCount` exceeds `limits::triangles`.
void checkTriangleCount(qint64 triangleCount);

/// Computes the extreme vertices of each mesh and the root-motion nodes of each clip.
void analyzeModel(Model& model);

/// The opacity of a fully transmissive material. Refraction is not rendered, so it is blended to stay visible.
inline constexpr float glassOpacity = 0.35F;

} // namespace cel
