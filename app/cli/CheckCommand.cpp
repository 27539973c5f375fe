#include "app/cli/Application.h"
#include "app/cli/Command.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/ProjectBake.h"
#include "core/export/ProjectBakes.h"
#include "core/io/project/FileValidation.h"
#include "core/io/project/ProjectFile.h"

namespace cel::cli {
namespace {

/// Performs a dry run of `bake` for the project at `path`, and returns its errors and omissions.
Warnings checkBake(const QString& path) {
    Warnings diagnostics;
    const auto runBake = [&] {
        const Document document = openDocument(path).document;
        if (!hasSavedBakes(document))
            return;
        const ProjectBake baked = bakeProject(document, getDefaultBackend());
        appendWarnings(diagnostics, baked.omissions, path);
        std::ignore = OutputPlan(baked.outputs, collectInputs({path}, document.scene));
    };
    if (const Result<void> result = tryInvoke(runBake); !result)
        appendWarnings(diagnostics, {result.error()}, path);
    return diagnostics;
}

} // namespace

void addCheckCommand(CLI::App& app) {
    const auto files = std::make_shared<std::vector<std::string>>();
    CLI::App& command =
        *app.add_subcommand("check", "Validates these files, lists every problem, and fails if there is any");
    command.add_option("files", *files, "Projects, looks, rooms, models, palettes, sprites, sheets or images")
        ->type_name("FILE")
        ->required();
    command.callback([files] {
        const bool hasProject = std::ranges::any_of(*files, isProjectFile, QString::fromStdString);
        const auto application = hasProject ? startQt(getDefaultBackend()) : startQt();
        size_t diagnosticCount = 0;
        for (const std::string& file : *files) {
            const QString path = QString::fromStdString(file);
            Warnings diagnostics = validateFile(path);
            if (diagnostics.empty() && isProjectFile(path))
                diagnostics = checkBake(path);
            for (const Diagnostic& diagnostic : diagnostics)
                printDiagnostic(diagnostic);
            diagnosticCount += diagnostics.size();
        }
        if (diagnosticCount > 0)
            throw Error(diagnosticCount == 1 ? u"1 problem"_s : u"%1 problems"_s.arg(diagnosticCount));
    });
}

} // namespace cel::cli
