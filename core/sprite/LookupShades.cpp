#include "core/sprite/LookupShades.h"

#include "core/base/Limits.h"
#include "core/look/Param.h"

namespace cel {
namespace {

int computeSquaredDistance(Rgb a, Rgb b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

/// Returns the index of the entry of `palette` that is nearest to `color`. A tie resolves to the lower index.
int findNearestIndex(const Palette& palette, Rgb color) {
    return int(std::ranges::min_element(palette, {}, [&](Rgb entry) { return computeSquaredDistance(entry, color); }) -
               palette.begin());
}

} // namespace

LookupShades::LookupShades(const Json& meta) {
    if (meta.is_null())
        return;
    withErrorLocation(u"meta"_s, [&] {
        readMember(meta, "palette", [&](const Json& list) {
            readItems(asList(list, 0, limits::paletteColors),
                      [&](const Json& item) { m_palette.push_back(asColor(item)); });
        });
        readMember(meta, "ramps", [&](const Json& ramps) {
            if (ramps.size() > limits::paletteColors)
                throw Error(u"there are %1 ramps, expected at most %2"_s.arg(ramps.size()).arg(limits::paletteColors),
                            u"Remove some ramps"_s);
            if (ramps.is_object())
                readMembers(ramps, [&](const QString&, const Json& ramp) { m_ramps.push_back(parseRamp(ramp)); });
            else
                readItems(ramps, [&](const Json& ramp) { m_ramps.push_back(parseRamp(ramp)); });
        });
        readMember(meta, "shades", [&](const Json& list) {
            readItems(asList(list, 0, UINT8_MAX), [&](const Json& item) { m_shades.push_back(parseShade(item)); });
        });
    });
}

Palette LookupShades::parseRamp(const Json& json) const {
    Palette ramp;
    readItems(asList(json, 1, limits::paletteColors), [&](const Json& item) {
        if (item.is_number() && m_palette.empty())
            throw Error(u"the value is a palette index, but there is no palette"_s,
                        u"Add meta.palette, or write \"#rrggbb\""_s);
        ramp.push_back(item.is_number() ? m_palette[asInteger(item, 0, int(m_palette.size()) - 1)] : asColor(item));
    });
    return ramp;
}

LookupShades::Shade LookupShades::parseShade(const Json& json) const {
    using enum ShadeType;
    if (asObject(json).count("multiply") + json.count("ink") + json.count("steps") != 1)
        throw makeWrongValueError(json, u"a shade"_s, u"Give it one of \"multiply\", \"ink\" and \"steps\""_s);
    Shade shade;
    readMember(json, "multiply", [&](const Json& value) { shade = {Multiply, asColor(value)}; });
    readMember(json, "ink", [&](const Json& value) { shade = {Ink, asColor(value)}; });
    readMember(json, "steps", [&](const Json& value) {
        shade = {Steps, {}, asInteger(value, -limits::paletteColors, limits::paletteColors)};
        if (shade.steps != 0 && m_ramps.empty())
            throw Error(u"there is no ramp to step along"_s, u"Add meta.ramps"_s);
    });
    return shade;
}

Rgb LookupShades::computeShadedColor(Rgb color, const Shade& shade) const {
    if (shade.type == ShadeType::Ink)
        return shade.color;
    if (shade.type == ShadeType::Multiply) {
        const auto multiply = [](int a, int b) { return uint8_t((a * b + 127) / 255); };
        return {multiply(color.r, shade.color.r), multiply(color.g, shade.color.g), multiply(color.b, shade.color.b)};
    }
    if (shade.steps == 0)
        return color;
    const Palette& ramp = *std::ranges::min_element(m_ramps, {}, [&](const Palette& candidate) {
        return computeSquaredDistance(candidate[findNearestIndex(candidate, color)], color);
    });
    return ramp[std::clamp(findNearestIndex(ramp, color) + shade.steps, 0, int(ramp.size()) - 1)];
}

Rgb LookupShades::applyShade(Rgb color, int shade) {
    if (shade == 0 && m_palette.empty())
        return color;
    const auto [result, isNew] = m_colorCache.try_emplace(uint32_t(shade) << 24 | color.toPacked());
    if (isNew) {
        const Rgb unquantized = shade > 0 ? computeShadedColor(color, m_shades[shade - 1]) : color;
        result->second = m_palette.empty() ? unquantized : m_palette[findNearestIndex(m_palette, unquantized)];
    }
    return result->second;
}

Raster LookupShades::makeVariantAtlas(const Raster& skin) {
    const QSize size = skin.size();
    Raster variants(QSize(size.width() * std::min(shadeCount() + 1, 16), size.height() * (shadeCount() / 16 + 1)));
    const QImage unshaded = skin.toImage();
    for (int shade = 0; shade <= shadeCount(); ++shade) {
        QImage image = unshaded;
        Rgba previous;
        Rgba previousShaded;
        for (Rgba& texel : std::span(reinterpret_cast<Rgba*>(image.bits()), size_t(size.width()) * size.height())) {
            if (std::exchange(previous, texel) != texel)
                previousShaded = Rgba::fromRgb(applyShade(texel.rgb(), shade), texel.a);
            texel = previousShaded;
        }
        variants.paste({shade % 16 * size.width(), shade / 16 * size.height()}, image);
    }
    return variants;
}

} // namespace cel
