#pragma once

#include "core/base/Json.h"

#include <CLI/CLI.hpp>
#include <QSize>

namespace cel::cli {

/// Each function adds one subcommand, which runs in its callback and throws an Error on failure.
void addRenderCommand(CLI::App& app);
void addStylizeCommand(CLI::App& app);
void addBenchCommand(CLI::App& app);
void addPaletteCommand(CLI::App& app);
void addSkinCommand(CLI::App& app);
void addRoomCommand(CLI::App& app);
void addSheetCommand(CLI::App& app);
void addBakeCommand(CLI::App& app);
void addExportCommand(CLI::App& app);
void addCompareCommand(CLI::App& app);
void addInfoCommand(CLI::App& app);
void addCheckCommand(CLI::App& app);
void addKeysCommand(CLI::App& app);

/// Adds an option that stores a string in `value`. If the option is repeated, the last value wins.
CLI::Option* addStringOption(CLI::App& command, const std::string& name, QString& value, const std::string& help);
/// Adds a required option or positional argument that stores a file path in `path`.
CLI::Option* addRequiredFile(CLI::App& command, const std::string& name, QString& path, const std::string& help);
/// Adds the required option -o. It must name a PNG file, so that a typing error cannot overwrite a model or a project.
void addPngOutput(CLI::App& command, QString& path);
/// Adds a repeatable option that appends each string to `values`.
CLI::Option* addStringListOption(CLI::App& command, const std::string& name, QStringList& values,
                                 const std::string& help);
/// Adds an option that parses "WxH" into `size`, within the image size limit.
void addSizeOption(CLI::App& command, const std::string& name, QSize& size, const std::string& help);
/// Adds an option that accepts one of `choices`, and calls `onChoice` with its index.
CLI::Option* addChoiceOption(CLI::App& command, const std::string& name, const QStringList& choices,
                             const std::function<void(int)>& onChoice, const std::string& help);

/// Returns the error for a `value` of `option` that does not match `expectedFormat`. It causes exit status 2.
CLI::ValidationError makeUsageError(const std::string& option, const QString& value, const QString& expectedFormat);

/// Writes `text` to standard output.
void printText(const QString& text);
/// Writes `result` to standard output, as JSON or as human-readable lines.
void printResult(const Json& result, bool asJson);
/// Writes `diagnostic` to standard error.
void printDiagnostic(const Diagnostic& diagnostic);
/// Writes each of `warnings` to standard error.
void printWarnings(const Warnings& warnings);

} // namespace cel::cli
