#include "app/cli/Command.h"
#include "core/io/look/LookKeyDocs.h"

namespace cel::cli {

void addKeysCommand(CLI::App& app) {
    app.add_subcommand("keys", "Lists every key of a look, with its values and its default")->callback([] {
        printText(generateLookKeyDocs());
    });
}

} // namespace cel::cli
