#include "app/cli/Application.h"
#include "app/cli/Command.h"
#include "app/cli/OutputWriting.h"
#include "core/base/Limits.h"
#include "core/image/PaletteExtraction.h"
#include "core/io/image/ImageFile.h"
#include "core/io/palette/PaletteFile.h"

#include <QFileInfo>

namespace cel::cli {

void addPaletteCommand(CLI::App& app) {
    struct Options {
        QString input;
        QString output;
        int colorCount = 0;
    };
    const auto options = std::make_shared<Options>();
    CLI::App& group =
        *app.add_subcommand("palette", "Converts a palette, or extracts one from an image")->require_subcommand(1);
    const auto addSubcommand = [&](const char* name, const char* help, const char* inputHelp,
                                   const std::function<Palette()>& makePalette) {
        const std::string extensions = "." + listWritablePaletteExtensions().join(u", ."_s).toStdString();
        const auto validateSuffix = [extensions](const std::string& path) {
            const bool isSupported = listWritablePaletteExtensions().contains(
                QFileInfo(QString::fromStdString(path)).suffix(), Qt::CaseInsensitive);
            return isSupported ? std::string() : "give it one of the extensions " + extensions;
        };
        CLI::App& command = *group.add_subcommand(name, help);
        addRequiredFile(command, "input", options->input, inputHelp);
        addRequiredFile(command, "-o,--output", options->output, "The palette to write: " + extensions)
            ->check(validateSuffix);
        return command.callback([options, makePalette] {
            const auto application = startQt();
            writeNamedFile({options->output, encodePalette(makePalette(), options->output)},
                           {FileStamp::fromFile(options->input)});
        });
    };
    addSubcommand("convert", "Writes a palette in another format", "A palette; its format is detected from its content",
                  [options] {
                      Warnings warnings;
                      Palette palette = loadPalette(options->input, &warnings);
                      printWarnings(warnings);
                      return palette;
                  });
    addSubcommand("extract", "Finds the colours that represent an image best", "An image",
                  [options] {
                      return withErrorFile(options->input, [&] {
                          return extractPalette(loadSrgbImage(options->input), options->colorCount);
                      });
                  })
        ->add_option("-n,--colors", options->colorCount, "Number of colours")
        ->required()
        ->check(CLI::Range(1, limits::paletteColors));
}

} // namespace cel::cli
