#pragma once

#include "app/cli/Command.h"
#include "core/io/output/OutputPlan.h"
#include "core/scene/Scene.h"

namespace cel::cli {

/// Adds the option --edited.
void addConflictPolicyOption(CLI::App& command, ConflictPolicy& policy);

/// Returns stamps of the existing files among `paths`, of the files that those link, and of the source files of the
/// models in `scene`.
std::vector<FileStamp> collectInputs(const QStringList& paths, const Scene& scene = {});

/// Writes `outputs` through an OutputPlan, and reports the user-modified files that were kept.
void writeOutputs(const std::vector<OutputSet>& outputs, ConflictPolicy policy, const std::vector<FileStamp>& inputs);
/// Writes the one file that -o names. Throws if it is one of `inputs`.
void writeNamedFile(const OutputFile& file, const std::vector<FileStamp>& inputs);
/// Writes the `files` of the sheet whose first page, named by -o, is `pngPath`.
void writeSheet(const QString& pngPath, std::vector<OutputFile> files, ConflictPolicy policy,
                const std::vector<FileStamp>& inputs);

} // namespace cel::cli
