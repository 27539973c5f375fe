#include "core/color/Rgb.h"
#include "core/io/model/ModelValidation.h"
#include "core/io/model/worker/AssimpImport.h"
#include "core/io/model/worker/MeshProcessing.h"

namespace cel {
namespace {

void readVertices(const aiMesh& source, bool withColors, Mesh& mesh) {
    mesh.vertices.resize(source.mNumVertices);
    mesh.attributes.resize(source.mNumVertices);
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        mesh.vertices[i].position = toGlm(source.mVertices[i]);
        if (source.mNormals && std::isfinite(source.mNormals[i].SquareLength()))
            mesh.vertices[i].normal = toGlm(source.mNormals[i]);
        for (int set = 0; set < 2; ++set) {
            if (const aiVector3D* uv = source.mTextureCoords[set]; uv && std::isfinite(uv[i].x + uv[i].y)) {
                mesh.attributes[i].uv[2 * set] = uv[i].x;
                mesh.attributes[i].uv[2 * set + 1] = 1 - uv[i].y;
            }
        }
        if (const aiColor4D* colors = withColors ? source.mColors[0] : nullptr) {
            // These formats specify no colour space, and their exporters use sRGB.
            const Rgb color = Rgb::fromNormalized({colors[i].r, colors[i].g, colors[i].b});
            mesh.attributes[i].color = {color.r, color.g, color.b, 255};
        }
    }
}

/// Returns the rest weight of `target`. For FBX, Assimp's own weight is the one at which the target is fully applied.
float findRestWeight(const AssimpImport& import, const aiAnimMesh& target, int node) {
    if (import.format != ModelFormat::Fbx)
        return target.mWeight;
    const QString name = toQString(target.mName);
    for (const auto& [nodeName, channel, shape, weight] : import.shapeWeights)
        if (nodeName == import.context.model.skeleton.nodes[node].originalName &&
            (name == shape || name == channel || name == channel + u'.' + shape))
            return weight;
    return 0;
}

void readMorphs(const AssimpImport& import, const aiMesh& source, int node, Mesh& mesh) {
    for (const aiAnimMesh* target : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
        if (target->mNumVertices != source.mNumVertices)
            throw makeDamagedModelError(
                u"a morph target has %1 vertices, expected %2"_s.arg(target->mNumVertices).arg(source.mNumVertices));
        MorphTarget& morph = mesh.morphs.emplace_back(std::vector<Vertex>(source.mNumVertices));
        morph.restWeight = findRestWeight(import, *target, node);
        for (unsigned i = 0; i < source.mNumVertices; ++i) { // Assimp provides absolute positions.
            if (target->mVertices)
                morph.offsets[i].position = toGlm(target->mVertices[i]) - mesh.vertices[i].position;
            if (target->mNormals && source.mNormals && std::isfinite(target->mNormals[i].SquareLength()))
                morph.offsets[i].normal = toGlm(target->mNormals[i]) - mesh.vertices[i].normal;
        }
    }
}

void readSkin(AssimpImport& import, const aiMesh& source, int node, Mesh& mesh) {
    checkJointCount(source.mNumBones);
    SkinBuilder skin(source.mNumVertices);
    std::vector<Joint> joints;
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const int joint = import.nodeByName.value(toQString(bone->mName), -1);
        if (joint < 0) {
            import.context.addWarning(u"a joint that is not in the scene was skipped"_s);
            continue;
        }
        import.context.model.skeleton.nodes[joint].isJoint = true;
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            if (weight.mVertexId < source.mNumVertices)
                skin.addWeight(weight.mVertexId, uint16_t(joints.size()), weight.mWeight);
        joints.push_back({joint, toGlm(bone->mOffsetMatrix)});
    }
    skin.applyToMesh(import.context, joints, node, mesh);
}

} // namespace

std::optional<Mesh> importMesh(AssimpImport& import, const aiMesh& source, int node) {
    Mesh mesh{.material = import.materialByIndex.value(source.mMaterialIndex, -1)};
    mesh.indices.reserve(size_t(source.mNumFaces) * 3);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (face.mNumIndices == 3)
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    if (mesh.indices.size() < size_t(source.mNumFaces) * 3)
        import.context.addWarning(u"points and lines were skipped: only triangles are drawn"_s);
    if (mesh.indices.empty() || !source.mVertices)
        return std::nullopt;
    if (std::ranges::max(mesh.indices) >= source.mNumVertices)
        throw makeDamagedModelError(u"a triangle references a vertex that does not exist"_s);

    readVertices(source, mesh.material >= 0 && import.context.model.materials[mesh.material].params.hasVertexColors,
                 mesh);
    readMorphs(import, source, node, mesh);
    if (source.HasBones())
        readSkin(import, source, node, mesh);
    weldVertices(mesh);
    return mesh;
}

} // namespace cel
