#include "core/io/model/worker/GltfImport.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/io/model/ModelValidation.h"
#include "core/scene/Pose.h"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace cel {
namespace {

void checkExtensions(const Json& root, ImportContext& context) {
    static const QStringList supported{
        u"KHR_texture_transform"_s,           u"KHR_materials_unlit"_s,   u"KHR_lights_punctual"_s,
        u"KHR_materials_emissive_strength"_s, u"EXT_texture_webp"_s,      u"KHR_materials_pbrSpecularGlossiness"_s,
        u"KHR_materials_transmission"_s,      u"KHR_mesh_quantization"_s, u"EXT_mesh_gpu_instancing"_s};
    // Geometry that requires one of these extensions cannot be decoded.
    static const QStringList compressionExtensions{u"KHR_draco_mesh_compression"_s, u"EXT_meshopt_compression"_s,
                                                   u"KHR_meshopt_compression"_s};
    for (const Json& required : getOptionalMember(root, "/extensionsRequired"))
        if (compressionExtensions.contains(asText(required)))
            throw Error(u"its meshes are compressed with %1, which Celsmith does not read"_s.arg(asText(required)),
                        u"Export it again without compression"_s);
    for (const Json& used : getOptionalMember(root, "/extensionsUsed"))
        if (!supported.contains(asText(used)))
            context.addWarning(u"the glTF extension %1 was skipped"_s.arg(asText(used)));
}

glm::mat4 composeMatrix(const NodeTransform& transform) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(transform.rotation), transform.scale);
    matrix[3] = glm::vec4(transform.translation, 1);
    return matrix;
}

/// Returns the root nodes of the default scene or, in a file without scenes, all nodes that have no parent.
Json listRootNodes(GltfImport& import) {
    const Json& root = import.file.root();
    const size_t sceneCount = getOptionalMember(root, "/scenes").size();
    if (sceneCount > 1)
        import.context.addWarning(u"the file has several scenes, and all but its default one were skipped"_s);
    if (sceneCount > 0)
        return getOptionalMember(import.file.getElement("scenes", root.value("scene", Json(0U))), "/nodes");
    std::set<size_t> children;
    for (const Json& node : getOptionalMember(root, "/nodes"))
        for (const Json& child : getOptionalMember(node, "/children"))
            children.insert(child.get<size_t>());
    Json roots = Json::array();
    for (size_t index = 0; index < getOptionalMember(root, "/nodes").size(); ++index)
        if (!children.contains(index))
            roots.push_back(index);
    return roots;
}

/// Builds the node tree of the model.
class NodeImporter {
public:
    explicit NodeImporter(GltfImport& import) : m_import(import), m_nodes(import.context.model.skeleton.nodes) {}

    void importScene() {
        const Json roots = listRootNodes(m_import);
        const int parent = roots.size() == 1 ? -1 : appendNode({.originalName = u"ROOT"_s, .isHelper = true}, nullptr);
        for (const Json& index : roots)
            importNode(m_import.file.getElement("nodes", index), parent, parent + 1);
    }

    /// For each node of the model, the glTF node whose mesh it instantiates, or null.
    std::vector<const Json*> meshNodes;
    /// Children precede their parent. Repeated material names are numbered in this order.
    std::vector<const Json*> primitives;

private:
    int appendNode(Node node, const Json* meshNode) {
        if (std::ssize(m_nodes) >= limits::sceneParts)
            throw Error(u"the model has more than %1 nodes"_s.arg(limits::sceneParts), u"Merge some of them"_s);
        node.name = m_names.generate(node.originalName.isEmpty() ? u"Node"_s : node.originalName);
        m_nodes.push_back(std::move(node));
        meshNodes.push_back(meshNode);
        return int(m_nodes.size()) - 1;
    }

    void importNode(const Json& node, int parent, int depth) {
        checkNodeDepth(depth);
        const Json* mesh = node.contains("mesh") ? &m_import.file.getElement("meshes", node.at("mesh")) : nullptr;
        const Json& instances = getOptionalMember(node, "/extensions/EXT_mesh_gpu_instancing/attributes");
        std::string name = node.value("name", "");
        if (name.empty() && mesh)
            name = mesh->value("name", "");
        const glm::mat4 restTransform = node.contains("matrix") ? readFloatArray(node, "matrix", glm::mat4(1))
                                                                : composeMatrix(readNodeTransform(node));
        const int index =
            appendNode({.originalName = QString::fromStdString(name), .parent = parent, .restTransform = restTransform},
                       mesh && instances.empty() ? &node : nullptr);
        m_import.nodeIndices.try_emplace(&node, index);
        if (mesh && !instances.empty())
            importInstances(node, instances, index);
        importLight(getOptionalMember(node, "/extensions/KHR_lights_punctual"), index);
        if (node.contains("camera"))
            m_import.context.addSkippedCamerasWarning();
        for (const Json& child : getOptionalMember(node, "/children"))
            importNode(m_import.file.getElement("nodes", child), index, depth + 1);
        if (mesh && m_usedMeshes.insert(mesh).second)
            for (const Json& primitive : mesh->at("primitives"))
                primitives.push_back(&primitive);
    }

    void importInstances(const Json& node, const Json& attributes, int parent) {
        const auto readAttribute = [&](const char* name, int componentCount) {
            return attributes.contains(name) ? m_import.file.readFloats(attributes.at(name), componentCount)
                                             : std::span<const float>();
        };
        const std::span translations = readAttribute("TRANSLATION", 3);
        const std::span rotations = readAttribute("ROTATION", 4);
        const std::span scales = readAttribute("SCALE", 3);
        for (size_t i = 0; i < std::max({translations.size() / 3, rotations.size() / 4, scales.size() / 3}); ++i) {
            NodeTransform transform;
            if (3 * i < translations.size())
                transform.translation = glm::make_vec3(&translations[3 * i]);
            if (4 * i < rotations.size())
                transform.rotation = glm::normalize(glm::quat(rotations[4 * i + 3], glm::make_vec3(&rotations[4 * i])));
            if (3 * i < scales.size())
                transform.scale = glm::make_vec3(&scales[3 * i]);
            const glm::mat4 matrix = composeMatrix(transform);
            appendNode({.originalName = u"Instance"_s, .parent = parent, .restTransform = matrix, .isHelper = true},
                       &node);
        }
    }

    void importLight(const Json& reference, int node) {
        if (!reference.contains("light"))
            return;
        const Json& light = getOptionalMember(m_import.file.root(), "/extensions/KHR_lights_punctual/lights")
                                .at(reference.at("light").get<size_t>());
        if (light.at("type") != "point")
            return m_import.context.addSkippedLightWarning(node);
        const glm::vec3 color = readFloatArray(light, "color", glm::vec3(1)) * light.value("intensity", 1.0F);
        m_import.context.model.lights.push_back({node, color, light.value("range", 0.0F)});
    }

    GltfImport& m_import;
    std::vector<Node>& m_nodes;
    UniqueNameGenerator m_names;
    std::set<const Json*> m_usedMeshes;
};

} // namespace

const Json* GltfImport::getMaterial(const Json& primitive) const {
    return primitive.contains("material") ? &file.getElement("materials", primitive.at("material")) : nullptr;
}

int GltfImport::findNode(const Json& index) const {
    const auto entry = nodeIndices.find(&file.getElement("nodes", index));
    return entry == nodeIndices.end() ? -1 : entry->second;
}

NodeTransform readNodeTransform(const Json& node) {
    const glm::vec4 rotation = readFloatArray(node, "rotation", glm::vec4(0, 0, 0, 1));
    NodeTransform transform{readFloatArray(node, "translation", glm::vec3(0)),
                            glm::quat(rotation.w, glm::vec3(rotation)), readFloatArray(node, "scale", glm::vec3(1))};
    if (node.contains("matrix")) {
        const glm::mat4 matrix = readFloatArray(node, "matrix", glm::mat4(1));
        transform.translation = matrix[3];
        std::tie(transform.rotation, transform.scale) = decomposeAxes(matrix);
    }
    return transform;
}

void importGltf(ImportContext& context, const QByteArray& bytes) {
    GltfImport import{context, GltfFile(bytes, context.directory)};
    try {
        if (!import.file.root().at("asset").value("version", "").starts_with("2"))
            throw Error(u"this is not glTF 2"_s, u"Export it again as glTF 2.0"_s);
        checkExtensions(import.file.root(), context);
        NodeImporter nodeImporter(import);
        nodeImporter.importScene();
        importGltfMaterials(import, nodeImporter.primitives);
        importGltfMeshes(import, nodeImporter.meshNodes);
        importGltfClips(import);
    } catch (const Json::exception& error) {
        throw makeDamagedModelError(u"it is not valid glTF ("_s + QString::fromUtf8(error.what()).section(u"] "_s, 1) +
                                    u')');
    }
}

} // namespace cel
