#include "core/io/assets/JsonArray.h"
#include "core/io/image/ImageFile.h"
#include "core/io/palette/BinaryPalettes.h"
#include "core/io/palette/PaletteFile.h"

#include <QFileInfo>

namespace cel {
namespace {

template <class Formatter>
QByteArray formatColorLines(QString text, const Palette& palette, Formatter formatColor) {
    for (const Rgb color : palette)
        text += formatColor(color) + u'\n';
    return text.toUtf8();
}

QString formatHexDigits(Rgb color) {
    return color.toHex().mid(1);
}

QString formatDecimalChannels(Rgb color) {
    return u"%1 %2 %3"_s.arg(int(color.r)).arg(int(color.g)).arg(int(color.b));
}

QByteArray encodePaletteStrip(const Palette& palette) {
    QImage image(int(palette.size()), 1, QImage::Format_RGB888);
    for (int x = 0; x < image.width(); ++x)
        image.setPixel(x, 0, 0xff000000 | palette[x].toPacked());
    image.setText(paletteStripKey, u"One pixel for each entry"_s);
    return encodePng(image);
}

} // namespace

QStringList listWritablePaletteExtensions() {
    return u"hex gpl pal txt act ase png json"_s.split(u' ');
}

QByteArray encodePalette(const Palette& palette, const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const QString name = QFileInfo(path).completeBaseName().simplified();
    if (extension == u"hex")
        return formatColorLines({}, palette, formatHexDigits);
    if (extension == u"gpl")
        return formatColorLines(u"GIMP Palette\nName: %1\n#\n"_s.arg(name), palette,
                                [](Rgb c) -> QString { return formatDecimalChannels(c) + u'\t' + formatHexDigits(c); });
    if (extension == u"pal")
        return formatColorLines(u"JASC-PAL\n0100\n%1\n"_s.arg(palette.size()), palette, formatDecimalChannels)
            .replace("\n", "\r\n");
    if (extension == u"txt")
        return formatColorLines(u"; paint.net Palette File\n"_s, palette,
                                [](Rgb c) -> QString { return u"FF"_s + formatHexDigits(c).toUpper(); });
    if (extension == u"act")
        return writeAdobeTable(palette);
    if (extension == u"ase")
        return writeAdobeSwatches(palette);
    if (extension == u"png")
        return encodePaletteStrip(palette);
    if (extension != u"json")
        throw Error({u"the extension \"%1\" is not a writable palette format"_s.arg(extension),
                     u"Use ."_s + listWritablePaletteExtensions().join(u", ."_s), path});
    return formatJson({{"name", name}, {"author", ""}, {"colors", mapToJsonArray(palette, &formatHexDigits)}});
}

} // namespace cel
