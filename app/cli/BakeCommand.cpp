#include "app/cli/Application.h"
#include "app/cli/OutputWriting.h"
#include "app/cli/ProjectBake.h"
#include "app/cli/RenderOptions.h"
#include "core/io/project/ProjectFile.h"

namespace cel::cli {

void addBakeCommand(CLI::App& app) {
    struct Options {
        QString project;
        ConflictPolicy policy{};
        Backend backend = getDefaultBackend();
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command =
        *app.add_subcommand("bake", "Rebakes a project, and repeats its saved sheet, sprite, room and game exports");
    addRequiredFile(command, "project", options->project, "The project, which is not changed");
    addConflictPolicyOption(command, options->policy);
    addBackendOption(command, options->backend);
    command.callback([options] {
        const auto application = startQt(options->backend);
        const OpenedDocument opened = openDocument(options->project);
        if (!opened.missingModelErrors.empty())
            throw Error(opened.missingModelErrors.front());
        printWarnings(opened.warnings);
        const ProjectBake baked =
            withErrorFile(options->project, [&] { return bakeProject(opened.document, options->backend); });
        if (baked.outputs.empty())
            throw Error({u"there is no export to repeat"_s, u"Export from the studio once, and save the project"_s,
                         options->project});
        writeOutputs(baked.outputs, options->policy, collectInputs({options->project}, opened.document.scene));
        printWarnings(baked.warnings);
    });
}

} // namespace cel::cli
