#pragma once

#include "core/look/Look.h"

#include <QDir>

namespace cel {

inline constexpr int lookVersion = 1;
inline constexpr QLatin1StringView lookFormat("celsmith.look");
inline constexpr QLatin1StringView lookSuffix(".look.json");
inline constexpr QLatin1StringView defaultLookName("pixel");
inline constexpr double maxStatePhaseSeconds = 3600; ///< The limit of attack, hold and release.

/// Serializes every value of `look`, nested by the dots in its key. Image paths are relative to `directory`.
Json lookToJson(Look look, const QDir& directory = {});

/// Reads a look. A missing key takes its default, an unknown key adds a warning, and an invalid value throws.
Look lookFromJson(const Json& json, Warnings& warnings, const QDir& directory = {});

/// Loads the look file at `path`. A look without a name takes the file's base name.
Look loadLook(const QString& path, Warnings& warnings);

QStringList listBuiltInLookNames();
/// Throws if there is no built-in look with `name`.
Look loadBuiltInLook(const QString& name);

} // namespace cel
