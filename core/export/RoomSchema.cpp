#include "core/base/Limits.h"
#include "core/export/SchemaBuilders.h"
#include "core/export/TargetEncoders.h"
#include "core/io/room/RoomFormat.h"
#include "core/io/sheet/SheetJson.h"

#include <climits>

namespace cel {
namespace {

using namespace schema;

Json makePointSchema(const char* description) {
    return makeArray(makeRange<double>(-maxRoomCoordinate, maxRoomCoordinate, "Pixels, right and down"), 2, 2,
                     description);
}

Json makePartsSchema() {
    const Json part =
        makeObject({{"name", makeTyped("string", "For people")},
                    {"image", makeTyped("string", "A picture with straight alpha")},
                    {"pivot", makePointSchema("The pixel corner of the image that lands on the actor's position")},
                    {"depthOffset", makeRange(-maxRoomDepth, maxRoomDepth, "Added to the actor's depth, unscaled")}},
                   {"image", "pivot"});
    return makeArray(part, 1, limits::frames, "Each is drawn where its depth is at most the mask's");
}

Json makeActorSchema() {
    const Json parts{{"$ref", "#/$defs/parts"}};
    const Json frame =
        makeObject({{"duration", makeRange(0, INT_MAX, "In milliseconds")}, {"parts", parts}}, {"parts"});
    const Json animation = makeObject({{"name", makeTyped("string", "Unique in its actor")},
                                       {"direction", {{"enum", getTagDirectionNames()}}},
                                       {"frames", makeArray(frame, 1, limits::frames, "They loop")}},
                                      {"name", "frames"});
    return makeObject(
        {{"name", makeTyped("string", "For people")},
         {"position", makePointSchema("A pixel corner of the room")},
         {"depth", makeRange(0, maxRoomDepth, "Without it, that of floorDepth at the position")},
         {"scale", makeRange(minActorScale, maxActorScale, "Without it, that of scaleMap at the position, or else 1")},
         {"mirrored", makeTyped("boolean", "Flips each part about its pivot")},
         {"speed", makeRange(minActorSpeed, maxActorSpeed, "Pixels a second at full size")},
         {"stops", makeArray(makePointSchema("A pixel corner of the room"), 0, limits::polygonPoints, "Of its walk")},
         {"parts", parts},
         {"animation", makeTyped("string", "The animation that plays while it stands")},
         {"walk", makeTyped("string", "The animation that plays while it walks")},
         {"animations", makeArray(animation, 0, limits::frames, "All that it can play")}},
        {"position", "parts"});
}

} // namespace

OutputFile encodeRoomSchema(const QDir& directory) {
    Json schema = makeDocument(
        "Celsmith room", "Paths are relative to the file. Larger depths are farther.",
        makeObject(
            {{"format", {{"const", QString(roomFormat)}}},
             {"version", {{"const", roomVersion}}},
             {"name", makeTyped("string", "For people")},
             {"background", makeTyped("string", "The picture, whose size the grey images have")},
             {"depthMask",
              makeTyped("string", "8-bit or 16-bit grey, whose stored number is the depth; white is bare floor")},
             {"floorDepth", makeTyped("string", "Grey: the floor's depth, also behind the furniture")},
             {"scaleMap", makeTyped("string", "16-bit grey, in which 1000 is full size")},
             {"walkable", makeTyped("string", "Grey: 0 is not walkable, 255 is area 1, 254 is area 2, and so on")},
             {"speedFollowsScale", makeTyped("boolean", "Whether an actor's speed is multiplied by its scale")},
             {"actors",
              makeArray(makeActorSchema(), 0, limits::actors, "Parts of equal depth are drawn in this order")}},
            {"format", "version", "background"}));
    schema["if"]["required"] = Json::array({"floorDepth"});
    schema["else"]["properties"]["actors"]["items"]["required"] = Json::array({"depth"});
    schema["$defs"]["parts"] = makePartsSchema();
    return {directory.filePath(roomSchemaName), formatJson(schema)};
}

} // namespace cel
