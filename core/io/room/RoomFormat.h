#pragma once

#include <QString>

/// Constants shared by the reader and the writer of room files. See docs/room-files.md.
namespace cel {

inline constexpr QLatin1StringView roomFormat("celsmith.room");
inline constexpr QLatin1StringView roomSuffix(".room.json");
inline constexpr int roomVersion = 1;
inline constexpr int maxRoomDepth = 65535;
inline constexpr double minActorSpeed = 1;
inline constexpr double maxActorSpeed = 1e5;

/// Converts a walkable mask's grey level to an area number. Areas count down from white, so that a black and white mask
/// has only area 1.
constexpr int grayToArea(int gray) {
    return 256 - gray;
}
/// The inverse of grayToArea().
constexpr int areaToGray(int area) {
    return 256 - area;
}

} // namespace cel
