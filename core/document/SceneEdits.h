#pragma once

#include "core/document/Document.h"

namespace cel {

/// Returns `requestedName`, with a numeric suffix if an object of `scene` already has it.
QString makeUniqueObjectName(const Scene& scene, const QString& requestedName);

/// Duplicates the objects `names` with their look overrides, and returns the names of the copies.
QStringList duplicateObjects(Document& document, const QStringList& names);
/// Removes the objects `names` with their look overrides and sheet settings.
void removeObjects(Document& document, const QStringList& names);
/// Renames the object `name` and all references to it. Returns the new name, which is made unique.
QString renameObject(Document& document, const QString& name, const QString& requestedName);

/// Sets the file `to` and its `model` on every object whose file is `from`.
void relinkModel(Scene& scene, const QString& from, const QString& to, const std::shared_ptr<const Model>& model);

} // namespace cel
