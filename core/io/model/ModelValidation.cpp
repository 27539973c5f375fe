#include "core/io/model/ModelValidation.h"

#include <algorithm>
#include <cmath>

namespace cel {
namespace {

void require(bool condition, const char* message) {
    if (!condition)
        throw makeDamagedModelError(QString::fromUtf8(message));
}

bool isValidIndex(qint64 index, const auto& list) {
    return index >= 0 && index < std::ssize(list);
}

bool areValidIndices(const auto& indices, const auto& list) {
    return std::ranges::all_of(indices, [&](qint64 index) { return isValidIndex(index, list); });
}

/// Returns whether all floats in `items` have a magnitude below 1e12, which also keeps products of a few of them
/// finite. `T` must consist of floats only.
template <class T>
bool areFinite(const T* items, size_t count = 1) {
    const std::span numbers(reinterpret_cast<const float*>(items),
                            std::span(items, count).size_bytes() / sizeof(float));
    return std::ranges::all_of(numbers, [](float number) { return std::abs(number) < 1e12F; });
}

void validateMesh(const Mesh& mesh, const Model& model) {
    const size_t vertexCount = mesh.vertices.size();
    require(vertexCount > 0 && mesh.attributes.size() == vertexCount && isValidIndex(mesh.material, model.materials),
            "a mesh is incomplete");
    require(!mesh.indices.empty() && mesh.indices.size() % 3 == 0 && mesh.closedIndexCount <= mesh.indices.size() &&
                mesh.inwardIndexCount <= mesh.closedIndexCount && areValidIndices(mesh.indices, mesh.vertices) &&
                areValidIndices(mesh.extremeVertices, mesh.vertices),
            "a triangle references a vertex that does not exist");
    require(areFinite(mesh.vertices.data(), vertexCount), "a vertex is infinite or not a number");
    for (const MorphTarget& morph : mesh.morphs)
        require(morph.offsets.size() == vertexCount && areFinite(morph.offsets.data(), vertexCount) &&
                    areFinite(&morph.restWeight),
                "a morph target is invalid");
    require(!mesh.isSkinned() || mesh.jointWeights.size() == vertexCount, "a skin is incomplete");
    for (const Joint& joint : mesh.joints)
        require(isValidIndex(joint.node, model.skeleton.nodes) && areFinite(&joint.inverseBind), "a joint is invalid");
    for (const JointWeights& jointWeights : mesh.jointWeights)
        for (int k = 0; k < JointWeights::maxJoints; ++k)
            require(isValidIndex(jointWeights.joints[k], mesh.joints) && std::isfinite(jointWeights.weights[k]),
                    "a skin weight is invalid");
}

void validateClip(const AnimationClip& clip, const Model& model) {
    require(clip.duration >= 0 && clip.duration < 1e9, "a clip has an invalid duration");
    for (const Track& track : clip.tracks) {
        const int width = track.target == TrackTarget::MorphWeights ? track.componentCount
                          : track.target == TrackTarget::Rotation   ? 4
                                                                    : 3;
        require(isValidIndex(track.node, model.skeleton.nodes) && track.target <= TrackTarget::MorphWeights &&
                    track.componentCount == width && width > 0 && !track.times.empty() &&
                    track.values.size() == track.times.size() * width * track.getValuesPerKey(),
                "an animation track is incomplete");
        require(areFinite(track.times.data(), track.times.size()) &&
                    areFinite(track.values.data(), track.values.size()),
                "an animation key is infinite or not a number");
        require(std::ranges::is_sorted(track.times), "animation keys are out of order");
    }
}

} // namespace

Error makeDamagedModelError(const QString& reason) {
    return Error(u"the model is damaged: "_s + reason, u"Export it again from the program that made it"_s);
}

void validateModel(const Model& model) {
    for (int i = 0; i < std::ssize(model.skeleton.nodes); ++i) {
        const Node& node = model.skeleton.nodes[i];
        require(node.parent < i && areValidIndices(node.meshes, model.meshes), "the node tree is invalid");
        require(areFinite(&node.restTransform), "a node's transform is infinite or not a number");
    }
    for (const Mesh& mesh : model.meshes)
        validateMesh(mesh, model);
    for (const auto& [name, params] : model.materials)
        require(areFinite(&params.color) && areFinite(&params.emission),
                "a material's colour is infinite or not a number");
    for (const auto& [name, params] : model.materials)
        for (const TextureBinding& binding :
             {params.colorMap, params.emissionMap, params.normalMap, params.heightMap, params.metalMap})
            require(!binding || (isValidIndex(binding.image, model.images) && !model.images[binding.image].isNull()),
                    "a texture is invalid");
    for (const AnimationClip& clip : model.clips)
        validateClip(clip, model);
    for (const PointLight& light : model.lights)
        require(isValidIndex(light.node, model.skeleton.nodes) && areFinite(&light.color) && areFinite(&light.range),
                "a light is invalid");
}

} // namespace cel
