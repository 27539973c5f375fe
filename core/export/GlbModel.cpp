#include "core/export/GlbModel.h"

#include "core/export/GlbMaterials.h"
#include "core/scene/Pose.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace cel {
namespace {

/// Adds an accessor with the vector that `getVector` returns for each of `items`.
template <class Items, class Getter>
size_t addVectorAccessor(GlbBuilder& glb, const Items& items, Getter getVector, bool withBounds = false) {
    using Value = std::decay_t<std::invoke_result_t<Getter, const typename Items::value_type&>>;
    std::vector<Value> values(items.size());
    std::ranges::transform(items, values.begin(), getVector);
    constexpr int width = sizeof(Value) / sizeof(float);
    return glb.addFloats({glm::value_ptr(values.at(0)), values.size() * width}, width, withBounds);
}

/// glTF animates only a node that has no matrix. Any shear is lost.
Json encodeNodeTransform(const glm::mat4& restTransform) {
    const auto [rotation, scale] = decomposeAxes(restTransform);
    return {{"translation", {restTransform[3].x, restTransform[3].y, restTransform[3].z}},
            {"rotation", {rotation.x, rotation.y, rotation.z, rotation.w}},
            {"scale", {scale.x, scale.y, scale.z}}};
}

void addJointWeights(GlbBuilder& glb, const Mesh& mesh, Json& attributes) {
    const bool hasSecondSet =
        std::ranges::any_of(mesh.jointWeights, [](const JointWeights& vertex) { return vertex.weights[4] > 0; });
    for (size_t set = 0; set < (hasSecondSet ? 2 : 1); ++set) {
        std::vector<uint16_t> joints;
        for (const JointWeights& vertex : mesh.jointWeights)
            for (size_t i = 4 * set; i < 4 * set + 4; ++i)
                joints.push_back(vertex.weights[i] > 0 ? vertex.joints[i] : 0);
        attributes["JOINTS_" + std::to_string(set)] = glb.addJoints(joints);
        attributes["WEIGHTS_" + std::to_string(set)] =
            addVectorAccessor(glb, mesh.jointWeights,
                              [&](const JointWeights& vertex) { return glm::make_vec4(&vertex.weights[4 * set]); });
    }
}

Json meshToJson(GlbBuilder& glb, const Mesh& mesh, const GlbMaterials::Entry& material, const MaterialParams& params) {
    const bool hasNormals =
        std::ranges::none_of(mesh.vertices, [](const Vertex& vertex) { return vertex.normal == glm::vec3(0); });
    const auto encodeGeometry = [&](const std::vector<Vertex>& source) {
        Json geometry{{"POSITION", addVectorAccessor(glb, source, &Vertex::position, true)}};
        if (hasNormals)
            geometry["NORMAL"] = addVectorAccessor(glb, source, &Vertex::normal);
        return geometry;
    };
    std::vector<Vertex> vertices = mesh.vertices;
    for (Vertex& vertex : vertices) // glTF requires unit normals, which quantized or hand-written ones are not.
        if (const float length = glm::length(vertex.normal); length > 0 && std::abs(length - 1) > 1e-4F)
            vertex.normal /= length;
    Json attributes = encodeGeometry(vertices);
    for (size_t set = 0; set < material.uvSets.size(); ++set)
        attributes["TEXCOORD_" + std::to_string(set)] =
            addVectorAccessor(glb, mesh.attributes, [&binding = material.uvSets[set]](const VertexAttributes& vertex) {
                const glm::vec2 uv = binding.uvSet > 0 ? glm::vec2(vertex.uv.z, vertex.uv.w) : glm::vec2(vertex.uv);
                return binding.transform * glm::vec3(uv, 1);
            });
    if (params.hasVertexColors && !params.usesSkinTexture)
        attributes["COLOR_0"] = addVectorAccessor(glb, mesh.attributes, [](const VertexAttributes& vertex) {
            return glm::vec4(srgbToLinear(glm::dvec3(vertex.color) / 255.0), vertex.color.a / 255.0);
        });
    if (mesh.isSkinned())
        addJointWeights(glb, mesh, attributes);
    Json primitive{{"attributes", attributes}, {"indices", glb.addIndices(mesh.indices)}, {"material", material.index}};
    Json json;
    for (const MorphTarget& morph : mesh.morphs) {
        primitive["targets"].push_back(encodeGeometry(morph.offsets));
        json["weights"].push_back(morph.restWeight);
    }
    json["primitives"].push_back(primitive);
    return json;
}

Json skinToJson(GlbBuilder& glb, const std::vector<Joint>& joints) {
    // glTF requires the last row to be exact, which a computed inverse is not.
    const auto makeAffine = [](const Joint& joint) { return glm::mat4(glm::mat4x3(joint.inverseBind)); };
    Json skin{{"inverseBindMatrices", addVectorAccessor(glb, joints, makeAffine)}};
    for (const Joint& joint : joints)
        skin["joints"].push_back(joint.node);
    return skin;
}

/// Returns the joints that move no visible vertex, such as a weapon socket. Engines create bones only for a skin's
/// joints.
std::vector<Joint> listUnweightedJoints(const SceneObject& object) {
    const Model& model = *object.model;
    std::vector<bool> weighted(model.skeleton.nodes.size());
    for (const int node : object.listVisibleNodes())
        for (const int mesh : model.skeleton.nodes[node].meshes)
            for (const Joint& joint : model.meshes[mesh].joints)
                weighted[joint.node] = true;
    std::vector<Joint> joints;
    for (int node = 0; node < std::ssize(model.skeleton.nodes); ++node)
        if (model.skeleton.nodes[node].isJoint && !weighted[node])
            joints.push_back({node});
    return joints;
}

/// Encodes `track` as an animation sampler with `width` components per value, and strictly increasing times as glTF
/// requires.
Json encodeSampler(GlbBuilder& glb, const Track& track, size_t width) {
    std::vector<float> times = track.times;
    for (size_t i = 0; i < times.size(); ++i)
        times[i] = std::max(times[i], i > 0 ? times[i - 1] + std::max(1e-5F, times[i - 1] * 1e-6F) : 0);
    std::vector<float> values;
    for (size_t offset = 0; offset < track.values.size(); offset += track.componentCount)
        for (size_t i = 0; i < width; ++i)
            values.push_back(i < size_t(track.componentCount) ? track.values[offset + i] : 0);
    if (track.target == TrackTarget::Rotation) // Normalize quaternions, but not cubic tangents.
        for (size_t offset = 4 * size_t(track.getValuesPerKey() / 2); offset < values.size();
             offset += 4 * size_t(track.getValuesPerKey()))
            if (const float length = glm::length(glm::make_vec4(&values[offset]));
                length > 0 && std::abs(length - 1) > 1e-4F)
                for (float& value : std::span(values).subspan(offset, 4))
                    value /= length;
    constexpr std::array interpolations{"STEP", "LINEAR", "CUBICSPLINE"};
    const size_t input = glb.addFloats(times, 1, true);
    const size_t output = glb.addFloats(values, track.target == TrackTarget::MorphWeights ? 1 : track.componentCount);
    return {{"input", input}, {"output", output}, {"interpolation", interpolations[size_t(track.interpolation)]}};
}

/// Maps a model node to the glTF nodes that hold its morphing meshes, each with its number of morph targets.
using MorphNodeMap = std::map<int, std::vector<std::pair<size_t, size_t>>>;

void addClip(GlbBuilder& glb, const AnimationClip& clip, MorphNodeMap& morphNodes) {
    constexpr std::array paths{"translation", "rotation", "scale", "weights"};
    Json json{{"name", clip.name}, {"channels", Json::array()}, {"samplers", Json::array()}};
    for (const Track& track : clip.tracks) {
        const MorphNodeMap::mapped_type defaultTargets{{track.node, track.componentCount}};
        for (const auto& [node, width] :
             track.target == TrackTarget::MorphWeights ? morphNodes[track.node] : defaultTargets) {
            json["channels"].push_back({{"sampler", json["samplers"].size()},
                                        {"target", {{"node", node}, {"path", paths[size_t(track.target)]}}}});
            json["samplers"].push_back(encodeSampler(glb, track, width));
        }
    }
    if (!json["channels"].empty())
        glb.addItem("animations", json);
}

} // namespace

QByteArray encodeGlb(const SceneObject& object) {
    const Model& model = *object.model;
    GlbBuilder glb;
    Json nodes = Json::array();
    Json root = Json::object(); // glTF requires a common root for a skin's joints.
    for (const Node& node : model.skeleton.nodes) {
        (node.parent < 0 ? root : nodes[node.parent])["children"].push_back(nodes.size());
        nodes.push_back(encodeNodeTransform(node.restTransform));
        // Engines sanitize node names but preserve extras, so store the name in both.
        nodes.back().update({{"name", node.name}, {"extras", {{"name", node.name}}}});
    }
    GlbMaterials materials(glb, object);
    std::map<int, Json> meshNodes;
    MorphNodeMap morphNodes;
    std::vector<Joint> unweightedJoints = listUnweightedJoints(object);
    for (const int node : object.listVisibleNodes()) {
        for (const int index : model.skeleton.nodes[node].meshes) {
            const Mesh& mesh = model.meshes[index];
            Json& meshNode = meshNodes[index];
            if (meshNode.is_null()) {
                meshNode["mesh"] = glb.addItem("meshes", meshToJson(glb, mesh, materials.getEntry(mesh.material),
                                                                    model.materials[mesh.material].params));
                if (mesh.isSkinned()) {
                    std::vector<Joint> joints = mesh.joints;
                    joints.append_range(std::exchange(unweightedJoints, {}));
                    meshNode["skin"] = glb.addItem("skins", skinToJson(glb, joints));
                }
            }
            if (!mesh.morphs.empty())
                morphNodes[node].emplace_back(nodes.size(), mesh.morphs.size());
            nodes[node]["children"].push_back(nodes.size());
            nodes.push_back(meshNode);
        }
    }
    for (const AnimationClip& clip : model.clips)
        addClip(glb, clip, morphNodes);
    glb.json["scene"] = 0;
    glb.addItem("scenes", {{"nodes", Json::array({nodes.size()})}});
    nodes.push_back(root);
    glb.json["nodes"] = std::move(nodes);
    return glb.toBytes();
}

} // namespace cel
