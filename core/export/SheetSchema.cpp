#include "core/export/SheetSchema.h"

#include "core/base/Limits.h"
#include "core/export/SchemaBuilders.h"
#include "core/io/sheet/SheetJson.h"

#include <climits>

namespace cel {
namespace {

using namespace schema;

Json makeNumberFields(const std::vector<std::string>& names, const Json& number) {
    Json properties;
    for (const std::string& name : names)
        properties[name] = number;
    return makeObject(properties, names);
}

Json makePixelFields(const std::vector<std::string>& names, const char* description) {
    return makeNumberFields(names, makeRange(0, limits::imageSide, description));
}

Json makeMapSchema(const Json& member) {
    return {{"type", "object"}, {"additionalProperties", member}};
}

Json makeFrameSchema() {
    Json anchor =
        makeNumberFields({"x", "y"}, makeTyped("number", "Where the feet stand, from 0 to 1 of the untrimmed frame"));
    return makeObject(
        {{"frame", makePixelFields({"x", "y", "w", "h"}, "Where its pixels lie in the image")},
         {"rotated", {{"const", false}}},
         {"trimmed", makeTyped("boolean", "Whether a clear border has been cut off")},
         {"spriteSourceSize", makePixelFields({"x", "y", "w", "h"}, "Where they go in the untrimmed frame")},
         {"sourceSize", makePixelFields({"w", "h"}, "Of the untrimmed frame")},
         {"anchor", anchor},
         {"duration", makeRange(0, INT_MAX, "In milliseconds")}},
        {"frame", "spriteSourceSize", "sourceSize", "anchor", "duration"});
}

Json makeMetaSchema() {
    const Json color{{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    const Json frame = makeRange(0, limits::frames - 1, "A frame's number");
    const Json tag = makeObject({{"name", makeTyped("string", "CLIP_DIRECTION for a model")},
                                 {"from", frame},
                                 {"to", frame},
                                 {"direction", {{"enum", getTagDirectionNames()}}},
                                 {"repeat", makeTyped("string", "How often it plays, such as \"1\". A loop has none")}},
                                {"name", "from", "to", "direction"});
    const Json steps = makeRange(-limits::paletteColors, limits::paletteColors, "Along the texel's ramp");
    const Json shades = Json::array({makeObject({{"multiply", color}}, {"multiply"}),
                                     makeObject({{"ink", color}}, {"ink"}), makeObject({{"steps", steps}}, {"steps"})});
    const Json entry{
        {"anyOf", Json::array({color, makeRange(0, limits::paletteColors - 1, "An index into the palette")})}};
    const Json ramp = makeArray(entry, 1, limits::paletteColors, "From dark to light");
    const Json path = makeTyped("string", "Relative to this file");
    const Json page = makeObject({{"image", path}, {"json", path}}, {"image", "json"});
    return makeObject(
        {{"image", path},
         {"size", makePixelFields({"w", "h"}, "Of the image")},
         {"scale", {{"const", "1"}}},
         {"frameTags", makeArray(tag, 0, limits::frames, "The animations, as Aseprite lists them")},
         {"pages", makeArray(page, 1, limits::taggedFrames, "All pages of the sheet in order, this one included")},
         {"shades", makeArray({{"oneOf", shades}}, 0, UINT8_MAX, "A lookup pixel's blue counts these from 1")},
         {"ramps",
          {{"anyOf", Json::array({makeMapSchema(ramp), makeArray(ramp, 0, limits::paletteColors, "Without names")})}}},
         {"palette", makeArray(color, 0, limits::paletteColors, "Every result becomes the nearest of these")}},
        {"image", "size"});
}

} // namespace

Json makeSheetSchema() {
    const Json loop =
        makeArray(makeTyped("string", "A key of frames"), 1, 2 * limits::frames, "One loop, in play order");
    return makeDocument("Celsmith sheet", "Aseprite's hash form. The keys of frames are \"0\", \"1\" and so on.",
                        makeObject({{"frames", makeMapSchema(makeFrameSchema())},
                                    {"animations", makeMapSchema(loop)},
                                    {"meta", makeMetaSchema()}},
                                   {"frames", "animations", "meta"}));
}

} // namespace cel
