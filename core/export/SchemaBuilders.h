#pragma once

#include "core/base/Json.h"

/// Builders of JSON Schema fragments.
namespace cel::schema {

/// Returns the schema of a value of the JSON `type`.
inline Json makeTyped(const char* type, const char* description) {
    return {{"type", type}, {"description", description}};
}

/// Returns the schema of a number or integer from `min` to `max`, inclusive.
template <class Number>
Json makeRange(Number min, Number max, const char* description) {
    Json schema = makeTyped(std::is_integral_v<Number> ? "integer" : "number", description);
    schema.update({{"minimum", min}, {"maximum", max}});
    return schema;
}

/// Returns the schema of an array whose elements match `item`.
inline Json makeArray(const Json& item, int minItems, int maxItems, const char* description) {
    Json schema = makeTyped("array", description);
    schema.update({{"items", item}, {"minItems", minItems}, {"maxItems", maxItems}});
    return schema;
}

/// Returns the schema of an object with `properties`, of which those in `required` must be present.
inline Json makeObject(const Json& properties, const std::vector<std::string>& required) {
    return {{"type", "object"}, {"properties", properties}, {"required", required}};
}

/// Returns `object` as a top-level schema with `title` and `description`.
inline Json makeDocument(const char* title, const char* description, const Json& object) {
    Json schema{
        {"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}, {"description", description}};
    schema.update(object);
    return schema;
}

} // namespace cel::schema
