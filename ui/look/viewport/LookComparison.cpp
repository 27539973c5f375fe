#include "ui/look/viewport/LookComparison.h"

#include "core/look/LookEdits.h"
#include "core/scene/ScenePalette.h"

namespace cel {

LookComparison::LookComparison(const DocumentStore& store, const ViewportModel& viewportModel)
    : m_store(store), m_viewportModel(viewportModel) {
    for (const QString& name : listBuiltInLookNames())
        m_builtInLooks.push_back(loadBuiltInLook(name));
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.looks)
            syncWithDocument();
    });
    connect(&store, &DocumentStore::undoStackChanged, this, &LookComparison::changed);
    syncWithDocument();
}

void LookComparison::syncWithDocument() {
    QStringList labels{tr("No effects"), tr("Before the last change")};
    for (const Look& look : m_builtInLooks)
        labels << tr("Built in: %1").arg(look.name);
    if (const std::vector<Look>& projectLooks = m_store.document().looks; projectLooks.size() > 1)
        for (const Look& look : projectLooks)
            labels << tr("Project: %1").arg(look.name);
    if (std::exchange(m_choices, labels) == labels)
        return;
    m_choiceIndex = m_choiceIndex < labels.size() ? m_choiceIndex : 0;
    emit choicesChanged();
    emit changed();
}

Look LookComparison::getSelectedLook() const {
    const Look& activeLook = m_store.look();
    if (m_choiceIndex == 1)
        return m_store.getPreviousDocument().look();
    if (m_choiceIndex >= 2 + std::ssize(m_builtInLooks))
        return m_store.document().looks[m_choiceIndex - 2 - m_builtInLooks.size()];
    Look result = substituteLook(m_choiceIndex == 0 ? m_plainLook : m_builtInLooks[m_choiceIndex - 2], activeLook);
    deriveScenePalette(result, m_store.document().scene);
    if (m_choiceIndex == 0)
        result.backdrop = activeLook.backdrop;
    return result;
}

RenderRequest LookComparison::makeRenderRequest() const {
    RenderRequest request = m_viewportModel.renderRequest();
    const Camera& camera = m_viewportModel.camera();
    const CameraParams cameraParams = request.look.camera;
    request.look = getSelectedLook();
    request.look.camera = cameraParams;
    request.displayOptions.highlightedColor.reset();
    if (request.displayOptions.scale > 0) // The rendered size is fixed.
        request.look.pixel.scale = camera.scale;
    request.look.camera.pixelsPerUnit =
        camera.pixelsPerUnit / request.cameraOverride.zoom * camera.scale / request.look.pixel.scale;
    return request;
}

} // namespace cel
