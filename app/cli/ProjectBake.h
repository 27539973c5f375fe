#pragma once

#include "core/document/Document.h"
#include "core/io/output/OutputPlan.h"
#include "render/rhi/Device.h"

namespace cel::cli {

/// The result of repeating a project's saved exports, before anything is written.
struct ProjectBake {
    std::vector<OutputSet> outputs;
    Warnings omissions; ///< The parts of the project that could not be baked or exported.
    Warnings warnings;  ///< `omissions`, and what the target formats and engines cannot reproduce.
};

/// Runs every bake and export that `document` has saved settings for. Writes no files.
ProjectBake bakeProject(Document document, Backend backend);

} // namespace cel::cli
