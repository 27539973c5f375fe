#include "ui/look/palette/RampEditor.h"

#include "core/analysis/PaletteCoverage.h"
#include "core/look/LookEdits.h"

namespace cel {
namespace {

LookKey getRampKey(const QString& material) {
    return LookKey(u"materials.%1.ramp"_s.arg(material));
}

} // namespace

RampEditor::RampEditor(const DocumentStore& store, const InspectorScope& scope, PaletteEditor& paletteEditor,
                       ReadbackQueue& readbackQueue, const ViewportModel& viewportModel)
    : m_scope(scope), m_paletteEditor(paletteEditor), m_viewportModel(viewportModel),
      m_poller(readbackQueue, viewportModel, {ReadbackLayer::Parts, ReadbackLayer::Albedo},
               [this](const FrameReadback& readback) {
                   m_automaticRamps = findAutomaticRamps(readback);
                   refresh();
               }) {
    connect(&scope, &InspectorScope::changed, this, &RampEditor::refresh);
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.scene)
            refresh();
    });
    connect(&paletteEditor, &PaletteEditor::selectionChanged, this, &RampEditor::draftChanged);
}

void RampEditor::refresh() {
    const Look& look = m_scope.look();
    const bool rampModeActive = look.palette.usesRamps();
    m_poller.setActive(rampModeActive && m_scope.tab() == InspectorScope::Tab::Colors);
    if (!rampModeActive && m_scope.tab() != InspectorScope::Tab::Selection)
        return;
    if (std::exchange(m_cachedPalette, look.palette) != look.palette)
        m_activeRamps = look.palette.listEffectiveRamps();
    QList<RampRow> ramps;
    for (const Ramp& ramp : m_activeRamps) {
        RampRow& row = ramps.emplace_back(RampRow{.name = ramp.name});
        for (const int index : ramp.colors) {
            row.colors << toQColor(look.palette.colors[index % look.palette.colors.size()]);
            row.value += (row.value.isEmpty() ? u"%1"_s : u" %1"_s).arg(index);
        }
    }
    QMap<QString, RampRow> materials;
    for (const SceneObject& object : m_viewportModel.documentRequest().scene.objects) {
        for (const Mesh& mesh : object.model ? std::span(object.model->meshes) : std::span<const Mesh>()) {
            const QString& name = object.model->materials[mesh.material].name;
            if (materials.contains(name))
                continue;
            const auto assigned = std::ranges::find(ramps, asText(getRampKey(name).read(look)), &RampRow::name);
            const RampRow nearest = ramps.value(m_automaticRamps.contains(name) ? m_automaticRamps.at(name) : -1);
            materials[name] = assigned == ramps.end() ? RampRow{name, nearest.colors, {}}
                                                      : RampRow{name, assigned->colors, assigned->name};
        }
    }
    if (ramps == m_ramps && materials.values() == m_materials)
        return;
    m_ramps = ramps;
    m_materials = materials.values();
    emit changed();
}

QStringList RampEditor::names() const {
    return m_ramps | std::views::transform(&RampRow::name) | std::ranges::to<QStringList>();
}

Palette RampEditor::generateDraft() const {
    return generateRamp(toRgb(m_paletteEditor.color()),
                        {std::clamp(m_draftCount, 2, 16), m_draftHueShift, m_draftLightnessRange});
}

void RampEditor::addDraft() {
    Palette colors = generateDraft();
    std::erase(colors, toRgb(m_paletteEditor.color()));
    const int baseIndex = m_paletteEditor.currentIndex();
    m_paletteEditor.addColors(tr("Add a ramp"), colors, [&](PaletteParams& palette, int firstIndex) {
        // Moves the base colour between its darker and its lighter shades.
        const int darkerCount = int(std::ranges::count_if(
            colors, [&](Rgb color) { return oklab::fromRgb(color).x < oklab::fromRgb(palette.colors[baseIndex]).x; }));
        auto order = std::views::iota(0, int(palette.colors.size())) | std::ranges::to<std::vector>();
        std::rotate(order.begin() + baseIndex, order.begin() + baseIndex + 1, order.begin() + firstIndex + darkerCount);
        reorderPalette(palette, order);
        const auto indices = std::views::iota(firstIndex - 1, firstIndex + int(colors.size()));
        if (!palette.ramps.empty())
            addRamp(palette, std::ranges::to<std::vector>(indices));
    });
}

void RampEditor::editLook(const QString& label, const std::function<void(Look&)>& modify) {
    m_validationError = m_scope.tryEditLook(label, modify);
    emit changed();
}

void RampEditor::addRampFromSelection() {
    const QList<int> selection = m_paletteEditor.selection();
    editLook(tr("Add a ramp"), [&](Look& look) { addRamp(look.palette, {selection.begin(), selection.end()}); });
}

void RampEditor::setRampFromText(const QString& ramp, const QString& text) {
    static const QRegularExpression separator(uR"([\s,]+)"_s);
    editLook(tr("Ramp"), [&](Look& look) {
        std::vector<int> indices;
        for (const QString& token : text.split(separator, Qt::SkipEmptyParts)) {
            bool isInteger = false;
            const int index = token.toInt(&isInteger);
            indices.push_back(asInteger(isInteger ? Json(index) : Json(token), 0, m_paletteEditor.count() - 1));
        }
        look.palette.ramps = m_activeRamps;
        for (Ramp& candidate : look.palette.ramps)
            if (candidate.name == ramp)
                candidate.colors = indices;
        std::erase_if(look.palette.ramps, [](const Ramp& candidate) { return candidate.colors.empty(); });
        const Param& param = requireParam(u"palette.ramps"_s);
        writeParam(look, param, readParam(look, param)); // Validates the ramps against their limits.
    });
}

void RampEditor::selectRampColors(int rampIndex) {
    Qt::KeyboardModifiers modifiers;
    for (const int index : std::ranges::to<std::set>(m_activeRamps.at(rampIndex).colors))
        m_paletteEditor.select(index, std::exchange(modifiers, Qt::ControlModifier));
}

void RampEditor::assignToKey(const LookKey& key, const QString& ramp) {
    if (ramp.isEmpty())
        return m_scope.resetValue(tr("Ramp"), key);
    editLook(tr("Ramp"), [&](Look& look) {
        look.palette.ramps = m_activeRamps; // Stores derived ramps, so that the name keeps identifying the same ramp.
        m_scope.writeValue(look, key, ramp);
    });
}

void RampEditor::assignToMaterial(const QString& material, const QString& ramp) {
    assignToKey(getRampKey(material), ramp);
}

void RampEditor::assignToSelection(const QString& ramp) {
    if (const std::optional<LookKey> key = m_scope.findKey(*getRampKey(u"any"_s).param))
        assignToKey(*key, ramp);
}

} // namespace cel
