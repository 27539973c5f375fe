#include "ui/export/BakeController.h"

#include "core/bake/RoomBaking.h"
#include "core/bake/SheetOutput.h"
#include "core/bake/SpriteBaking.h"
#include "core/bake/SpriteRebake.h"
#include "core/base/NameGeneration.h"
#include "core/evaluation/SceneEvaluation.h"
#include "render/renderer/OffscreenRenderer.h"
#include "ui/services/SavePath.h"
#include "ui/services/Workspaces.h"

namespace cel {

BakeContext makeAsyncBakeContext(AsyncRenderer& asyncRenderer, const CancellationCheck& cancelled,
                                 const std::function<void(double)>& onProgress) {
    const auto readBack = [&asyncRenderer](const RenderRequest& request, const ReadbackLayers& layers) {
        FrameReadback result;
        const auto renderFrame = [&](OffscreenRenderer& renderer) {
            result = renderer.readLayers(request, layers);
            return QImage();
        };
        if (const Result<QImage> rendered = asyncRenderer.render(renderFrame).result(); !rendered)
            throw Error(rendered.error());
        return result;
    };
    return {readBack, [=](double fraction) {
                if (cancelled())
                    throw CancellationError();
                onProgress(fraction);
            }};
}

BakeController::BakeController(Services& services, const SceneTree& tree, const ViewportModel& viewportModel,
                               SpriteEditor& spriteEditor, RoomEditor& roomEditor)
    : m_services(services), m_tree(tree), m_viewportModel(viewportModel), m_spriteEditor(spriteEditor),
      m_roomEditor(roomEditor) {
    connect(&services.store, &DocumentStore::changed, this, &BakeController::changed);
    connect(&tree, &SceneTree::selectionChanged, this, &BakeController::changed);
}

template <class Bake, class Callback>
void BakeController::enqueueBake(const QString& label, const Bake& bake, const Callback& onFinished) const {
    const auto task = [this, bake](const CancellationCheck& cancelled) {
        const auto onProgress = [this](double fraction) { m_services.jobQueue.reportProgress(fraction); };
        return bake(makeAsyncBakeContext(m_services.asyncRenderer, cancelled, onProgress));
    };
    m_services.jobQueue.enqueue(label, task, onFinished, JobQueue::Type::Bake);
}

const SceneObject* BakeController::object() const {
    const Scene& scene = document().scene;
    if (const SceneObject* selected = m_tree.selectedObject(); selected && selected->model)
        return scene.findObject(selected->name);
    const auto hasModel = [](const SceneObject& candidate) { return candidate.model != nullptr; };
    return std::ranges::any_of(scene.objects, hasModel) ? &findObjectToBake(scene) : nullptr;
}

QString BakeController::fileName() const {
    return settings().outputPath.isEmpty() ? sanitizeFileName(targetName()) + u".png"_s : settings().outputPath;
}

bool BakeController::skinApplied() const {
    const Sprite* sprite = findBakedSprite(document(), targetName());
    return sprite && sprite->model && sprite->model->appliedSkin;
}

std::optional<SheetBakeRequest> BakeController::makeRequest() const {
    const SceneObject* target = object();
    if (!target)
        return std::nullopt;
    SheetBakeRequest request = makeSheetBakeRequest(document(), *target);
    removeMissingClips(request);
    return request;
}

void BakeController::editSettings(const QString& label, const std::function<void(SheetSettings&)>& change) const {
    if (const std::optional<SheetBakeRequest> request = makeRequest())
        m_services.store.edit(label, [&](Document& document) {
            change(ensureSheetSettings(document, request->object.name) = request->settings);
        });
}

void BakeController::setSkinApplied(bool applied) const {
    m_services.store.edit(applied ? tr("Apply the skin") : tr("Remove the skin"), [&](Document& document) {
        if (Sprite* sprite = findBakedSprite(document, targetName()); sprite && sprite->model) {
            const int skin = sprite == m_spriteEditor.findSprite(document) ? m_spriteEditor.selection().skin : 0;
            sprite->model->appliedSkin = ItemReference(applied ? sprite->skins[skin].name : QString());
        }
    });
}

void BakeController::exportSheet(const QUrl& file) {
    m_services.notifications.runReportingErrors([&] {
        const QString path = resolveSavePath(file, u".png"_s);
        editSettings(tr("Export the sheet"), [&](SheetSettings& settings) { settings.outputPath = path; });
        const std::optional<SheetBakeRequest> request = makeRequest();
        if (!request)
            return;
        const auto bake = [path, original = *request](const BakeContext& context) {
            SheetBakeRequest workingCopy = original;
            loadPreviousBake(workingCopy, path);
            OutputSet output = makeSheetOutput(path, bakeSheet(workingCopy, path, context).files);
            output.explicitPath = path;
            return output;
        };
        enqueueBake(tr("Baking %1").arg(targetName()), bake,
                    [this](const OutputSet& output) { m_services.exportWriter.enqueueExport(std::vector{output}); });
    });
}

void BakeController::sendToSkin(bool newLayout) {
    std::optional<SheetBakeRequest> request = makeRequest();
    if (!request)
        return;
    if (newLayout)
        request = SheetBakeRequest{request->object, request->look, request->settings};
    const auto bake = [bakeRequest = *request](const BakeContext& context) { return bakeSprite(bakeRequest, context); };
    const auto onFinished = [this, newLayout, reference = ItemReference(request->object)](const Sprite& baked) {
        // The object may have been renamed during the bake.
        const SceneObject* bakedObject = reference.find(document().scene.objects);
        const QString name = bakedObject ? bakedObject->name : reference.name;
        emit m_services.store.workspaceRequested(workspaces::skins);
        m_services.store.edit(newLayout ? tr("New layout") : tr("Send to Skin"), [&](Document& document) {
            if (Sprite* sprite = findBakedSprite(document, name))
                return mergeRebakedSprite(*sprite, baked);
            const QString uniqueName = makeUniqueName(document.sprites, baked.name);
            document.sprites.emplace_back(baked).name = uniqueName;
        });
        const int index = int(findBakedSprite(document(), name) - document().sprites.data());
        if (index != m_spriteEditor.selection().sprite)
            m_spriteEditor.select(&SpriteEditor::SelectionIndices::sprite, index);
    };
    enqueueBake(tr("Baking %1").arg(targetName()), bake, onFinished);
}

void BakeController::sendToRoom() {
    const auto bake = [document = document(), request = m_viewportModel.documentRequest(),
                       size = m_viewportModel.renderedSize()](const BakeContext& context) {
        return bakeRoom(evaluateScene(document).scene, document.look(), makeRoomCamera(request), size, context);
    };
    enqueueBake(tr("Baking the room"), bake, [this](const Room& room) { m_roomEditor.add(room, tr("Send to Room")); });
}

void BakeController::rebakeAll() {
    const auto snapshot = std::make_shared<const Document>(document());
    const auto bake = [snapshot](const BakeContext& context) { return ProjectBakeResult(*snapshot, context); };
    enqueueBake(tr("Rebaking"), bake, [this](const ProjectBakeResult& baked) {
        m_services.store.edit(tr("Rebake"), [&](Document& document) { baked.applyTo(document); });
        m_services.notifications.showWarnings(baked.warnings);
        m_services.notifications.showWarnings(baked.conversionWarnings);
        if (!baked.outputs.empty())
            m_services.exportWriter.enqueueExport(baked.outputs);
        else if (document().gameExport.directory.isEmpty())
            m_services.notifications.showStatusMessage(tr("Rebaked. Nothing has been exported yet."));
        emit rebakeFinished();
    });
}

} // namespace cel
