#include "core/io/project/FileValidation.h"

#include "core/base/Files.h"
#include "core/base/JsonFile.h"
#include "core/base/JsonValidation.h"
#include "core/base/Limits.h"
#include "core/io/aseprite/AsepriteChunks.h"
#include "core/io/image/ImageFile.h"
#include "core/io/look/LookMask.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/project/FileType.h"
#include "core/io/project/ProjectFile.h"
#include "core/io/room/RoomFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/io/sheet/SheetJson.h"
#include "core/look/LookKey.h"
#include "core/sprite/LookupShades.h"

#include <QImageReader>

namespace cel {
namespace {

void collectError(Warnings& warnings, const std::function<void()>& read) {
    if (const Result<void> result = tryInvoke(std::cref(read)); !result)
        warnings.push_back(result.error());
}

void validateLookImages(const Look& look, Warnings& warnings) {
    if (const std::optional<Diagnostic> diagnostic = diagnoseMissingMask(look))
        warnings.push_back(*diagnostic);
    for (const QString& path : listImagePaths(look))
        collectError(warnings, [&] { loadImage(path); });
}

Warnings validateProject(const Json& json, const QString& path) {
    OpenedDocument opened;
    Warnings diagnostics = collectDiagnostics(json, [&](const Json& pruned, Warnings& warnings) {
        opened.document = projectFromJson(pruned, path, opened.session, warnings);
    });
    loadModels(opened);
    appendWarnings(diagnostics, opened.missingModelErrors, path);
    appendWarnings(diagnostics, opened.warnings, path);
    for (const Look& look : opened.document.looks)
        validateLookImages(look, diagnostics);
    return diagnostics;
}

Warnings validateSheet(const Json& json, const QString& path) {
    return collectDiagnostics(json, [&](const Json& pruned, Warnings& warnings) {
        const FrameSequence sheet = extractSheetFrames(pruned, loadImage(findSheetImagePath(pruned, path)));
        warnings = sheet.warnings;
        std::ignore = LookupShades(sheet.meta);
    });
}

/// Collects the errors of a text palette by blanking each invalid line and parsing again.
Warnings validatePaletteLines(const QByteArray& bytes, const QString& path) {
    static const QRegularExpression lineBreak(u"\r\n?|\n"_s);
    QStringList lines = decodeText(bytes).split(lineBreak);
    Warnings diagnostics;
    for (QByteArray remaining = bytes; diagnostics.size() < maxDiagnosticCount;
         remaining = lines.join(u'\n').toUtf8()) {
        const Result<Palette> palette = tryInvoke([&] { return decodePalette(remaining, path, &diagnostics); });
        const int line = palette ? 0 : palette.error().lineNumber;
        const bool recoverable =
            line > 0 && line <= lines.size() && palette.error().code == DiagnosticCode::InvalidColor;
        if (!palette && (recoverable || diagnostics.empty()))
            diagnostics.push_back(palette.error());
        if (!recoverable)
            break;
        lines[line - 1].clear();
    }
    return diagnostics;
}

Warnings validateJsonFile(const QString& path, FileType type) {
    const Json json = loadJson(path);
    if (type == FileType::Project)
        return validateProject(json, path);
    if (type == FileType::Room)
        return collectDiagnostics(
            json, [&](const Json& pruned, Warnings& warnings) { parseRoomFile(pruned, path, warnings); });
    if (type == FileType::PaletteFile)
        return collectDiagnostics(json,
                                  [&](const Json& pruned, Warnings&) { decodePalette(formatJson(pruned), path); });
    if (json.contains("frames"))
        return validateSheet(json, path);
    return collectDiagnostics(json, [&](const Json& pruned, Warnings& warnings) {
        validateLookImages(lookFromJson(pruned, warnings, QFileInfo(path).dir()), warnings);
    });
}

Warnings collectFileDiagnostics(const QString& path) {
    checkReadable(path, limits::modelBytes);
    const FileType type = detectFileType(path);
    const QByteArray extension = QFileInfo(path).suffix().toLower().toUtf8();
    if (type == FileType::Project || extension == "json")
        return validateJsonFile(path, type);
    if (type == FileType::Model)
        return openDocument(path).warnings;
    if (Warnings warnings; type == FileType::Room) {
        collectError(warnings, [&] { loadRoom(path, warnings); });
        return warnings;
    }
    const bool isImage = QImageReader::supportedImageFormats().contains(extension) || extension == "tga";
    if (type == FileType::Unknown && !isImage)
        throw makeUnknownFileTypeError(path);
    const QByteArray bytes = readFile(path, limits::imageBytes);
    if (!isImage && !isAseprite(bytes))
        return validatePaletteLines(bytes, path);
    return loadFrameSequence(path).warnings;
}

} // namespace

Warnings validateFile(const QString& path) {
    const Result<Warnings> result = tryInvoke([&] { return collectFileDiagnostics(path); });
    Warnings diagnostics;
    appendWarnings(diagnostics, result ? *result : Warnings{result.error()}, path);
    if (diagnostics.size() >= maxDiagnosticCount) {
        diagnostics.resize(maxDiagnosticCount);
        diagnostics.push_back({u"there may be more problems"_s, u"Fix these, and check again"_s, path});
    }
    return diagnostics;
}

} // namespace cel
