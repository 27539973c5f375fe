#include "render/passes/PartTable.h"
#include "tests/support/Conformance.h"
#include "tests/support/NullDevice.h"
#include "tests/support/Test.h"

namespace cel::test {
namespace {

/// Returns a look that enables the part table, with random overrides of the objects "0" to "2" and the material
/// "Paint".
Look generatePartLook(ConformanceVectors& vectors) {
    Look look;
    const Json values = makeJson(
        "{'camera.pixelsPerUnit': 16, 'pixel.snap': true, 'dither.anchor': 'object', 'outline.object.enabled': true, "
        "'palette.mode': 'ramp', 'palette.colors': ['#000000', '#ffffff'], 'palette.ramps': {'a': [0, 1], 'b': [1]}}");
    for (const auto& entry : values.items())
        LookKey(QString::fromStdString(entry.key())).write(look, entry.value());
    look.camera.pitch = vectors.generateNumber(0, 60);
    look.camera.yaw = vectors.generateNumber(-180, 180);
    const Json options = makeJson("{'kind': ['character', 'background'], 'shade': ['ambient', '#102030', '#fffefd'], "
                                  "'ramp': ['a', 'b', 'unknown'], 'dither': [0, 0.5], 'lines': ['auto', 'on', 'off'], "
                                  "'group': ['first', 'second']}");
    for (const std::string owner : {"objects.0.", "objects.1.", "objects.2.", "materials.Paint."})
        for (const auto& entry : options.items())
            if (vectors.generateInteger(0, 2) == 0)
                LookKey(QString::fromStdString(owner + entry.key())).write(look, vectors.generateChoice(entry.value()));
    return look;
}

} // namespace

void addPartTableVectors(ConformanceVectors& vectors) {
    const auto toJson = [](glm::dvec3 vector) { return Json{vector.x, vector.y, vector.z}; };
    const glm::vec3 motion(1.3, 0, 0.7);
    GltfBuilder gltf;
    const int node = gltf.addMesh(makeBox({0, 0, 0}, {1, 1, 1}), makeMaterial("#ffffff", {{"name", "Paint"}}));
    gltf.addChannel(node, "translation", "LINEAR", {0, 1}, {0, 0, 0, motion.x, motion.y, motion.z});
    const std::shared_ptr<const Model> model = gltf.loadAsModel();

    NullDevice device;
    PaletteUploader palette;
    for (int i = 0; i < 20; ++i) {
        RenderRequest request{
            .look = generatePartLook(vectors), .size = {64, 64}, .time = vectors.generateNumber(0, 0.9)};
        Json input{{"look", vectors.addLookFile(request.look)}};
        Scene scene;
        for (int index = 0; index < 3; ++index) {
            const glm::dvec3 start{vectors.generateNumber(-3, 3), vectors.generateNumber(0, 1),
                                   vectors.generateNumber(-3, 3)};
            const bool moves = index > 0;
            scene.objects.push_back({.name = QString::number(index),
                                     .model = model,
                                     .position = start,
                                     .clip = moves ? u"Move"_s : QString()});
            const glm::dvec3 displacement = glm::dvec3(motion) * (moves ? request.time : 0);
            input["objects"].push_back(
                {{"name", QString::number(index)},
                 {"position", toJson(start + displacement)},
                 {"displacement", toJson(displacement)},
                 {"isCharacter",
                  PartStyleResolver(Look(), scene).getCategory(scene.objects.back()) == ObjectCategory::Character}});
        }
        request.setScene(scene);
        FrameContext frame(device.gpu, request);
        MeshPartList parts;
        PartTable table;
        palette.run(frame);
        parts.update(frame, glm::dvec3(0));
        table.run(frame, parts, palette);

        input["anchor"] = toJson(frame.camera.anchor);
        Json expected;
        for (size_t index = 0; index < parts.list().size(); ++index) {
            const glm::vec4 style = table.texels()[2 * index + 2];
            const glm::vec4 origin = table.texels()[2 * index + 3];
            const PartStyle& resolved = parts.list()[index].style;
            expected.push_back({{"style", {style.x, style.y, style.z, style.w}},
                                {"origin", {origin.x, origin.y}},
                                {"isCharacter", resolved.category == ObjectCategory::Character},
                                {"hasLines", resolved.hasLines}});
        }
        vectors.addVector("partTable", input, expected);
    }
}

} // namespace cel::test
