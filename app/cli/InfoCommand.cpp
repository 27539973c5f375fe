#include "app/cli/Application.h"
#include "app/cli/Command.h"
#include "core/io/project/FileInfo.h"

namespace cel::cli {

void addInfoCommand(CLI::App& app) {
    struct Options {
        QString file;
        bool json = false;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand("info", "Describes a model, project, look, room, palette or image");
    addRequiredFile(command, "file", options->file, "The file to describe");
    command.add_flag("--json", options->json, "Prints JSON");
    command.callback([options] {
        const auto application = startQt();
        printResult(describeFile(options->file), options->json);
    });
}

} // namespace cel::cli
