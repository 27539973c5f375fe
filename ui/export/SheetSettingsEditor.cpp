#include "ui/export/SheetSettingsEditor.h"

#include "core/base/Limits.h"

namespace cel {

SheetSettingsEditor::SheetSettingsEditor(BakeController& bakeController, AsyncRenderer& asyncRenderer)
    : m_bakeController(bakeController), m_preview(bakeController, asyncRenderer) {
    for (const auto buildForm : {&SheetSettingsEditor::buildFramesForm, &SheetSettingsEditor::buildOutputsForm,
                                 &SheetSettingsEditor::buildLayoutForm})
        m_forms << new FormModel(std::bind_front(buildForm, this), this);
    connect(&m_preview, &SheetPreview::changed, this, &SheetSettingsEditor::syncWithDocument);
}

void SheetSettingsEditor::syncWithDocument() {
    const std::optional<SheetBakeRequest> request = m_bakeController.makeRequest();
    const QStringList clips = request ? request->object.model->listClipNames() : QStringList();
    if (std::exchange(m_clips, clips) != clips)
        emit clipsChanged();
    m_selectedClips = request && !request->settings.clips.isEmpty() ? request->settings.clips : clips;
    m_oneShotClips = request ? request->settings.oneShotClips : QStringList();
    emit changed();
    std::ranges::for_each(m_forms, &FormModel::refresh);
}

void SheetSettingsEditor::selectClips(const QStringList& clips) const {
    QStringList ordered = m_clips;
    ordered.removeIf([&](const QString& clip) { return !clips.contains(clip); });
    m_bakeController.editSettings(tr("Clips of the sheet"), [&](SheetSettings& settings) {
        settings.clips = ordered == m_clips ? QStringList() : ordered;
    });
}

void SheetSettingsEditor::setLoops(const QString& clip, bool loops) const {
    m_bakeController.editSettings(tr("Loop"), [&](SheetSettings& settings) {
        settings.oneShotClips.removeAll(clip);
        if (!loops)
            settings.oneShotClips << clip;
    });
}

FormModel::Setter SheetSettingsEditor::makeSetter(const QString& label,
                                                  const std::function<void(SheetSettings&, int)>& change) const {
    return [=, this](int value) {
        m_bakeController.editSettings(label, [&](SheetSettings& settings) { change(settings, value); });
    };
}

void SheetSettingsEditor::buildFramesForm(FormModel& form) const {
    const SheetSettings current = m_bakeController.settings();
    const FormModel::Range sideRange{16, 256, 4, maxCellSide, tr(" px")};
    form.setTitle(tr("Frames"));
    form.addInteger(
        {u"sheet.directions"_s, tr("Directions"), tr("The first faces the camera, and the next turn to the right")},
        current.directionCount, {1, 16, 1, maxDirections},
        makeSetter(tr("Directions"), [](SheetSettings& edited, int value) { edited.directionCount = value; }));
    form.addInteger({u"sheet.fps"_s, tr("Frame rate"), tr("Frames per second")}, current.fps,
                    {1, 30, 1, maxSheetFps, tr(" fps")},
                    makeSetter(tr("Frame rate"), [](SheetSettings& edited, int value) { edited.fps = value; }));
    form.addInteger({u"sheet.width"_s, tr("Cell width"), tr("It grows if a fixed scale needs more")},
                    current.cellSize.width(), sideRange,
                    makeSetter(tr("Cell"), [](SheetSettings& edited, int value) { edited.cellSize.setWidth(value); }));
    form.addInteger({u"sheet.height"_s, tr("Cell height"), tr("It grows if a fixed scale needs more")},
                    current.cellSize.height(), sideRange,
                    makeSetter(tr("Cell"), [](SheetSettings& edited, int value) { edited.cellSize.setHeight(value); }));
    const double previewScale = m_preview.pixelsPerUnit() > 0 ? m_preview.pixelsPerUnit() : 1;
    form.addChoice({u"sheet.scale"_s, tr("Scale"), tr("Give several characters one fixed scale, so that they match")},
                   {m_bakeController.hasSprite() ? tr("Match its sprite") : tr("Fill the cell"), tr("Fixed")},
                   int(current.pixelsPerUnit > 0),
                   makeSetter(tr("Scale"), [previewScale](SheetSettings& edited, int fixed) {
                       edited.pixelsPerUnit = fixed * previewScale;
                   }));
    if (current.pixelsPerUnit > 0)
        form.addDecimal({u"sheet.pixelsPerUnit"_s, tr("Pixels per unit"), tr("A unit is a metre in most models")},
                        current.pixelsPerUnit, {1, 128, 0, 100000}, [this](double value) {
                            if (value > 0)
                                m_bakeController.editSettings(
                                    tr("Scale"), [&](SheetSettings& edited) { edited.pixelsPerUnit = value; });
                        });
    QList<int> sampleCounts{0, 1, 2, 4, 8};
    if (!sampleCounts.contains(current.samplesPerSide))
        sampleCounts << current.samplesPerSide;
    QStringList sampleLabels;
    for (const int count : sampleCounts)
        sampleLabels << (count == 0   ? tr("Automatic")
                         : count == 1 ? tr("1, as in real time")
                                      : tr("%1 × %1").arg(count));
    form.addChoice(
        {u"sheet.samples"_s, tr("Samples"), tr("More samples per pixel keep thin parts and steady the frames")},
        sampleLabels, int(sampleCounts.indexOf(current.samplesPerSide)),
        makeSetter(tr("Samples"),
                   [sampleCounts](SheetSettings& s, int index) { s.samplesPerSide = sampleCounts[index]; }));
    form.addSwitch({u"sheet.inPlace"_s, tr("Hold in place"), tr("Removes the root motion from clips")}, current.inPlace,
                   makeSetter(tr("Hold in place"), [](SheetSettings& edited, bool on) { edited.inPlace = on; }));
    form.addSwitch(
        {u"sheet.cleanUp"_s, tr("Clean up"), tr("Removes stray single pixels, and those that flicker between frames")},
        current.removesArtifacts,
        makeSetter(tr("Clean up"), [](SheetSettings& edited, bool on) { edited.removesArtifacts = on; }));
}

void SheetSettingsEditor::buildOutputsForm(FormModel& form) const {
    SheetSettings current = m_bakeController.settings();
    const auto addToggle = [&](const FormModel::Label& label, bool& (*field)(SheetSettings&)) {
        form.addSwitch(label, field(current),
                       makeSetter(label.text, [field](SheetSettings& edited, bool on) { field(edited) = on; }));
    };
    form.setTitle(tr("Also export"));
    addToggle({u"sheet.normals"_s, tr("Normals"), tr("In view space: red is right, green up and blue toward you")},
              [](SheetSettings& edited) -> bool& { return edited.normals; });
    addToggle({u"sheet.depths"_s, tr("Depth"), tr("Grey: 128 is at the feet, and larger is farther")},
              [](SheetSettings& edited) -> bool& { return edited.depths; });
    addToggle({u"sheet.lookup"_s, tr("Lookup and skin"), tr("For a game that repaints the character")},
              [](SheetSettings& edited) -> bool& { return edited.lookup; });
    addToggle({u"sheet.frames"_s, tr("Frame files"), tr("Each frame as a PNG")},
              [](SheetSettings& edited) -> bool& { return edited.layout.looseFrames; });
    addToggle({u"sheet.gif"_s, tr("GIFs"), tr("One for each clip and direction")},
              [](SheetSettings& edited) -> bool& { return edited.layout.gif; });
    addToggle({u"sheet.aseprite"_s, tr("Aseprite file"), tr("With tags, for touching up")},
              [](SheetSettings& edited) -> bool& { return edited.layout.aseprite; });
}

void SheetSettingsEditor::buildLayoutForm(FormModel& form) const {
    const SheetLayout current = m_bakeController.settings().layout;
    const auto addNumber = [&](const FormModel::Label& label, int SheetLayout::* field, const FormModel::Range& range) {
        const auto setField = [field](SheetSettings& edited, int value) { edited.layout.*field = value; };
        form.addInteger(label, current.*field, range, makeSetter(label.text, setField));
    };
    form.setTitle(tr("Layout"));
    addNumber({u"sheet.padding"_s, tr("Padding"), tr("Transparent pixels between frames")}, &SheetLayout::padding,
              {0, 8, 0, maxSheetSpacing, tr(" px")});
    addNumber({u"sheet.extrusion"_s, tr("Extrusion"), tr("Repeats each frame's edge pixels, to prevent bleeding")},
              &SheetLayout::extrusion, {0, 8, 0, maxSheetSpacing, tr(" px")});
    addNumber({u"sheet.columns"_s, tr("Columns"), tr("Frames per row. 0 is automatic")}, &SheetLayout::columns,
              {0, 32, 0, limits::imageSide});
    addNumber({u"sheet.page"_s, tr("Max page size"), tr("What does not fit goes on further pages")},
              &SheetLayout::pageSide, {256, 8192, 16, limits::imageSide, tr(" px")});
    form.addSwitch({u"sheet.trim"_s, tr("Trim"), tr("Trims each frame's transparent border")}, current.trim,
                   makeSetter(tr("Trim"), [](SheetSettings& edited, bool on) { edited.layout.trim = on; }));
}

} // namespace cel
