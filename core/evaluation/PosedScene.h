#pragma once

#include "core/evaluation/RenderRequest.h"
#include "core/scene/LightInstance.h"
#include "core/scene/PartStyleResolver.h"

namespace cel {

/// One visible mesh of one node, with its resolved style.
struct PosedMesh {
    int node = 0;
    int mesh = 0; ///< An index into Model::meshes.
    PartStyle style;
    glm::dvec3 origin; ///< A world-space point that moves with the mesh's root motion.
};

/// A visible object that has a model, at one time.
struct PosedObject {
    const SceneObject* object = nullptr;
    Pose pose;
    std::vector<PosedMesh> meshes;
};

/// What a RenderRequest shows at its time, in world space. It points into the request's scene.
struct PosedScene {
    /// With a `snapCamera`, root motion is rounded to whole pixels of that camera.
    explicit PosedScene(const RenderRequest& request, const Camera* snapCamera = nullptr);

    std::vector<PosedObject> objects;
    std::vector<LightInstance> pointLights;
};

} // namespace cel
