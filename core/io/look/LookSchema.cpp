#include "core/io/look/LookSchema.h"

#include "core/base/Limits.h"
#include "core/look/LookFile.h"

namespace cel {
namespace {

Json makeNumberSchema(const char* type, ParamRange range) {
    return {{"type", type}, {"minimum", range.min}, {"maximum", range.max}};
}

Json makeArraySchema(const Json& item, int maxItems, int minItems = 1) {
    return {{"type", "array"}, {"items", item}, {"minItems", minItems}, {"maxItems", maxItems}};
}

Json makeObjectSchema(const Json& properties) {
    return {{"type", "object"}, {"properties", properties}};
}

/// Returns the schema of an object in which all `properties` are required.
Json makeRecordSchema(const Json& properties) {
    Json schema = makeObjectSchema(properties);
    for (const auto& property : properties.items())
        schema["required"].push_back(property.key());
    return schema;
}

Json makeMapSchema(const Json& member) {
    return {{"type", "object"}, {"additionalProperties", member}};
}

Json makeValueSchema(const Param& param) {
    const Json options{{"enum", param.listOptionNames()}};
    const Json color{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    const Json fraction = makeNumberSchema("number", {0, 1});
    const Json paletteIndex = makeNumberSchema("integer", {0, limits::paletteColors - 1});
    const Json view = makeRecordSchema(
        {{"pitch", makeNumberSchema("number", {-90, 90})}, {"yaw", makeNumberSchema("number", {-360, 360})}});
    const Json band = makeRecordSchema({{"from", fraction}, {"color", color}});
    return std::visit(Overloaded{
                          [](bool*) { return Json{{"type", "boolean"}}; },
                          [&](int*) { return makeNumberSchema("integer", param.range); },
                          [&](double*) { return makeNumberSchema("number", param.range); },
                          [&](Rgb*) { return Json(color); },
                          [](QString*) { return Json{{"type", "string"}}; },
                          [](ImageLink*) { return Json{{"type", "string"}}; },
                          [&](NormalizedRects*) {
                              return makeArraySchema(makeArraySchema(fraction, 4, 4), limits::excludedRects, 0);
                          },
                          [&](Ramps*) { return makeMapSchema(makeArraySchema(paletteIndex, limits::paletteColors)); },
                          [&](SavedViews*) { return makeMapSchema(view); },
                          [&](ChoiceIndex*) { return Json(options); },
                          [&](ColorSource*) { return Json{{"anyOf", Json::array({options, color})}}; },
                          [&](Palette*) { return makeArraySchema(color, limits::paletteColors, int(param.range.min)); },
                          [&](CelBands*) { return makeArraySchema(band, limits::celBands); },
                      },
                      param.field);
}

/// Inserts `value` into the schema `object`, at the nested property that the dotted key of `param` names.
void addProperty(Json& object, const Param& param, const Json& value) {
    Json* node = &object;
    for (const QByteArray& segment : QByteArray(param.key).split('.')) {
        (*node)["type"] = "object";
        node = &(*node)["properties"][segment.toStdString()];
    }
    *node = value;
}

Json makeParamSchema(const Param& param) {
    Json schema{{"title", param.label}, {"description", param.help}, {"default", valueToJson(param, param.field)}};
    schema.update(makeValueSchema(param));
    return schema;
}

Json makeStateSchema(const Json& values) {
    const Json seconds = makeNumberSchema("number", {0, maxStatePhaseSeconds});
    const Json flag{{"type", "boolean"}};
    const Json setReference{{"$ref", "#/properties/states/additionalProperties/properties/set"}};
    return makeObjectSchema({{"set", makeObjectSchema(values)},
                             {"from", setReference},
                             {"attack", seconds},
                             {"hold", seconds},
                             {"release", seconds},
                             {"driven", flag},
                             {"mayBother", flag}});
}

Json makeDerivedSchema() {
    const auto describe = [](const char* type, const char* description) {
        return Json{{"type", type}, {"description", description}};
    };
    return makeObjectSchema(
        {{"depthSpeed", describe("number", "Multiplies movement along the camera's ground direction.")},
         {"unitsPerPixel", describe("number", "The size of a rendered pixel in world units.")},
         {"environment", describe("string", "An image of a cube map's six faces, one below the other.")},
         {"mayBother",
          describe("object", "For each effect that can bother players, its key and the value that turns it off.")}});
}

} // namespace

Json buildLookSchema() {
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "Celsmith look"},
                {"description", "A missing key takes its default. Readers ignore keys that they do not know."},
                {"required", Json::array({"format", "version"})}};
    schema.update(makeObjectSchema({{"format", {{"const", QString(lookFormat)}}},
                                    {"version", {{"const", lookVersion}}},
                                    {"name", {{"type", "string"}}}}));

    Json referencesByKey;
    Json categorySchema;
    for (const Param* param : getLookParams()) {
        addProperty(schema, *param, makeParamSchema(*param));
        referencesByKey[param->key] = {
            {"$ref", "#/properties/" + QByteArray(param->key).replace(".", "/properties/").toStdString()}};
        if (param->perCategory)
            addProperty(categorySchema, *param, referencesByKey[param->key]);
    }
    Json partSchema;
    for (const Param& param : getPartEffect().params)
        addProperty(partSchema, param, makeParamSchema(param));
    schema["properties"].update({{"character", categorySchema},
                                 {"background", {{"$ref", "#/properties/character"}}},
                                 {"objects", makeMapSchema(partSchema)},
                                 {"materials", {{"$ref", "#/properties/objects"}}},
                                 {"states", makeMapSchema(makeStateSchema(referencesByKey))},
                                 {"derived", makeDerivedSchema()}});
    return schema;
}

} // namespace cel
