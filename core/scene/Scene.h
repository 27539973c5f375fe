#pragma once

#include "core/base/ItemId.h"
#include "core/color/Rgb.h"
#include "core/image/Raster.h"
#include "core/scene/Model.h"

#include <memory>
#include <set>

namespace cel {

/// A point light that is a scene object, not part of a model.
struct SceneLight {
    Rgb color = Rgb::fromPacked(0xffb866);
    double range = 4;      ///< In world units.
    double brightness = 1; ///< From 0 to 1.
    bool operator==(const SceneLight&) const = default;
};

/// One model or one light, placed in a scene.
struct SceneObject {
    QString name;                       ///< Unique in its scene.
    QString file;                       ///< An absolute path, or ":/..." for a built-in resource.
    std::shared_ptr<const Model> model; ///< Null while the file is missing or damaged.
    std::optional<SceneLight> light;    ///< Set instead of `file` and `model`.
    glm::dvec3 position{0};
    glm::dvec3 rotation{0}; ///< Degrees about Z, then X, then Y.
    glm::dvec3 scale{1};
    bool visible = true;
    std::set<QString> hiddenNodes; ///< Node names. The descendants of a hidden node are hidden too.
    QString clip;                  ///< Empty for the rest pose.
    Raster skin;                   ///< For an unwrapped model. A project saves it with a sprite.
    ItemId id;

    /// Whether the object's model failed to load.
    [[nodiscard]] bool isMissing() const { return !model && !light; }
    [[nodiscard]] glm::dmat3 getRotationMatrix() const;
    [[nodiscard]] glm::mat4 getWorldTransform() const;
    [[nodiscard]] const AnimationClip* getCurrentClip() const { return model ? model->findClip(clip) : nullptr; }
    /// Returns the indices of the visible nodes, in ascending order.
    [[nodiscard]] std::vector<int> listVisibleNodes() const;
    bool operator==(const SceneObject&) const = default;
};

/// The objects to render, and the optional ground plane.
struct Scene {
    std::vector<SceneObject> objects;
    bool hasGround = true; ///< An infinite plane at SceneBounds::groundLevel.

    [[nodiscard]] const SceneObject* findObject(const QString& name) const;
    [[nodiscard]] SceneObject* findObject(const QString& name) {
        return const_cast<SceneObject*>(std::as_const(*this).findObject(name));
    }
    bool operator==(const Scene&) const = default;
};

/// Selects the clip `name` on every object that has it. Throws if no object has it.
void playClip(Scene& scene, const QString& name);

/// Hides every node called `name`, and every object called `name` that has no such node. Throws if there is neither.
void hideNode(Scene& scene, const QString& name);

} // namespace cel
