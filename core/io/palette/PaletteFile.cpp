#include "core/io/palette/PaletteFile.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Limits.h"
#include "core/io/aseprite/AsepriteChunks.h"
#include "core/io/image/ImageFile.h"
#include "core/io/palette/BinaryPalettes.h"

#include <QRegularExpression>

#include <set>

namespace cel {
namespace {

Palette readImagePalette(const QByteArray& bytes, bool& hasAlpha) {
    const QImage image = decodeImage(bytes);
    Palette palette;
    const bool allowDuplicates = image.height() == 1 && !image.text(paletteStripKey).isEmpty();
    std::set<QRgb> visited;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            hasAlpha = hasAlpha || qAlpha(pixel) < 255;
            if (qAlpha(pixel) > 0 && (allowDuplicates || visited.insert(pixel & RGB_MASK).second))
                appendPaletteColor(palette, Rgb::fromPacked(pixel));
        }
    return palette;
}

Palette readLospecPalette(const QByteArray& bytes) {
    Palette palette;
    requireMember(parseJson(bytes), "colors", [&](const Json& list) {
        readItems(list, [&](const Json& item) {
            const std::optional<Rgb> color = Rgb::fromHex(asText(item));
            if (!color)
                throw makeWrongValueError(item, u"a colour"_s, u"Write it as \"rrggbb\""_s);
            appendPaletteColor(palette, *color);
        });
    });
    return palette;
}

Error makeInvalidColorError(const QString& line, const QString& remedy) {
    Diagnostic diagnostic = makeWrongValueError(line, u"a colour"_s, remedy).diagnostic();
    diagnostic.code = DiagnosticCode::InvalidColor;
    return Error(diagnostic);
}

/// Calls `read` with each line that is not blank, and names the line in an Error.
template <class Read>
void readLines(const QString& text, Read read) {
    static const QRegularExpression lineBreak(u"\r\n?|\n"_s);
    for (int lineNumber = 0; const QString& line : text.split(lineBreak)) {
        ++lineNumber;
        const QString trimmed = line.trimmed();
        if (Result<void> result = trimmed.isEmpty() ? Result<void>() : tryInvoke([&] { read(trimmed); }); !result) {
            result.error().location = u"line %1"_s.arg(lineNumber);
            result.error().lineNumber = lineNumber;
            throw Error(result.error());
        }
    }
}

/// Reads the GIMP and JASC formats: a header, then "red green blue" and an optional name on each line.
Palette readDecimalPalette(const QString& text, bool isJasc, bool& hasAlpha) {
    static const QRegularExpression skippedLine(uR"(^(#|;|//|GIMP Palette|JASC-PAL|Name:|Columns:|Channels:))"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression triple(uR"(^(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?:\s+(\d{1,3}))?(\s|$))"_s);
    const bool fourChannels = isJasc || text.contains(u"Channels: RGBA"); // Otherwise a fourth number is a name.
    Palette palette;
    QStringList jascHeader; // The version, then the number of colours.
    readLines(text, [&](const QString& line) {
        if (skippedLine.match(line).hasMatch())
            return;
        if (isJasc && jascHeader.size() < 2)
            return jascHeader.append(line);
        const QRegularExpressionMatch match = triple.match(line);
        const glm::ivec3 c(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt());
        if (!match.hasMatch() || std::max({c.r, c.g, c.b}) > 255)
            throw makeInvalidColorError(line, u"Write red, green and blue, each from 0 to 255"_s);
        hasAlpha = hasAlpha || (fourChannels && match.hasCaptured(4) && match.captured(4).toInt() < 255);
        appendPaletteColor(palette, {uint8_t(c.r), uint8_t(c.g), uint8_t(c.b)});
    });
    if (isJasc && jascHeader.value(1).toInt() != std::ssize(palette))
        throw Error(u"the header declares %1 colours, but %2 follow"_s.arg(jascHeader.value(1)).arg(palette.size()),
                    u"Correct the count, or add what is missing"_s);
    return palette;
}

/// Eight digits are AARRGGBB in Paint.NET's files and RRGGBBAA elsewhere.
Palette readHexPalette(const QString& text, bool isPaintNet, bool& hasAlpha) {
    static const QRegularExpression entry(uR"(^(?:#|0x)?([0-9a-f]{8}|[0-9a-f]{6}|[0-9a-f]{3}),?\s*((;|//|#\s).*)?$)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    // "#12345g" is a mistyped colour, not a comment.
    static const QRegularExpression comment(uR"(^(;|//|#(?!\S*\d\S*$)))"_s);
    Palette palette;
    readLines(text, [&](const QString& line) {
        const QString digits = entry.match(line).captured(1);
        hasAlpha = hasAlpha || (digits.size() == 8 && digits.mid(isPaintNet ? 0 : 6, 2).toLower() != u"ff");
        if (const auto color = Rgb::fromHex(isPaintNet ? digits.right(6) : digits.left(6)))
            appendPaletteColor(palette, *color);
        else if (!comment.match(line).hasMatch())
            throw makeInvalidColorError(line, u"Write one rrggbb on each line"_s);
    });
    return palette;
}

Palette readAnyPalette(const QByteArray& bytes, const QString& path, bool& hasAlpha) {
    if (bytes.startsWith("\x89PNG"))
        return readImagePalette(bytes, hasAlpha);
    if (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "PAL ")
        return readRiffPalette(bytes);
    if (bytes.startsWith("ASEF"))
        return readAdobeSwatches(bytes);
    const QString text = decodeText(bytes);
    static const QRegularExpression controlCharacters(uR"([\x00-\x08\x0e-\x19])"_s);
    // An Adobe table has no signature except its size, and its colours may equal another format's signature.
    const bool hasTableSize = bytes.size() == 768 || bytes.size() == 772;
    if (hasTableSize && path.endsWith(u".act"_s, Qt::CaseInsensitive))
        return readAdobeTable(bytes, hasAlpha);
    if (isAseprite(bytes))
        return readAsepritePalette(bytes, hasAlpha);
    if (hasTableSize && text.contains(controlCharacters))
        return readAdobeTable(bytes, hasAlpha);
    if (text.contains(controlCharacters))
        throw Error(u"this is not a palette format that Celsmith reads"_s,
                    u"Save it as ."_s + listPaletteExtensions().join(u", ."_s));
    const auto startsWith = [head = text.trimmed()](QStringView s) { return head.startsWith(s, Qt::CaseInsensitive); };
    if (startsWith(u"{"))
        return readLospecPalette(bytes);
    if (startsWith(u"GIMP Palette") || startsWith(u"JASC-PAL"))
        return readDecimalPalette(text, startsWith(u"JASC-PAL"), hasAlpha);
    const bool isPaintNet =
        text.contains(u"paint.net", Qt::CaseInsensitive) || path.endsWith(u".txt", Qt::CaseInsensitive);
    return readHexPalette(text, isPaintNet, hasAlpha);
}

} // namespace

Palette decodePalette(const QByteArray& bytes, const QString& path, Warnings* warnings) {
    bool hasAlpha = false;
    Palette palette = readAnyPalette(bytes, path, hasAlpha);
    if (hasAlpha && warnings)
        warnings->push_back(
            {bytes.startsWith("\x89PNG")
                 ? u"a palette has no alpha, so transparent pixels were skipped and translucent ones are opaque"_s
                 : u"a palette has no alpha, so its transparent or translucent entries are opaque"_s,
             u"Remove those that are not meant as colours"_s, path});
    if (palette.empty())
        throw Error(u"the file holds no colours"_s, u"Give 1 to %1 colours"_s.arg(limits::paletteColors));
    return palette;
}

Palette loadPalette(const QString& path, Warnings* warnings) {
    return withErrorFile(path, [&] { return decodePalette(readFile(path, limits::textBytes), path, warnings); });
}

QStringList listPaletteExtensions() {
    return listWritablePaletteExtensions() << u"aseprite"_s;
}

} // namespace cel
