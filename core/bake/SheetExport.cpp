#include "core/bake/SheetExport.h"

#include "core/bake/SheetOutput.h"
#include "core/base/JsonFile.h"
#include "core/base/Limits.h"
#include "core/evaluation/ModelUnwrapper.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/SheetWriter.h"
#include "core/io/sheet/UvLayoutJson.h"

namespace cel {

Json BakedSheet::makeReport() const {
    Json json{{"frames", frameCount},
              {"cell", {cellSize.width(), cellSize.height()}},
              {"pixelsPerUnit", pixelsPerUnit},
              {"pixels", result.finalArtifacts.visiblePixels},
              {"strayPixels", result.finalArtifacts.isolatedPixels},
              {"flickeringPixels", result.finalArtifacts.flickeringPixels}};
    if (result.rawArtifacts.isolatedPixels != result.finalArtifacts.isolatedPixels ||
        result.rawArtifacts.flickeringPixels != result.finalArtifacts.flickeringPixels)
        json.update({{"strayPixelsBeforeCleanUp", result.rawArtifacts.isolatedPixels},
                     {"flickeringPixelsBeforeCleanUp", result.rawArtifacts.flickeringPixels}});
    if (!result.shading.is_null())
        json["lookupMatch"] = std::floor(result.matchFraction * 1000) / 1000;
    return json;
}

BakedSheet bakeSheet(const SheetBakeRequest& request, const QString& pngPath, const BakeContext& context) {
    SheetBaker baker(request, context);
    const SheetPlan& plan = baker.plan();
    BakedSheet baked{.cellSize = plan.cellSize(), .pixelsPerUnit = plan.pixelsPerUnit()};
    std::vector<int> frameCounts;
    for (const SheetPlan::SampledClip& clip : plan.sampledClips()) {
        frameCounts.insert(frameCounts.end(), plan.directionCount(), int(clip.times.size()));
        baked.frameCount += plan.directionCount() * frameCounts.back();
    }
    SheetWriter writer({pngPath, request.settings.layout, plan.cellSize(), plan.anchor(), frameCounts});
    baked.result = baker.bakeAnimations([&](const SheetAnimation& animation) { writer.addAnimation(animation); });

    Json meta{{"pixelsPerUnit", plan.pixelsPerUnit()}, {"directions", plan.directionCount()}};
    if (request.settings.normals)
        meta["normal"] = {{"space", "view"}, {"red", "right"}, {"green", "up"}, {"blue", "toward the viewer"}};
    if (request.settings.depths)
        meta["depth"] = {{"levelAtAnchor", 128}, {"unitsPerLevel", baker.unitsPerDepthLevel()}, {"larger", "farther"}};
    Json lookupMeta = request.settings.lookup ? baked.result.shading : Json::object();
    if (request.settings.lookup)
        lookupMeta["skin"] = {{"layout", uvLayoutToJson(baked.result.link.uvLayout)},
                              {"askedCell", {request.settings.cellSize.width(), request.settings.cellSize.height()}},
                              {"unpainted", hashSkin(baked.result.modelSkin)}};
    if (request.settings.lookup && request.skinFromSprite)
        lookupMeta["skin"]["copied"] = hashSkin(request.skin);
    baked.files = writer.finishEncoding(meta, lookupMeta);
    if (request.settings.lookup) {
        const Raster skin = request.skin.size().isEmpty() ? baked.result.modelSkin
                            : request.previousLayout ? transferSkin(request.skin, *request.previousLayout,
                                                                    baked.result.link.uvLayout, baked.result.modelSkin)
                                                     : request.skin;
        // If the file already has these pixels, keep its bytes, as the user's editor saved them.
        const QString path = replacePngSuffix(pngPath, u"skin.png"_s);
        const bool isUnchanged = tryInvoke([&] { return Raster(loadImage(path)); }) == skin;
        baked.files.emplace_back(path, isUnchanged ? readFile(path, limits::imageBytes) : encodePng(skin.toImage()));
    }
    return baked;
}

void loadPreviousBake(SheetBakeRequest& request, const QString& pngPath, bool useNewLayout) {
    const QString jsonPath = replacePngSuffix(pngPath, u"lookup.json"_s);
    const QString skinPath = replacePngSuffix(pngPath, u"skin.png"_s);
    if (!request.settings.lookup)
        return;
    // The JSON and the skin must come from the same bake.
    const DirectoryLock lock(QFileInfo(pngPath).absolutePath());
    if (request.skinFromSprite) {
        if (hasPaintedSkin(pngPath) && hashSkin(Raster(loadImage(skinPath))) != hashSkin(request.skin))
            throw Error({u"this skin has been painted, and the skin of the project's sprite would replace it"_s,
                         u"Move it away and add it to the sprite as a skin, or choose another name"_s, skinPath});
        return;
    }
    if (!QFileInfo::exists(jsonPath)) {
        if (QFileInfo::exists(skinPath))
            throw Error(
                {u"this skin may have been painted, and the JSON with its layout is gone"_s,
                 u"Put %1 back, move the skin away, or choose another name"_s.arg(QFileInfo(jsonPath).fileName()),
                 skinPath});
        return;
    }
    ModelLink link{ItemReference(request.object)};
    QSize requestedCell;
    QString unpaintedHash;
    withErrorFile(jsonPath, [&] {
        requireMember(loadJson(jsonPath), "meta", [&](const Json& meta) {
            readMember(meta, "pixelsPerUnit",
                       [&](const Json& value) { link.pixelsPerUnit = asNumber(value, 1e-9, 1e9); });
            readMember(meta, "skin", [&](const Json& skin) {
                requireMember(skin, "layout", [&](const Json& value) { link.uvLayout = uvLayoutFromJson(value); });
                requireMember(skin, "askedCell",
                              [&](const Json& value) { requestedCell = asSize(value, maxCellSide); });
                requireMember(skin, "unpainted", [&](const Json& value) { unpaintedHash = asText(value); });
            });
        });
    });
    const Raster skin = QFileInfo::exists(skinPath) ? Raster(loadImage(skinPath)) : Raster();
    const bool isPainted = !skin.size().isEmpty() && hashSkin(skin) != unpaintedHash;
    const bool layoutFits =
        !link.uvLayout.islands.empty() && ModelUnwrapper(request.object).findMissingParts(link.uvLayout).isEmpty();
    if (isPainted && (skin.size() != link.uvLayout.size || (!layoutFits && !useNewLayout)))
        throw Error({u"this skin has been painted, and its layout does not fit the model"_s,
                     u"Add --new-layout to remap it if it has its original size, or give -o another name"_s, skinPath});
    if (isPainted)
        request.skin = skin;
    if (isPainted && useNewLayout)
        request.previousLayout = link.uvLayout;
    if (layoutFits && !useNewLayout && (isPainted || requestedCell == request.settings.cellSize)) {
        request.link = link;
        if (requestedCell != request.settings.cellSize)
            request.link->pixelsPerUnit = 0;
    }
}

} // namespace cel
