#pragma once

#include <QtTypes>

/// Input that exceeds these limits is rejected. docs/formats.md and docs/sprites.md list them for users.
namespace cel::limits {

inline constexpr int imageSide = 16384;
inline constexpr qint64 triangles = 10'000'000;
inline constexpr int nodeDepth = 1024;
inline constexpr int sceneParts = 1'000'000;
inline constexpr qint64 modelBytes = qint64(2) << 30;
inline constexpr qint64 imageBytes = qint64(1) << 30;
inline constexpr qint64 textBytes = qint64(64) << 20;
inline constexpr int jsonDepth = 64;
inline constexpr int paletteColors = 256;
inline constexpr int celBands = 8;
inline constexpr int excludedRects = 8;
inline constexpr int pointLights = 16;
inline constexpr int skinSide = 256;
inline constexpr int regions = 255;
inline constexpr int actors = 1000;
inline constexpr int polygonPoints = 10000;
inline constexpr int frames = 16384;
inline constexpr int layerDepth = 64;
/// The total pixel count of all frames.
inline constexpr qint64 framePixels = qint64(imageSide) * imageSide;
/// The total pixel count of an Aseprite file's visible cels and tilesets. A linked cel counts once for each use.
inline constexpr qint64 celPixels = 4 * framePixels;
/// The total frame count of all tags. A frame counts once for each tag that contains it.
inline constexpr qint64 taggedFrames = 1'000'000;

} // namespace cel::limits
