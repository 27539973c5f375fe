#include "core/export/LookExport.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/base/TextFormatting.h"
#include "core/image/EnvironmentMap.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"
#include "core/io/look/LookMask.h"
#include "core/io/look/LookSchema.h"
#include "core/look/LookFile.h"
#include "core/look/LookKey.h"

namespace cel {
namespace {

Json encodeDerivedValues(const Look& look) {
    Json switches = Json::object();
    for (const Param* param : getLookParams())
        if (param->mayCauseDiscomfort)
            switches[param->key] = valueToJson(*param, param->field);
    return {{"depthSpeed", roundToSignificantDigits(computeDepthSpeedFactor(look, look.camera.pitch), 12)},
            {"unitsPerPixel", 1 / look.camera.pixelsPerUnit},
            {"mayBother", switches}};
}

/// Returns `look`, followed by `look` with each of its states applied.
std::vector<Look> listStateVariants(const Look& look) {
    std::vector<Look> variants{look};
    for (const LookState& state : look.states)
        applyState(variants.emplace_back(look), state, 1);
    return variants;
}

/// Stores the computed palette ramps in `look` and its states, so that games need not compute them.
void resolveRamps(Look& look) {
    const std::vector<Look> variants = listStateVariants(look);
    const Param& param = requireParam(u"palette.ramps"_s);
    for (size_t i = 0; i < variants.size(); ++i) {
        Look variant = variants[i];
        variant.palette.ramps = variant.palette.listEffectiveRamps();
        if (i == 0 && variant.palette.usesRamps())
            look.palette.ramps = variant.palette.ramps;
        else if (variant.palette.usesRamps() && variant.palette.ramps != look.palette.ramps)
            look.states[i - 1].targetValues[param.key] = readParam(variant, param);
    }
}

/// Returns the six faces of the environment cube map, stacked vertically.
QImage makeCubeMapImage(const Look& look) {
    const QString& path = look.backdrop.environment.path;
    const std::array faces = buildEnvironmentFaces(path.isEmpty() ? QImage() : loadSrgbImage(path), look.light.azimuth);
    QImage image = makeZeroedImage({faces[0].width(), 6 * faces[0].height()});
    for (int face = 0; face < 6; ++face)
        copyPixels(faces[face], image, {0, face * faces[0].height()});
    return image;
}

} // namespace

bool isEnabledInAnyState(const Look& look, const QString& key) {
    const Param& param = requireParam(key);
    const Json offValue = param.options.empty() ? Json(false) : Json(param.options[0].name);
    return std::ranges::any_of(listStateVariants(look), [&](const Look& variant) {
        return readParam(resolveCategoryLook(variant, ObjectCategory::Background), param) != offValue ||
               readParam(resolveCategoryLook(variant, ObjectCategory::Character), param) != offValue;
    });
}

std::vector<OutputFile> encodeLookFiles(const RenderRequest& request, const QString& lookPath, bool forceCubeMap) {
    if (const std::optional<Diagnostic> error = diagnoseMissingMask(request.look))
        throw Error(*error);
    const QDir directory = QFileInfo(lookPath).absoluteDir();
    const QString schemaName = u"look.schema.json"_s;
    std::vector<OutputFile> files{{directory.filePath(schemaName), formatJson(buildLookSchema())}};
    Look look = request.look;
    look.camera.pixelsPerUnit = Camera(look, *request.sceneBounds, request.size).pixelsPerUnit;
    resolveRamps(look);

    // Copy the referenced images, except those that are already in the look's directory.
    const QString stem = QFileInfo(lookPath).baseName();
    UniqueNameGenerator names;
    names.generate(stem + u".palette"_s); // Reserved for a game export's palette.
    const bool hasPaintedMask = !look.maskPaint.size().isEmpty();
    QString maskPath;
    if (hasPaintedMask) {
        do
            maskPath = directory.filePath(names.generate(stem + u".mask"_s) + u".png"_s);
        while (maskPath == look.pixelate.image.path);
        files.push_back({maskPath, encodePng(flattenPixelationMask(look))});
        look.pixelate.image = {};
    }
    mapImagePaths(look, [&](const QString& path) {
        const QFileInfo image(path);
        const QByteArray bytes = readFile(path, limits::imageBytes);
        if (image.absoluteDir() == directory)
            return path;
        const QString name = names.generate(stem + u'.' + sanitizeFileName(image.completeBaseName().section(u'.', -1)));
        return files.emplace_back(directory.filePath(name + u'.' + image.suffix()), bytes).path;
    });
    if (hasPaintedMask)
        look.pixelate.image.path = maskPath;
    Json json{{"$schema", schemaName}};
    json.update(lookToJson(look, directory));
    json["derived"] = encodeDerivedValues(look);
    if (forceCubeMap || isEnabledInAnyState(look, u"metal.enabled"_s) ||
        isEnabledInAnyState(look, u"reflections.enabled"_s)) {
        const QString name = names.generate(stem + u".cube"_s) + u".png"_s;
        files.emplace_back(directory.filePath(name), encodePng(makeCubeMapImage(request.look)));
        json["derived"]["environment"] = name;
    }
    files.push_back({lookPath, formatJson(json)});
    return files;
}

QString getLookFileName(const Look& look) {
    return sanitizeFileName(look.name) + lookSuffix;
}

} // namespace cel
