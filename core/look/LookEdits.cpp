#include "core/look/LookEdits.h"

#include "core/base/Limits.h"
#include "core/look/LookKey.h"

#include <ranges>

namespace cel {
namespace {

/// Returns the index in `after` of the entry `index` of `before`: by its colour, or else as a new colour at the same
/// distance from a preceding entry. Returns -1 if the entry was removed.
int findIndexAfterEdit(int index, const Palette& before, const Palette& after) {
    if (index >= std::ssize(before))
        return -1;
    if (index < std::ssize(after) && after[index] == before[index])
        return index;
    for (int distance = 0; distance <= index; ++distance) {
        if (const auto match = std::ranges::find(after, before[index - distance]); match != after.end()) {
            if (distance == 0)
                return int(match - after.begin());
            index = int(match - after.begin()) + distance;
            break;
        }
    }
    return index < std::ssize(after) && !std::ranges::contains(before, after[index]) ? index : -1;
}

} // namespace

void replacePalette(Look& look, Palette colors) {
    if (colors.size() != look.palette.colors.size() || look.palette.fromScene)
        look.palette.ramps.clear();
    look.palette.fromScene = false;
    look.palette.matched.clear();
    look.palette.colors = std::move(colors);
}

void activatePalette(Look& look, const Palette& colors) {
    if (look.palette.matched.empty())
        replacePalette(look, colors);
    else
        look.palette.colors = colors;
    if (look.palette.mode.is(PaletteMode::Off))
        look.palette.mode = PaletteMode::Nearest;
}

void applyEditedPalette(Look& look, Palette colors) {
    const Palette& before = look.palette.colors;
    if (look.palette.matched.empty())
        remapRampIndices(look.palette.ramps, [&](int index) { return findIndexAfterEdit(index, before, colors); });
    look.palette.colors = std::move(colors);
}

void reorderPalette(PaletteParams& palette, const std::vector<int>& order) {
    const PaletteParams before = palette;
    palette.colors.clear();
    palette.matched.clear();
    for (const int index : order) {
        palette.colors.push_back(before.colors[index]);
        if (!before.matched.empty())
            palette.matched.push_back((index < std::ssize(before.matched) ? before.matched : before.colors)[index]);
    }
    remapRampIndices(palette.ramps, [&](int oldIndex) {
        const auto match = std::ranges::find(order, oldIndex);
        return match == order.end() ? -1 : int(match - order.begin());
    });
}

void insertColors(PaletteParams& palette, int insertIndex, const Palette& colors) {
    const auto count = std::ssize(palette.colors);
    if (count + std::ssize(colors) > limits::paletteColors)
        throw Error(u"a palette holds at most %1 colours"_s.arg(limits::paletteColors), u"Remove some first"_s);
    if (std::ssize(palette.matched) > count)
        palette.matched.resize(count);
    palette.colors.insert(palette.colors.end(), colors.begin(), colors.end());
    auto order = std::views::iota(0, int(palette.colors.size())) | std::ranges::to<std::vector>();
    std::rotate(order.begin() + insertIndex, order.begin() + count, order.end());
    reorderPalette(palette, order);
}

void addRamp(PaletteParams& palette, std::vector<int> entries) {
    palette.ramps = palette.listEffectiveRamps();
    if (palette.ramps.size() >= limits::paletteColors)
        throw Error(u"a palette has at most %1 ramps"_s.arg(limits::paletteColors), u"Remove some first"_s);
    std::ranges::stable_sort(entries, {}, [&](int index) { return oklab::fromRgb(palette.colors[index]).x; });
    size_t number = palette.ramps.size() + 1;
    while (std::ranges::contains(palette.ramps, QString::number(number), &Ramp::name))
        ++number;
    palette.ramps.push_back({QString::number(number), std::move(entries)});
}

Look substituteLook(Look newLook, const Look& current) {
    newLook.camera = current.camera;
    newLook.camera.pixelsPerUnit *= double(current.pixel.scale) / newLook.pixel.scale;
    newLook.states = current.states;
    newLook.maskPaint = current.maskPaint;
    newLook.light.azimuth = current.light.azimuth;
    newLook.light.elevation = current.light.elevation;
    for (const auto& [key, value] : current.overrides)
        if (isPartOwner(key))
            newLook.overrides.insert({key, value});
    return newLook;
}

void copyObjectOverrides(Look& look, const QString& from, const QString& to, bool keepSource) {
    const auto copyValue = [&](auto& values, const auto& oldKey, const auto& newKey) {
        if (!values.contains(oldKey))
            return;
        if (!to.isEmpty())
            values[newKey] = Json(values.at(oldKey));
        if (!keepSource)
            values.erase(oldKey);
    };
    for (const Param& param : getPartEffect().params) {
        const QString oldKey = LookKey(u"objects."_s + from, param).toString();
        const QString newKey = LookKey(u"objects."_s + to, param).toString();
        copyValue(look.overrides, oldKey, newKey);
        for (LookState& state : look.states)
            for (Json* values : {&state.targetValues, &state.startValues})
                copyValue(*values, oldKey.toStdString(), newKey.toStdString());
    }
}

} // namespace cel
