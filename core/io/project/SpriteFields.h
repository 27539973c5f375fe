#pragma once

#include "core/io/assets/FieldTable.h"
#include "core/sprite/Sprite.h"

namespace cel {

/// Returns the warning for a linked `file` that failed to reload with `error`. `consequence` completes ", so ...".
Diagnostic makeReloadWarning(const Diagnostic& error, const QString& file, const QString& consequence);

/// The row of a linked raster, which is stored as the path of its pixels, or as an object if it has a source. The key
/// is required unless `isWritten` is given.
void transferLinkedRaster(FieldTable& table, const char* key, LinkedRaster& raster, std::optional<bool> isWritten = {});

/// The field table of an animation whose frames must have `frameSize`. An empty `frameSize` is set from the first
/// frame.
void transferAnimation(FieldTable& table, Animation& animation, QSize& frameSize);

/// The field table of a sprite. Reading reloads its linked files; for an unreadable file, it keeps the saved pixels and
/// adds to `warnings`.
void transferSprite(FieldTable& table, Sprite& sprite, Warnings& warnings);

} // namespace cel
