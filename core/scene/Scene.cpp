#include "core/scene/Scene.h"

#include "core/base/NameGeneration.h"

#include <glm/gtx/euler_angles.hpp>

namespace cel {

glm::dmat3 SceneObject::getRotationMatrix() const {
    const glm::dvec3 angles = glm::radians(rotation);
    return glm::eulerAngleYXZ(angles.y, angles.x, angles.z);
}

glm::mat4 SceneObject::getWorldTransform() const {
    return glm::scale(glm::translate(glm::dmat4(1), position) * glm::dmat4(getRotationMatrix()), scale);
}

const SceneObject* Scene::findObject(const QString& name) const {
    const auto match = std::ranges::find(objects, name, &SceneObject::name);
    return match == objects.end() ? nullptr : &*match;
}

std::vector<int> SceneObject::listVisibleNodes() const {
    if (!model || !visible)
        return {};
    std::vector<int> visibleNodes;
    std::vector<bool> isVisible(model->skeleton.nodes.size());
    for (int i = 0; i < std::ssize(model->skeleton.nodes); ++i) {
        const Node& node = model->skeleton.nodes[i];
        isVisible[i] = (node.parent < 0 || isVisible[node.parent]) && !hiddenNodes.contains(node.name);
        if (isVisible[i])
            visibleNodes.push_back(i);
    }
    return visibleNodes;
}

void playClip(Scene& scene, const QString& name) {
    QStringList knownNames;
    bool found = false;
    for (SceneObject& object : scene.objects) {
        if (!object.model)
            continue;
        knownNames << object.model->listClipNames();
        if (const AnimationClip* clip = object.model->findClip(name)) {
            object.clip = clip->name;
            found = true;
        }
    }
    if (!found)
        throw Error(u"there is no clip named \"%1\""_s.arg(name), suggestName(name, knownNames));
}

void hideNode(Scene& scene, const QString& name) {
    QStringList knownNames;
    bool found = false;
    for (SceneObject& object : scene.objects) {
        bool nodeFound = false;
        for (const Node& node : object.model ? std::span(object.model->skeleton.nodes) : std::span<const Node>()) {
            if (!node.isHelper)
                knownNames << node.name;
            if (node.name == name || node.originalName == name) {
                object.hiddenNodes.insert(node.name);
                nodeFound = true;
            }
        }
        // An object is named after its file, as one of its nodes often is. The node takes precedence.
        if (!nodeFound && object.name == name)
            object.visible = false;
        found = found || nodeFound || object.name == name;
        knownNames << object.name;
    }
    if (!found)
        throw Error(u"there is no node named \"%1\""_s.arg(name), suggestName(name, knownNames));
}

} // namespace cel
