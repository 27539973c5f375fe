#pragma once

#include "core/io/assets/FieldTable.h"
#include "core/io/project/ProjectFile.h"

namespace cel {

/// The field table of a project file's root object, after "format" and "version". Reading adds to `warnings`.
void transferDocument(FieldTable& table, Document& document, EditorSession& session, Warnings& warnings);

} // namespace cel
