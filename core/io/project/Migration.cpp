#include "core/io/project/Migration.h"

namespace cel {
namespace {

/// Version 2 bakes from several samples per pixel by default. The sheets, sprites and rooms of version 1 keep one.
void keepSingleSample(Json& project) {
    const Json::json_pointer objectPointer("/model/object");
    for (const Json& sprite : project.value("sprites", Json::array())) {
        if (!sprite.is_object() || !sprite.contains(objectPointer) || !sprite.at(objectPointer).is_string())
            continue;
        const auto isOfSprite = [&](const Json& sheet) {
            return sheet.contains("object") && sheet.at("object") == sprite.at(objectPointer);
        };
        if (Json& sheets = project["sheets"];
            (sheets.is_null() || sheets.is_array()) && std::ranges::none_of(sheets, isOfSprite))
            sheets.push_back({{"object", sprite.at(objectPointer)}});
    }
    if (project.contains("sheets") && project["sheets"].is_array())
        for (Json& sheet : project["sheets"])
            if (sheet.is_object())
                sheet.emplace("samples", 1);
    if (project.contains("rooms") && project["rooms"].is_array())
        for (Json& room : project["rooms"])
            if (room.contains("view") && room["view"].is_object())
                room["view"].emplace("samples", 1);
}

} // namespace

std::span<const MigrationStep> getProjectMigrations() {
    static const std::vector<MigrationStep> steps{keepSingleSample};
    return steps;
}

void migrateProject(Json& json, int fromVersion, std::span<const MigrationStep> steps) {
    Q_ASSERT(fromVersion >= 1 && fromVersion <= std::ssize(steps) + 1);
    for (const MigrationStep step : steps.subspan(fromVersion - 1))
        step(json);
    json["version"] = steps.size() + 1;
}

} // namespace cel
