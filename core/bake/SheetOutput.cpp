#include "core/bake/SheetOutput.h"

#include "core/base/JsonFile.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/SheetRecognition.h"

#include <QCryptographicHash>

namespace cel {

OutputSet makeSheetOutput(const QString& pngPath, std::vector<OutputFile> files) {
    const QFileInfo png(pngPath);
    const QString skinPath = replacePngSuffix(pngPath, u"skin.png"_s);
    // A bake overwrites the skin only after loadPreviousBake() has loaded its painted pixels.
    OutputSet output{.directory = png.absolutePath(),
                     .id = sheetIdPrefix + png.fileName(),
                     .files = std::move(files),
                     .mergedPaths = {skinPath},
                     .recognizeFiles = [path = png.absoluteFilePath()] { return recognizeSheetFiles(path); }};
    const DirectoryLock lock(output.directory);
    if (tryInvoke([&] { return hasPaintedSkin(pngPath); }).value_or(true)) // The JSON holds the skin's layout.
        output.preservedPaths = {skinPath, replacePngSuffix(pngPath, u"lookup.json"_s)};
    return output;
}

QString hashSkin(const Raster& skin) {
    const QImage image = skin.toImage();
    const QByteArrayView pixels(image.constBits(), image.sizeInBytes());
    return QString::fromLatin1(QCryptographicHash::hash(pixels, QCryptographicHash::Sha256).toHex().left(16));
}

bool hasPaintedSkin(const QString& pngPath) {
    const QString skinPath = replacePngSuffix(pngPath, u"skin.png"_s);
    if (!QFileInfo::exists(skinPath))
        return false;
    const Json hash = hashSkin(Raster(loadImage(skinPath)));
    const auto readHashes = [&] {
        return asObject(loadJson(replacePngSuffix(pngPath, u"lookup.json"_s)).at("meta").at("skin"));
    };
    const Json storedHashes = tryInvoke(readHashes).value_or(Json::object());
    return hash != storedHashes.value("unpainted", Json()) && hash != storedHashes.value("copied", Json());
}

QString replacePngSuffix(const QString& pngPath, const QString& suffix) {
    return pngPath.chopped(3) + suffix;
}

} // namespace cel
