#include "core/look/Param.h"

#include "core/base/Limits.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace cel {
namespace {

ColorSource asColorSource(const Json& json, const QStringList& rules) {
    const QString text = json.is_string() ? asText(json).trimmed() : QString();
    if (const qsizetype rule = rules.indexOf(text, 0, Qt::CaseInsensitive); rule >= 0)
        return {.rule = int(rule)};
    if (const std::optional<Rgb> color = Rgb::fromHex(text))
        return {.rule = ColorSource::fixed, .color = *color};
    throw makeWrongValueError(json, u"a colour or a rule"_s,
                              u"Write \"#rrggbb\", or choose from "_s + rules.join(u", "_s));
}

Palette asPalette(const Json& json, size_t minCount) {
    Palette palette;
    readItems(asList(json, minCount, limits::paletteColors),
              [&](const Json& item) { palette.push_back(asColor(item)); });
    return palette;
}

CelBands asCelBands(const Json& json) {
    CelBands bands;
    readItems(asList(json, 1, limits::celBands), [&](const Json& item) {
        CelBand& band = bands.emplace_back();
        requireMember(item, "from", [&](const Json& from) { band.from = asNumber(from, 0, 1); });
        requireMember(item, "color", [&](const Json& color) { band.color = asColor(color); });
    });
    std::ranges::stable_sort(bands, {}, &CelBand::from);
    return bands;
}

NormalizedRects asNormalizedRects(const Json& json) {
    NormalizedRects rects;
    readItems(asList(json, 0, limits::excludedRects), [&](const Json& item) {
        glm::dvec4& rect = rects.emplace_back();
        for (int i = 0; i < 4; ++i)
            rect[i] = asNumber(asList(item, 4, 4)[i], 0, 1);
    });
    return rects;
}

Ramps asRamps(const Json& json) {
    if (asObject(json).size() > limits::paletteColors)
        throw Error(u"there are more than %1 ramps"_s.arg(limits::paletteColors), u"Remove some"_s);
    Ramps ramps;
    readMembers(json, [&](const QString& name, const Json& list) {
        Ramp& ramp = ramps.emplace_back(name);
        readItems(asList(list, 1, limits::paletteColors),
                  [&](const Json& index) { ramp.colors.push_back(asInteger(index, 0, limits::paletteColors - 1)); });
    });
    return ramps;
}

SavedViews asSavedViews(const Json& json) {
    SavedViews views;
    readMembers(json, [&](const QString& name, const Json& item) {
        SavedView& view = views.emplace_back(name);
        requireMember(item, "pitch", [&](const Json& value) { view.pitch = asNumber(value, -90, 90); });
        requireMember(item, "yaw", [&](const Json& value) { view.yaw = asNumber(value, -360, 360); });
    });
    return views;
}

/// Returns the JSON array of the results of `convert` for each of `items`.
Json toJsonArray(const auto& items, const auto& convert) {
    return Json(items | std::views::transform(convert) | std::ranges::to<std::vector>());
}

} // namespace

QStringList Param::listOptionNames() const {
    return options | std::views::transform(&ChoiceOption::name) | std::ranges::to<QStringList>();
}

Rgb asColor(const Json& json) {
    if (const std::optional<Rgb> color = json.is_string() ? Rgb::fromHex(asText(json)) : std::nullopt)
        return *color;
    throw makeWrongValueError(json, u"a colour"_s, u"Write it as \"#rrggbb\""_s);
}

Json valueToJson(const Param& param, ParamPointer field) {
    const auto rectToJson = [](const glm::dvec4& rect) { return Json{rect.x, rect.y, rect.z, rect.w}; };
    const auto bandToJson = [](const CelBand& band) {
        return Json{{"from", band.from}, {"color", band.color.toHex()}};
    };
    const Overloaded serializer{
        [](auto* scalar) { return Json(*scalar); },
        [](Rgb* color) { return Json(color->toHex()); },
        [&](ChoiceIndex* choice) { return Json(param.options[choice->index].name); },
        [&](ColorSource* source) {
            return source->rule == ColorSource::fixed ? Json(source->color.toHex())
                                                      : Json(param.options[source->rule].name);
        },
        [](Palette* palette) { return toJsonArray(*palette, &Rgb::toHex); },
        [&](CelBands* bands) { return toJsonArray(*bands, bandToJson); },
        [](ImageLink* image) { return Json(image->path); },
        [&](NormalizedRects* rects) { return toJsonArray(*rects, rectToJson); },
        [](Ramps* ramps) {
            Json byName = Json::object();
            for (const Ramp& ramp : *ramps)
                byName[ramp.name.toStdString()] = ramp.colors;
            return byName;
        },
        [](SavedViews* views) {
            Json byName = Json::object();
            for (const SavedView& view : *views)
                byName[view.name.toStdString()] = {{"pitch", view.pitch}, {"yaw", view.yaw}};
            return byName;
        },
    };
    return std::visit(serializer, field);
}

void valueFromJson(const Param& param, ParamPointer field, const Json& value) {
    const Overloaded deserializer{
        [&](bool* flag) { *flag = asBool(value); },
        [&](int* number) { *number = asInteger(value, int(param.range.min), int(param.range.max)); },
        [&](double* number) { *number = asNumber(value, param.range.min, param.range.max); },
        [&](Rgb* color) { *color = asColor(value); },
        [&](ChoiceIndex* choice) { choice->index = asChoice(value, param.listOptionNames()); },
        [&](ColorSource* source) { *source = asColorSource(value, param.listOptionNames()); },
        [&](Palette* palette) { *palette = asPalette(value, size_t(param.range.min)); },
        [&](CelBands* bands) { *bands = asCelBands(value); },
        [&](QString* text) { *text = asText(value); },
        [&](ImageLink* image) { image->path = asText(value); },
        [&](NormalizedRects* rects) { *rects = asNormalizedRects(value); },
        [&](Ramps* ramps) { *ramps = asRamps(value); },
        [&](SavedViews* views) { *views = asSavedViews(value); },
    };
    std::visit(deserializer, field);
}

Json valueFromText(const Param& param, const QString& text) {
    const QString trimmed = text.trimmed();
    const auto parseString = [&] {
        const bool isQuoted = trimmed.size() >= 2 && trimmed.startsWith(u'"') && trimmed.endsWith(u'"');
        return Json(isQuoted ? trimmed.mid(1, trimmed.size() - 2) : trimmed);
    };
    const auto parseNumber = [&] {
        bool ok = false;
        const double number = trimmed.toDouble(&ok);
        return ok && std::isfinite(number) ? Json(number) : parseString();
    };
    const Overloaded parser{
        [&](auto*) { return parseString(); },
        [&](int*) { return parseNumber(); },
        [&](double*) { return parseNumber(); },
        [&](bool*) {
            static const QStringList booleanNames = u"false true off on no yes 0 1"_s.split(u' ');
            const qsizetype nameIndex = booleanNames.indexOf(trimmed, 0, Qt::CaseInsensitive);
            return nameIndex < 0 ? parseString() : Json(nameIndex % 2 == 1);
        },
        [&](Palette*) {
            static const QRegularExpression separators(uR"([\s,\[\]"']+)"_s);
            return Json(trimmed.split(separators, Qt::SkipEmptyParts));
        },
        [&]<class Item>(std::vector<Item>*) { return parseJson(trimmed.toUtf8()); },
        [&](ImageLink*) {
            return trimmed.isEmpty() ? Json("") : Json(QFileInfo(asText(parseString())).absoluteFilePath());
        },
    };
    return std::visit(parser, param.field);
}

} // namespace cel
