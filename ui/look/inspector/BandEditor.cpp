#include "ui/look/inspector/BandEditor.h"

#include "ui/common/ValueConversion.h"

namespace cel {

BandEditor::BandEditor(const InspectorScope& scope) : m_scope(scope) {
    connect(&scope, &InspectorScope::changed, this, &BandEditor::refresh);
    refresh();
}

void BandEditor::refresh() {
    m_key = m_scope.findKey(*m_key.param).value_or(m_key);
    m_look = m_scope.look();
    applyOverrides(m_look, m_scope.look(), m_key.owner);
    emit changed();
}

QList<double> BandEditor::edges() const {
    QList<double> levels;
    for (const CelBand& band : bands())
        levels << (levels.isEmpty() ? 0 : band.from);
    return levels << 1;
}

QList<QColor> BandEditor::colors() const {
    return toQColors(bands() | std::views::transform(&CelBand::color) | std::ranges::to<Palette>());
}

QList<QColor> BandEditor::litColors() const {
    const LightParams& light = m_look.light;
    QList<QColor> result;
    for (const CelBand& band : bands())
        result << toQColor(Rgb::fromNormalized(
            glm::mix(light.ambient.toNormalized(), light.sun.toNormalized(), band.color.toNormalized())));
    return result;
}

void BandEditor::editBands(const QString& label, int band, const std::function<void(CelBands&)>& modify) {
    if (band < 0 || band >= count())
        return;
    Look editedLook = m_look;
    modify(editedLook.cel.bands);
    m_scope.editLook(label, [&](Look& look) { m_key.write(look, readParam(editedLook, *m_key.param)); });
}

void BandEditor::moveEdge(int band, double level) {
    editBands(tr("Band edge"), band > 0 ? band : -1, [&](CelBands& edited) {
        edited[band].from = std::clamp(std::round(level * 100) / 100, edited[band - 1].from, edges()[band + 1]);
    });
}

void BandEditor::setColor(int band, const QColor& color) {
    editBands(tr("Band colour"), band, [&](CelBands& edited) { edited[band].color = toRgb(color); });
}

void BandEditor::splitBand(int band) {
    editBands(tr("Add band"), canSplit() ? band : -1, [&](CelBands& edited) {
        const double midpoint = std::clamp(std::round((edges()[band] + edges()[band + 1]) * 50) / 100,
                                           edited[band].from, edges()[band + 1]);
        const Rgb color = edited[band].color;
        const auto averageWith = [&](Rgb neighbor) {
            return Rgb::fromNormalized((color.toNormalized() + neighbor.toNormalized()) / 2.0);
        };
        // The lightest band's colour stays in its upper half; any other band's colour stays in its lower half.
        const bool isLastBand = band + 1 == count();
        if (isLastBand)
            edited[band].color = averageWith(band > 0 ? edited[band - 1].color : Rgb());
        edited.insert(edited.begin() + band + 1, {midpoint, isLastBand ? color : averageWith(edited[band + 1].color)});
    });
}

void BandEditor::removeBand(int band) {
    editBands(tr("Remove band"), count() > 1 ? band : -1, [&](CelBands& edited) {
        edited.erase(edited.begin() + band);
        edited[0].from = 0;
    });
}

} // namespace cel
