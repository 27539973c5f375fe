#pragma once

#include "core/sprite/FrameSequence.h"

/// Reads the JSON sidecar file that Aseprite and Celsmith write for a sprite sheet.
namespace cel {

/// Returns the path of the JSON sidecar of `imagePath`, whether or not it exists.
QString getSheetJsonPath(const QString& imagePath);

/// Reads and parses the sheet JSON at `path`. Throws an Error that names the file.
Json loadSheetJson(const QString& path);

/// Returns the path in "meta.image" or, if that does not exist, a file of the same name next to `jsonPath`. Without
/// "meta.image", returns the PNG with the base name of `jsonPath`.
QString findSheetImagePath(const Json& json, const QString& jsonPath);

/// Returns the members of "meta" other than the standard ones and "pages".
Json getExtraSheetMeta(const Json& json);

/// Returns the "frameTags" of "meta". They may reference frames that the sheet lacks.
std::vector<FrameSequence::Tag> readSheetTags(const Json& json);

/// Extracts the frames of `image`, untrimmed and unrotated, with the durations, tags, anchor and metadata in `json`.
FrameSequence extractSheetFrames(const Json& json, const QImage& image);

/// Returns the JSON names of the tag directions, indexed by FrameSequence::Direction.
const QStringList& getTagDirectionNames();

} // namespace cel
