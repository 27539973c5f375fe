#include "core/bake/ShadeTable.h"

#include "core/look/LookKey.h"

namespace cel {

ShadeTable::ShadeTable(const Look& look) : m_look(resolveCategoryLook(look, ObjectCategory::Character)) {}

uint8_t ShadeTable::findShadeIndex(Rgba light, Rgb rendered, bool onSurface) {
    const bool usesRamps = m_look.palette.usesRamps();
    const OutlineParams& outline = m_look.outline;
    const auto getStepShade = [&](double steps) {
        return getShadeIndex(ShadeType::Steps, {uint8_t(128 + std::lround(steps)), 0, 0});
    };
    if (light.a == 0 && onSurface && !m_look.palette.mode.is(PaletteMode::Material) &&
        outline.ink.rule == int(InkRule::Darken)) { // Adapts to a repainted skin.
        const glm::dvec3 lightColor = outline.linesOnly ? glm::dvec3(1) : light.rgb().toNormalized();
        return usesRamps ? getStepShade(m_look.palette.rampSteps + 2 * outline.darkness)
                         : getShadeIndex(ShadeType::Multiply, Rgb::fromNormalized(lightColor * (1 - outline.darkness)));
    }
    if (light.a == 0 || !onSurface || outline.linesOnly)
        return getShadeIndex(ShadeType::Ink, rendered);
    return usesRamps && light.a != UINT8_MAX ? getStepShade(light.a - 128)
                                             : getShadeIndex(ShadeType::Multiply, light.rgb());
}

uint8_t ShadeTable::getShadeIndex(ShadeType type, Rgb value) {
    if (value == (type == ShadeType::Steps ? Rgb{128, 0, 0} : Rgb{255, 255, 255}) && type != ShadeType::Ink)
        return 0;
    const auto [entry, isNew] = m_indices.try_emplace(uint32_t(type) << 24 | value.toPacked());
    if (!isNew)
        return entry->second;
    const auto getDistance = [&](const std::pair<ShadeType, Rgb>& shade) {
        return glm::distance(shade.second.toNormalized(), value.toNormalized()) * 255 +
               (shade.first == type ? 0 : 1000);
    };
    const auto nearest = std::ranges::min_element(m_shades, {}, getDistance);
    // Smooth lighting has more than 255 shades, so the merge tolerance grows as the table fills.
    const double tolerance = type == ShadeType::Steps ? 0 : std::max(double(m_shades.size()) - 16, 0.0) / 16;
    if (m_shades.size() == UINT8_MAX || (nearest != m_shades.end() && getDistance(*nearest) <= tolerance))
        return entry->second = uint8_t(nearest - m_shades.begin() + 1);
    m_shades.emplace_back(type, value);
    return entry->second = uint8_t(m_shades.size());
}

Json ShadeTable::toMetaJson() const {
    Json meta{{"shades", Json::array()}};
    for (const auto& [type, value] : m_shades)
        meta["shades"].push_back(type == ShadeType::Steps
                                     ? Json{{"steps", 128 - value.r}}
                                     : Json{{type == ShadeType::Ink ? "ink" : "multiply", value.toHex()}});
    const PaletteParams& palette = m_look.palette;
    for (Ramp& ramp : palette.usesRamps() ? palette.listEffectiveRamps() : Ramps()) {
        // A skin's colour takes the first ramp that has it, which must be the ramp whose base it is.
        if (palette.mode.is(PaletteMode::Material) && !palette.fromScene && ramp.colors.size() > 1)
            ramp.colors.pop_back();
        meta["ramps"].push_back(ramp.colors);
    }
    if (!palette.mode.is(PaletteMode::Off))
        for (const Rgb color : palette.colors)
            meta["palette"].push_back(color.toHex());
    return meta;
}

} // namespace cel
