#include "render/frame/MeshPartList.h"

#include "core/base/Limits.h"

#include <glm/gtx/transform.hpp>

namespace cel {
namespace {

/// Memory layout of the uniform block `Draw` in drawUniforms.glsl.
struct DrawUniforms {
    glm::mat4 viewFromMesh;
    glm::mat4 normalFromMesh;
    glm::vec4 color;
    glm::vec4 emission;
    glm::vec4 shadowShift;
    std::array<glm::vec4, 10> uvRows;
    float alphaCutoff;
    float normalScale;
    float roughness;
    float metal;
    float minMetal;
    int32_t tag;
};

/// Returns the matrix that transforms normals for `transform`, which may be mirroring or singular.
glm::mat4 computeNormalMatrix(const glm::dmat3& transform) {
    const glm::dmat3 cofactors(glm::cross(transform[1], transform[2]), glm::cross(transform[2], transform[0]),
                               glm::cross(transform[0], transform[1]));
    const double maxLength =
        std::max({glm::length(cofactors[0]), glm::length(cofactors[1]), glm::length(cofactors[2]), 1e-300});
    return glm::dmat4(cofactors / (glm::determinant(transform) < 0 ? -maxLength : maxLength));
}

DrawUniforms makeDrawUniforms(const MeshPart& part, int partNumber) {
    const MaterialParams& material = *part.materialParams;
    DrawUniforms block{.viewFromMesh = part.viewFromMesh,
                       .normalFromMesh = computeNormalMatrix(part.viewFromMesh),
                       .color = GpuModel::hasLinearTint(material)
                                    ? material.color
                                    : glm::vec4(linearToSrgb(glm::dvec3(material.color)), material.color.a),
                       .emission = glm::vec4(material.emission, 0),
                       .shadowShift = glm::vec4(part.shadowShift, 0),
                       .alphaCutoff = material.alphaCutoff,
                       .normalScale = material.normalScale,
                       .roughness = material.roughness * float(part.style.params.roughness),
                       .metal = material.metal,
                       .minMetal = float(part.style.params.metal),
                       .tag = partNumber << 3 | int(part.style.hasLines) << 2 | int(part.style.category) << 1 |
                              int(material.unlit)};
    auto row = block.uvRows.begin();
    for (const TextureBinding* binding :
         {&material.colorMap, &material.emissionMap, &material.normalMap, &material.heightMap, &material.metalMap})
        for (int axis = 0; axis < 2; ++axis)
            *row++ = glm::vec4(glm::transpose(binding->transform)[axis], binding->uvSet);
    return block;
}

/// Returns a signature of all inputs of the mesh parts other than the scene.
QByteArray computeSignature(const FrameContext& frame) {
    const RenderRequest& request = frame.request;
    const Camera& camera = frame.camera;
    const bool isAnimated = std::ranges::any_of(request.scene.objects, &SceneObject::getCurrentClip);
    const bool isSnapped = isAnimated && request.look.pixel.snap && !camera.perspective;
    QByteArray bytes = toBytes(isAnimated ? request.time : 0) + toBytes(camera.getViewFromWorld()) +
                       toBytes(isSnapped ? camera.pixelsPerUnit : 0) + toBytes(request.sampleScale) +
                       toBytes(frame.isEnabled("lights_enabled"));
    bytes += toBytes(std::array{frame.categoryLooks[0].outline.linesOnly, frame.categoryLooks[1].outline.linesOnly});
    for (const Look& categoryLook : frame.categoryLooks)
        bytes += categoryLook.outline.geometry
                     ? toBytes(std::array{categoryLook.outline.geometryAngle, categoryLook.outline.geometryWidth,
                                          camera.distance, camera.nearDepth, double(camera.perspective)})
                     : QByteArray("-");
    for (const auto& [key, value] : request.look.overrides)
        if (isPartOwner(key))
            bytes += key.toUtf8() + value.dump().c_str();
    return bytes;
}

} // namespace

void MeshPartList::update(FrameContext& frame, glm::dvec3 shadowStride) {
    const glm::dmat4 viewFromWorld = frame.camera.getViewFromWorld();
    m_viewInstances.clear();
    QByteArray instanceSignature;
    for (const ViewInstance& instance : frame.request.viewInstances) {
        const glm::dvec3 shift = glm::dvec3(instance.offset.x, -instance.offset.y, 0) / frame.camera.pixelsPerUnit;
        const glm::dmat4 rotation = glm::rotate(glm::radians(instance.degrees), glm::dvec3(0, 1, 0));
        const auto& [view, shadowShift] = m_viewInstances.emplace_back(
            glm::translate(shift) * viewFromWorld * rotation, shadowStride * double(m_viewInstances.size()) - shift);
        instanceSignature += toBytes(view) + toBytes(shadowShift);
    }
    if (m_viewInstances.empty())
        m_viewInstances.emplace_back(viewFromWorld, glm::dvec3(0));
    if (frame.request.scene != m_scene) {
        m_scene = frame.request.scene;
        ++m_sceneVersion;
        m_copies.reset();
    }
    if (!frame.isEnabled("pixel_snapCopies"))
        m_copies.reset();
    else if (!m_copies)
        m_copies = findFreeStandingCopies(m_scene);
    if (m_copies && !m_copies->empty())
        instanceSignature += toBytes(frame.camera.pixelsPerUnit);
    if (!m_dirtyTracker.checkDirty(frame, toBytes(m_sceneVersion) + instanceSignature + computeSignature(frame)))
        return;

    frame.gpu.statistics.passes << "pose";
    std::set<const Model*> usedModels;
    for (const SceneObject& object : m_scene.objects)
        usedModels.insert(object.model.get());
    std::erase_if(m_models, [&](const auto& entry) { return !usedModels.contains(entry.first); });
    std::erase_if(m_skins, [&](const auto& entry) { return !m_scene.findObject(entry.first); });
    m_list.clear();
    m_pointLights.clear();
    m_edgeSegments.clear();
    m_snapCamera = frame.camera;
    m_snapCamera.pixelsPerUnit /= frame.request.sampleScale;
    const PosedScene posedScene(frame.request, frame.request.look.pixel.snap ? &m_snapCamera : nullptr);
    for (const auto& [object, pose, meshes] : posedScene.objects) {
        const TextureInput skin =
            object->skin.size().isEmpty() ? TextureInput() : m_skins[object->name].update(frame.gpu, object->skin);
        for (const PosedMesh& mesh : meshes)
            addPart(frame, *object, pose, mesh, skin);
    }
    if (frame.isEnabled("lights_enabled"))
        m_pointLights = posedScene.pointLights;
    for (LightInstance& pointLight : m_pointLights)
        pointLight.position = m_viewInstances[0].first * glm::dvec4(pointLight.position, 1);
    m_deformedMeshes.resize(m_list.size());

    int partNumber = 0;
    m_blocks.upload(frame.gpu, m_list, [&](const MeshPart& part) { return makeDrawUniforms(part, ++partNumber); });
    for (size_t i = 0; i < m_list.size(); ++i)
        m_list[i].blockOffset = m_blocks.getOffset(i);
}

glm::dvec3 MeshPartList::computeCopyOffset(const SceneObject& object, int node) const {
    for (const int index : {-1, node})
        if (m_copies && m_copies->contains({object.name, index}))
            return m_snapCamera.computeSnapOffset(m_copies->at({object.name, index}));
    return glm::dvec3(0);
}

void MeshPartList::addPart(FrameContext& frame, const SceneObject& object, const Pose& pose, const PosedMesh& posedMesh,
                           const TextureInput& skin) {
    const auto& [node, meshIndex, style, origin] = posedMesh;
    if (m_list.size() >= limits::sceneParts)
        throw Error(u"the scene's mesh count exceeds the maximum of %1"_s.arg(limits::sceneParts),
                    u"Merge some meshes"_s);
    const Mesh& mesh = object.model->meshes[meshIndex];
    GpuModel& model = m_models.try_emplace(object.model.get(), frame.gpu, object.model).first->second;
    const glm::dvec3 copyOffset = computeCopyOffset(object, node);
    MeshPart part{.model = &model,
                  .mesh = &mesh,
                  .gpuMesh = &model.getMesh(meshIndex),
                  .materialParams = &object.model->materials[mesh.material].params,
                  .vertexBuffer = model.getMesh(meshIndex).vertices.get(),
                  .posedVertices = mesh.vertices,
                  .mirrored = pose.isMirrored(node, mesh),
                  .style = style,
                  .objectName = object.name,
                  .nodeName = object.model->skeleton.nodes[node].name,
                  .materialName = object.model->materials[mesh.material].name,
                  .origin = origin + copyOffset,
                  .skin = skin};
    Aabb bounds = part.gpuMesh->bounds;
    if (mesh.isDeformable()) {
        m_deformedMeshes.resize(std::max(m_deformedMeshes.size(), m_list.size() + 1));
        auto& [vertices, buffer] = m_deformedMeshes[m_list.size()];
        vertices.resize(mesh.vertices.size());
        pose.deform(node, mesh, vertices);
        bounds = {};
        for (const Vertex& vertex : vertices)
            bounds.add(vertex.position);
        frame.gpu.uploadBuffer(buffer, QRhiBuffer::VertexBuffer, vertices);
        part.vertexBuffer = buffer.get();
        part.posedVertices = vertices;
    }
    for (const auto& [viewFromWorld, shadowShift] : m_viewInstances) {
        part.viewFromMesh = glm::translate(viewFromWorld, copyOffset) * glm::dmat4(pose.getMeshToWorld(node, mesh));
        part.shadowShift = shadowShift;
        part.bounds = {};
        part.corners = bounds.getCorners();
        for (glm::dvec3& corner : part.corners) {
            corner = part.viewFromMesh * glm::dvec4(corner, 1);
            part.bounds.add(corner);
        }

        // The silhouette of an alpha-tested material is defined by its texture, not by its mesh edges.
        const OutlineParams& outline = frame.categoryLooks[size_t(style.category)].outline;
        if (outline.geometry && style.hasLines && part.materialParams->alphaMode != AlphaMode::Cutout) {
            std::vector<glm::vec3> positions;
            positions.reserve(mesh.vertices.size());
            for (const Vertex& vertex : part.posedVertices)
                positions.emplace_back(part.viewFromMesh * glm::dvec4(vertex.position, 1));
            model.getEdges(meshIndex).addSegments(positions, frame.camera, outline.geometryAngle,
                                                  float(outline.geometryWidth), m_edgeSegments);
        }
        m_list.push_back(part);
    }
}

} // namespace cel
