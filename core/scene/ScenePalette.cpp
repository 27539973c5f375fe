#include "core/scene/ScenePalette.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/look/LookKey.h"

namespace cel {
namespace {

/// Base colours for the hues that a scene lacks. Painted skins and a game's other models need them.
constexpr std::array<std::pair<const char*, uint32_t>, 12> commonBaseColors{{{"red", 0xd64848},
                                                                             {"orange", 0xe58430},
                                                                             {"yellow", 0xf2cf4a},
                                                                             {"green", 0x5fa64c},
                                                                             {"teal", 0x35ada0},
                                                                             {"blue", 0x4a7ed6},
                                                                             {"violet", 0x8a58b8},
                                                                             {"pink", 0xe387b5},
                                                                             {"peach", 0xf2b48e},
                                                                             {"brown", 0x85563a},
                                                                             {"white", 0xe4e4ea},
                                                                             {"grey", 0x62606e}}};

std::vector<const Model*> listModels(const Scene& scene) {
    std::vector<const Model*> models;
    for (const SceneObject& object : scene.objects)
        if (object.model && !std::ranges::contains(models, object.model.get()))
            models.push_back(object.model.get());
    return models;
}

/// Appends the ramp of `base`, unless the palette is full or has a base colour within `tolerance`.
void appendMaterialRamp(PaletteParams& palette, const QString& name, Rgb base, float tolerance) {
    const Palette colors = generateMaterialRamp(base);
    if (hasColorWithin(listBaseColors(palette), base, tolerance) ||
        std::ssize(palette.colors) + std::ssize(colors) > limits::paletteColors)
        return;
    Ramp ramp{makeUniqueName(palette.ramps, name)};
    for (const Rgb color : colors) {
        const auto existing = std::ranges::find(palette.colors, color);
        ramp.colors.push_back(int(existing - palette.colors.begin()));
        if (existing == palette.colors.end())
            palette.colors.push_back(color);
    }
    palette.ramps.push_back(std::move(ramp));
}

void appendMaterialRamps(PaletteParams& palette, const Palette& flatColors) {
    for (const Rgb color : flatColors)
        appendMaterialRamp(palette, QString::number(palette.ramps.size() + 1), color, materialTolerance / 4);
}

bool followsScene(const PaletteParams& palette) {
    return palette.fromScene && palette.mode.is(PaletteMode::Material) && palette.matched.empty();
}

/// Whether the palette of `look` consists of generated ramps alone, and no override names one of them.
bool hasUneditedPalette(const Look& look) {
    const PaletteParams& palette = look.palette;
    PaletteParams regenerated{.mode = palette.mode, .colors = {}};
    for (const Rgb base : listBaseColors(palette))
        appendMaterialRamp(regenerated, {}, base, 0);
    return regenerated.colors == palette.colors &&
           std::ranges::equal(regenerated.ramps, palette.ramps, {}, &Ramp::colors, &Ramp::colors) &&
           std::ranges::none_of(look.overrides, [](const auto& entry) { return entry.first.endsWith(u".ramp"); });
}

void replaceWithScenePalette(Look& look, const Scene& scene) {
    PaletteParams& palette = look.palette;
    palette.colors.clear();
    palette.ramps.clear();
    Palette flatColors = listFlatColors(scene);
    flatColors.insert(flatColors.begin() + std::min<ptrdiff_t>(std::ssize(flatColors), 16),
                      {getParamValue<Rgb>(look, "backdrop.ground"), getParamValue<Rgb>(look, "backdrop.sky")});
    appendMaterialRamps(palette, flatColors);
    for (const auto& [name, color] : commonBaseColors)
        appendMaterialRamp(palette, QString::fromUtf8(name), Rgb::fromPacked(color), 1.6F * materialTolerance);
}

} // namespace

void deriveScenePalette(Look& look, const Scene& scene) {
    const PaletteParams& palette = look.palette;
    if (followsScene(palette) && palette.ramps.empty() && palette.colors == getDefaultPalette() &&
        !listModels(scene).empty())
        replaceWithScenePalette(look, scene);
}

void updateScenePalette(Look& look, const Scene& before, const Scene& after) {
    deriveScenePalette(look, after);
    if (!followsScene(look.palette) || look.palette.ramps.empty() ||
        std::ranges::equal(before.objects, after.objects, {}, &SceneObject::model, &SceneObject::model))
        return;
    const std::vector<const Model*> oldModels = listModels(before);
    Scene added = after;
    std::erase_if(added.objects, [&](const SceneObject& object) {
        return !object.model || std::ranges::contains(oldModels, object.model.get());
    });
    const bool keepsFile = std::ranges::any_of(after.objects, [&](const SceneObject& object) {
        return !object.light && std::ranges::contains(before.objects, object.file, &SceneObject::file);
    });
    if (!added.objects.empty() && !keepsFile && hasUneditedPalette(look))
        replaceWithScenePalette(look, after);
    else
        appendMaterialRamps(look.palette, listFlatColors(added));
}

Palette listFlatColors(const Scene& scene) {
    std::vector<std::pair<size_t, Rgb>> rankedColors;
    for (const Model* model : listModels(scene))
        for (size_t rank = 0; const Rgb color : model->flatColors)
            rankedColors.emplace_back(rank++, color);
    std::ranges::stable_sort(rankedColors, {}, &std::pair<size_t, Rgb>::first);
    Palette colors;
    for (const Rgb color : rankedColors | std::views::values)
        if (colors.size() < limits::paletteColors && !hasColorWithin(colors, color, materialTolerance / 4))
            colors.push_back(color);
    return colors;
}

Palette listBaseColors(const PaletteParams& palette) {
    Palette colors;
    const Palette& entries = palette.getQuantizationPalette();
    if (palette.mode.is(PaletteMode::Material))
        for (const Ramp& ramp : palette.listEffectiveRamps())
            colors.push_back(entries[ramp.colors[getBasePosition(int(ramp.colors.size()))]]);
    return colors;
}

} // namespace cel
