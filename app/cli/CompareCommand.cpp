#include "app/cli/Application.h"
#include "app/cli/Command.h"
#include "app/cli/OutputWriting.h"
#include "core/image/ImageDiff.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"

#include <future>

namespace cel::cli {
namespace {

struct CompareArguments {
    QString referencePath;
    QString imagePath;
    QString diffPath;
    int tolerance = 0;
    double minPercent = 0;
    bool asJson = false;
};

/// Rounds down, so that the result is 100 only if no pixel differs.
double computeIdenticalPercent(const ImageDiff& diff) {
    return std::floor(diff.getMatchPercentage() * 1000) / 1000;
}

Json toJson(const ImageDiff& diff) {
    const auto encodeRect = [](QRect area) { return Json::array({area.x(), area.y(), area.width(), area.height()}); };
    Json json{{"identicalPercent", computeIdenticalPercent(diff)},
              {"pixels", diff.pixelCount},
              {"differing", diff.differingCount},
              {"largestDifference", diff.maxDifference},
              {"bounds", encodeRect(diff.bounds)},
              {"worst", Json::array()},
              {"hint", diff.hint}};
    for (const auto& [area, pixels] : diff.worstAreas)
        json["worst"].push_back({{"area", encodeRect(area)}, {"differing", pixels}});
    return json;
}

QString formatAsText(const ImageDiff& diff) {
    const auto formatRect = [](QRect area) {
        return u"%1 at %2"_s.arg(formatSize(area.size()), formatPixel(area.topLeft()));
    };
    QString text = u"%1% identical: %2 of %3 pixels differ\n"_s.arg(computeIdenticalPercent(diff))
                       .arg(diff.differingCount)
                       .arg(diff.pixelCount);
    if (diff.differingCount == 0)
        return text;
    text +=
        u"By up to %1 of 255 levels, within %2. Most are in:\n"_s.arg(diff.maxDifference).arg(formatRect(diff.bounds));
    for (const auto& [area, pixels] : diff.worstAreas)
        text += u"  %1: %2\n"_s.arg(formatRect(area)).arg(pixels);
    return diff.hint.isEmpty() ? text : text + u"It looks as if %1.\n"_s.arg(diff.hint);
}

void compareImages(const CompareArguments& options) {
    const auto application = startQt();
    auto image = std::async(std::launch::async, [&] { return loadImage(options.imagePath); });
    const QImage reference = loadImage(options.referencePath);
    const ImageDiff diff =
        withErrorFile(options.imagePath, [&] { return ImageDiff(reference, image.get(), options.tolerance); });
    if (!options.diffPath.isEmpty())
        writeNamedFile({options.diffPath, encodePng(diff.diffImage)},
                       {FileStamp::fromFile(options.referencePath), FileStamp::fromFile(options.imagePath)});
    if (options.asJson)
        printResult(toJson(diff), true);
    else
        printText(formatAsText(diff));
    if (diff.getMatchPercentage() < options.minPercent)
        throw Error({u"less than %1% of it is identical"_s.arg(options.minPercent), {}, options.imagePath});
}

} // namespace

void addCompareCommand(CLI::App& app) {
    const auto options = std::make_shared<CompareArguments>();
    CLI::App& command = *app.add_subcommand("compare", "Reports how much two images differ, and where");
    addStringOption(command, "reference", options->referencePath, "The expected image")->type_name("A.png")->required();
    addStringOption(command, "picture", options->imagePath, "The image to check")->type_name("B.png")->required();
    addPngOutput(command, options->diffPath);
    command.get_option("--output")->required(false)->description("An image with the differences in red");
    command.add_option("--tolerance", options->tolerance, "Allowed difference per channel, in levels; default 0")
        ->check(CLI::Range(0, 255));
    command.add_option("--at-least", options->minPercent, "Fails unless this percentage of pixels is identical")
        ->check(CLI::Range(0.0, 100.0));
    command.add_flag("--json", options->asJson, "Prints JSON");
    command.callback([options] { compareImages(*options); });
}

} // namespace cel::cli
