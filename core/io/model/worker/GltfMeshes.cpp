#include "core/color/Rgb.h"
#include "core/io/model/ModelValidation.h"
#include "core/io/model/worker/GltfImport.h"
#include "core/io/model/worker/MeshProcessing.h"

#include <glm/gtc/type_ptr.hpp>

#include <ranges>

namespace cel {
namespace {

// The modes of a primitive that have triangles.
constexpr int triangleList = 4;
constexpr int triangleStrip = 5;
constexpr int triangleFan = 6;

qint64 countTriangles(const GltfFile& file, const Json& primitive) {
    const int mode = primitive.value("mode", triangleList);
    const Json& attributes = primitive.at("attributes");
    if (mode < triangleList || mode > triangleFan || !attributes.contains("POSITION"))
        return 0;
    const Json& accessor = file.getElement("accessors", primitive.value("indices", attributes.at("POSITION")));
    const qint64 indexCount = asInteger(accessor.at("count"), 0, INT_MAX);
    return mode == triangleList ? indexCount / 3 : std::max<qint64>(indexCount - 2, 0);
}

std::vector<uint32_t> toTriangleList(std::vector<uint32_t> indices, int mode) {
    if (mode == triangleList) {
        indices.resize(indices.size() / 3 * 3);
        return indices;
    }
    std::vector<uint32_t> triangles;
    for (size_t i = 0; i + 2 < indices.size(); ++i) {
        if (mode == triangleFan)
            triangles.insert(triangles.end(), {indices[0], indices[i + 1], indices[i + 2]});
        else
            triangles.insert(triangles.end(), {indices[i + i % 2], indices[i + 1 - i % 2], indices[i + 2]});
    }
    return triangles;
}

/// Reads one primitive. Copies only the vertices that its triangles use, since primitives may share accessors.
class PrimitiveReader {
public:
    PrimitiveReader(GltfImport& import, const Json& primitive)
        : m_import(import), m_primitive(primitive), m_attributes(primitive.at("attributes")),
          m_sourceVertexCount(import.file.readFloats(m_attributes.at("POSITION"), 3).size() / 3) {}

    /// `joints` is empty for a node without a skin.
    Mesh readMesh(int node, std::span<const Joint> joints, const Json& morphWeights) {
        const GltfImport::ImportedMaterial& material = m_import.materials.at(m_import.getMaterial(m_primitive));
        Mesh mesh{.indices = readTriangles(), .material = material.index};
        mesh.vertices = readVertices(m_attributes);
        mesh.attributes = readSurfaceAttributes(material.uvSets);
        for (const Json& target : getOptionalMember(m_primitive, "/targets")) {
            const size_t index = mesh.morphs.size();
            MorphTarget& morph = mesh.morphs.emplace_back(readVertices(target));
            morph.restWeight = index < morphWeights.size() ? morphWeights.at(index).get<float>() : 0;
            for (Vertex& offset : m_attributes.contains("NORMAL") ? std::span<Vertex>() : morph.offsets)
                offset.normal = glm::vec3(0);
        }
        if (!joints.empty() && m_attributes.contains("JOINTS_0"))
            readSkin(node, joints, mesh);
        weldVertices(mesh);
        return mesh;
    }

private:
    /// Fills `m_sourceIndices`, and returns the triangles as indices into it.
    std::vector<uint32_t> readTriangles() {
        std::vector<uint32_t> indices;
        if (m_primitive.contains("indices"))
            indices = m_import.file.readIndices(m_primitive.at("indices"));
        else
            indices.assign_range(std::views::iota(0U, uint32_t(m_sourceVertexCount)));
        indices = toTriangleList(std::move(indices), m_primitive.value("mode", triangleList));
        const auto [minIndex, maxIndex] = std::ranges::minmax(indices);
        if (maxIndex >= m_sourceVertexCount)
            throw makeDamagedModelError(
                u"a triangle references vertex %1 of %2"_s.arg(maxIndex).arg(m_sourceVertexCount));
        std::vector<uint32_t> remap(maxIndex - minIndex + 1, UINT32_MAX);
        for (uint32_t& index : indices) {
            uint32_t& mapped = remap[index - minIndex];
            if (mapped == UINT32_MAX) {
                mapped = uint32_t(m_sourceIndices.size());
                m_sourceIndices.push_back(index);
            }
            index = mapped;
        }
        return indices;
    }

    /// Calls `visit` with the index and the value of each used vertex, if `attributes` has the attribute `name`.
    template <int ComponentCount, class Visit>
    void visitAttribute(const Json& attributes, const std::string& name, Visit visit) {
        if (!attributes.contains(name))
            return;
        const std::span values = m_import.file.readFloats(attributes.at(name), ComponentCount);
        if (values.size() < m_sourceVertexCount * ComponentCount)
            return m_import.context.addWarning(
                u"the attribute %1 was skipped: it has fewer elements than POSITION"_s.arg(
                    QString::fromStdString(name)));
        for (size_t vertex = 0; vertex < m_sourceIndices.size(); ++vertex) {
            glm::vec<ComponentCount, float> value;
            std::copy_n(&values[size_t(m_sourceIndices[vertex]) * ComponentCount], ComponentCount,
                        glm::value_ptr(value));
            visit(vertex, value);
        }
    }

    std::vector<Vertex> readVertices(const Json& attributes) {
        std::vector<Vertex> vertices(m_sourceIndices.size());
        visitAttribute<3>(attributes, "POSITION",
                          [&](size_t i, glm::vec3 position) { vertices[i].position = position; });
        visitAttribute<3>(attributes, "NORMAL", [&](size_t i, glm::vec3 normal) {
            if (std::isfinite(glm::dot(normal, normal)))
                vertices[i].normal = normal;
        });
        return vertices;
    }

    std::vector<VertexAttributes> readSurfaceAttributes(std::array<int, 2> uvSets) {
        std::vector<VertexAttributes> attributes(m_sourceIndices.size());
        for (const int set : {0, 1}) {
            visitAttribute<2>(m_attributes, "TEXCOORD_" + std::to_string(uvSets[set]), [&](size_t i, glm::vec2 uv) {
                if (std::isfinite(uv.x + uv.y))
                    std::tie(attributes[i].uv[2 * set], attributes[i].uv[2 * set + 1]) = std::pair(uv.x, uv.y);
            });
        }
        const auto setColor = [&](size_t i, glm::vec4 linear) {
            if (!std::isfinite(linear.r + linear.g + linear.b + linear.a))
                return;
            const Rgb color = Rgb::fromNormalized(linearToSrgb(glm::clamp(glm::dvec3(linear), 0.0, 1.0)));
            attributes[i].color = {color.r, color.g, color.b, Rgb::fromNormalized(glm::dvec3(linear.a)).r};
        };
        if (m_attributes.contains("COLOR_0") && m_import.file.getComponentCount(m_attributes.at("COLOR_0")) == 3)
            visitAttribute<3>(m_attributes, "COLOR_0", [&](size_t i, glm::vec3 color) { setColor(i, {color, 1}); });
        else
            visitAttribute<4>(m_attributes, "COLOR_0", setColor);
        return attributes;
    }

    void readSkin(int node, std::span<const Joint> joints, Mesh& mesh) {
        SkinBuilder skin(m_sourceIndices.size());
        for (int set = 0; m_attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
            std::vector<glm::vec4> jointIndices(m_sourceIndices.size());
            visitAttribute<4>(m_attributes, "JOINTS_" + std::to_string(set),
                              [&](size_t i, glm::vec4 indices) { jointIndices[i] = indices; });
            visitAttribute<4>(m_attributes, "WEIGHTS_" + std::to_string(set), [&](size_t i, glm::vec4 weights) {
                for (int k = 0; k < 4; ++k)
                    if (const float joint = jointIndices[i][k];
                        joint >= 0 && joint < float(joints.size()) && joints[size_t(joint)].node >= 0)
                        skin.addWeight(i, uint16_t(joint), weights[k]);
            });
        }
        skin.applyToMesh(m_import.context, joints, node, mesh);
    }

    GltfImport& m_import;
    const Json& m_primitive;
    const Json& m_attributes;
    size_t m_sourceVertexCount;
    std::vector<uint32_t> m_sourceIndices; ///< For each vertex of the mesh, its index in the accessors.
};

/// Returns the joints of `skin`. A joint that is not in the scene has the node index -1.
std::vector<Joint> readJoints(GltfImport& import, const Json& skin) {
    checkJointCount(skin.at("joints").size());
    std::span<const float> matrices;
    if (skin.contains("inverseBindMatrices")) {
        matrices = import.file.readFloats(skin.at("inverseBindMatrices"), 16);
        if (matrices.size() / 16 < skin.at("joints").size())
            throw makeDamagedModelError(u"a skin has fewer inverse bind matrices than joints"_s);
    }
    std::vector<Joint> joints;
    for (const Json& index : skin.at("joints")) {
        const int node = import.findNode(index);
        if (node < 0)
            import.context.addWarning(u"a joint that is not in the scene was skipped"_s);
        else
            import.context.model.skeleton.nodes[node].isJoint = true;
        joints.push_back({node, matrices.empty() ? glm::mat4(1) : glm::make_mat4(&matrices[16 * joints.size()])});
    }
    return joints;
}

} // namespace

void importGltfMeshes(GltfImport& import, std::span<const Json* const> nodes) {
    const auto getMesh = [&](const Json& node) -> const Json& {
        return import.file.getElement("meshes", node.at("mesh"));
    };
    qint64 triangleCount = 0;
    for (const Json* node : nodes)
        if (node)
            for (const Json& primitive : getMesh(*node).at("primitives"))
                triangleCount += countTriangles(import.file, primitive);
    checkTriangleCount(triangleCount);

    Model& model = import.context.model;
    std::map<const Json*, std::vector<Joint>> jointsBySkin{{}};
    // The skin and the morph weights belong to the node, so nodes share meshes only if those are the same too.
    std::map<std::array<const Json*, 3>, std::vector<int>> importedMeshes;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        if (!nodes[index])
            continue;
        const Json& node = *nodes[index];
        const Json& mesh = getMesh(node);
        const Json* skin = node.contains("skin") ? &import.file.getElement("skins", node.at("skin")) : nullptr;
        const Json& morphWeights = getOptionalMember(node.contains("weights") ? node : mesh, "/weights");
        if (skin && !jointsBySkin.contains(skin))
            jointsBySkin[skin] = readJoints(import, *skin);
        const auto [entry, isNew] = importedMeshes.try_emplace({&mesh, skin, &morphWeights});
        for (size_t i = 0; isNew && i < mesh.at("primitives").size(); ++i) {
            const Json& primitive = mesh.at("primitives").at(i);
            if (primitive.value("mode", triangleList) < triangleList)
                import.context.addWarning(u"points and lines were skipped: only triangles are drawn"_s);
            if (countTriangles(import.file, primitive) == 0)
                continue;
            entry->second.push_back(int(model.meshes.size()));
            model.meshes.push_back(
                PrimitiveReader(import, primitive).readMesh(index, jointsBySkin[skin], morphWeights));
        }
        model.skeleton.nodes[index].meshes = entry->second;
    }
}

} // namespace cel
