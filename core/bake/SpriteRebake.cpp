#include "core/bake/SpriteRebake.h"

#include "core/base/NameGeneration.h"
#include "core/image/PixelRange.h"
#include "core/sprite/FrameSequenceValidation.h"
#include "core/sprite/SpriteEdits.h"

#include <QCryptographicHash>

namespace cel {
namespace {

/// Marks a frame whose pose was missing from a bake. Later bakes never replace that frame.
constexpr QLatin1StringView removedPose("gone");

bool isRearranged(const Animation& animation) {
    const auto isHandDrawn = [](const SourceFrame& frame) { return frame.shades.size().isEmpty(); };
    return std::ranges::any_of(animation.frames, isHandDrawn) ||
           (!animation.frames[0].pose.isEmpty() && animation.bakedDigest != computeArrangementDigest(animation));
}

/// Replaces each unpainted skin with the model's new colours. A painted skin gains only the newly covered texels.
void transferSkins(Sprite& sprite, const ModelLink& oldLink, const ModelLink& newLink) {
    const bool sameLayout = oldLink.uvLayout == newLink.uvLayout;
    for (SkinImage& skin : sprite.skins) {
        Raster& pixels = skin.raster.pixels;
        if (pixels == oldLink.modelColors && skin.raster.source.file.isEmpty())
            skin.raster = {newLink.modelColors};
        else if (!sameLayout)
            skin.raster = {transferSkin(pixels, oldLink.uvLayout, newLink.uvLayout, newLink.modelColors)};
        else if (!oldLink.modelColors.size().isEmpty())
            for (const QPoint texel : PixelRange(pixels.rect()))
                if (pixels.getPixel(texel).a == 0 && oldLink.modelColors.getPixel(texel).a == 0 &&
                    newLink.modelColors.getPixel(texel).a > 0)
                    pixels.setPixel(texel, newLink.modelColors.getPixel(texel));
    }
    for (SkinImage& layer : sprite.layers)
        if (!sameLayout)
            layer.raster = {newLink.uvLayout.remapRaster(layer.raster.pixels, oldLink.uvLayout)};
}

/// Gives `edited` and `baked` the same cell, aligned at their anchors: the baked cell, enlarged to fit the edited
/// pixels.
void unifyCellSize(Sprite& edited, Sprite& baked, bool keepsPaint) {
    QSet<QString> poses;
    for (const Animation& animation : baked.animations)
        for (const SourceFrame& frame : animation.frames)
            poses << frame.pose;
    QRect cell(-baked.getAnchorPixel(), baked.frameSize());
    const auto includePixels = [&](const Raster& pixels) {
        for (const QRect area : pixels.findChangedAreas(Raster(pixels.size())))
            cell |= area.translated(-edited.getAnchorPixel());
    };
    for (const Animation& animation : edited.animations) {
        for (const SourceFrame& frame : animation.frames) {
            includePixels(frame.guide.pixels);
            if (!poses.contains(frame.pose) || (keepsPaint && frame.raster.pixels != frame.raster.original))
                includePixels(frame.raster.pixels);
        }
    }
    checkFrameLimits(baked.frameCount(), cell.size());
    for (Sprite* sprite : {&edited, &baked})
        if (const QPoint offset = -cell.topLeft() - sprite->getAnchorPixel();
            !offset.isNull() || sprite->frameSize() != cell.size())
            moveFrames(*sprite, cell.size(), offset);
}

/// Remaps the indices in `shades` from the table `from` to the table `to`, and appends missing shades while `to` has
/// space.
void remapShades(Raster& shades, const Json& from, Json& to) {
    std::map<size_t, uint8_t> indexMap{{0, 0}};
    const auto remapIndex = [&](size_t oldIndex) -> uint8_t {
        if (!from.contains("shades") || oldIndex > from["shades"].size())
            return 0;
        const Json& shade = from["shades"][oldIndex - 1];
        Json& table = to["shades"];
        const auto index = size_t(std::find(table.begin(), table.end(), shade) - table.begin());
        if (index == table.size() && index < UINT8_MAX && (!shade.contains("steps") || to.contains("ramps")))
            table.push_back(shade);
        return index < table.size() ? uint8_t(index + 1) : 0;
    };
    for (const QPoint position : PixelRange(shades.computeWrittenBounds())) {
        Rgba pixel = shades.getPixel(position);
        if (!indexMap.contains(pixel.r))
            indexMap[pixel.r] = remapIndex(pixel.r);
        if (const uint8_t newIndex = indexMap[pixel.r]; std::exchange(pixel.r, newIndex) != newIndex)
            shades.setPixel(position, pixel);
    }
}

/// Updates the frames of `edited` from the baked `poses`. Returns false if the pose of a baked frame no longer exists.
bool updateFramesFromBake(Animation& edited, const QHash<QString, SourceFrame>& poses, bool keepsPaint) {
    bool hasAllPoses = true;
    for (SourceFrame& frame : edited.frames) {
        const auto bakedFrame = poses.find(frame.pose);
        if (bakedFrame == poses.end()) {
            hasAllPoses = hasAllPoses && frame.shades.size().isEmpty();
            frame.pose = frame.shades.size().isEmpty() ? QString() : QString(removedPose);
            continue;
        }
        if (keepsPaint && !frame.raster.original.size().isEmpty())
            frame.raster.rebase(bakedFrame->raster.pixels);
        else
            frame.raster = bakedFrame->raster;
        frame.shades = bakedFrame->shades;
    }
    return hasAllPoses;
}

/// Returns the animations that the user has edited, converted to the cell and the map of `baked`.
std::vector<Animation> collectEditedAnimations(Sprite sprite, Sprite& baked, const ModelLink& oldLink,
                                               const ModelLink& newLink, bool keepsPaint) {
    const auto isEdited = [&](const SourceFrame& frame) {
        return !frame.guide.pixels.size().isEmpty() || (keepsPaint && frame.raster.pixels != frame.raster.original);
    };
    std::erase_if(sprite.animations, [&](const Animation& animation) {
        return !isRearranged(animation) && std::ranges::none_of(animation.frames, isEdited);
    });
    if (sprite.animations.empty())
        return {};
    unifyCellSize(sprite, baked, keepsPaint);
    if (sprite.map.pixels != baked.map.pixels)
        replaceMap(sprite, baked.map.pixels,
                   [&](QPoint texel) { return newLink.uvLayout.remapTexel(texel, oldLink.uvLayout); });
    return sprite.animations;
}

/// Returns the index of the baked animation that `animation` originates from, or else of the first that shares a pose.
std::optional<size_t> findSourceAnimation(const Animation& animation, const Sprite& baked,
                                          const QHash<QString, size_t>& indicesByPose) {
    std::optional<size_t> origin;
    for (const SourceFrame& frame : animation.frames)
        if (const auto index = indicesByPose.find(frame.pose);
            index != indicesByPose.end() && (!origin || baked.animations[*index].bakedDigest == animation.bakedDigest))
            origin = *index;
    return origin;
}

/// Returns the baked animations, with each of `edited` replacing its source animation, or else appended.
std::vector<Animation> mergeAnimations(const Sprite& sprite, std::vector<Animation> edited, Sprite& baked,
                                       bool keepsPaint) {
    QHash<QString, SourceFrame> poses;
    QHash<QString, size_t> indicesByPose;
    for (size_t index = 0; index < baked.animations.size(); ++index) {
        for (const SourceFrame& frame : baked.animations[index].frames) {
            poses.insert(frame.pose, frame);
            indicesByPose.insert(frame.pose, index);
        }
    }
    std::vector<Animation> result = baked.animations;
    QSet<size_t> usedIndices; // Baked animations that are unedited or already replaced.
    for (const Animation& animation : sprite.animations)
        if (!isRearranged(animation) && indicesByPose.contains(animation.frames[0].pose))
            usedIndices << indicesByPose[animation.frames[0].pose];

    std::vector<Animation> appended;
    for (Animation& animation : edited) {
        const bool wasRearranged = isRearranged(animation);
        const bool hasAllPoses = updateFramesFromBake(animation, poses, keepsPaint);
        for (SourceFrame& frame : animation.frames)
            if (frame.pose == removedPose)
                remapShades(frame.shades, sprite.shading, baked.shading);
        const size_t index = findSourceAnimation(animation, baked, indicesByPose).value_or(result.size());
        if (hasAllPoses && !wasRearranged) {
            for (auto&& [bakedFrame, editedFrame] : std::views::zip(result[index].frames, animation.frames))
                std::tie(bakedFrame.raster, bakedFrame.guide) = std::tie(editedFrame.raster, editedFrame.guide);
        } else if (index < result.size() && !usedIndices.contains(index)) {
            usedIndices << index;
            result[index] = animation;
        } else {
            appended.push_back(animation);
        }
    }
    result.append_range(appended);
    for (UniqueNameGenerator names; Animation& animation : result)
        animation.name = names.generate(animation.name);
    return result;
}

} // namespace

QString computeArrangementDigest(const Animation& animation) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(u"%1 %2 "_s.arg(int(animation.direction)).arg(animation.repeatCount).append(animation.name).toUtf8());
    for (const SourceFrame& frame : animation.frames)
        hash.addData(u"\n%1 "_s.arg(frame.duration).append(frame.pose).toUtf8());
    return QString::fromLatin1(hash.result().toHex().left(12));
}

void mergeRebakedSprite(Sprite& sprite, Sprite baked) {
    if (!baked.model)
        return;
    const ModelLink oldLink = sprite.model.value_or(ModelLink());
    ModelLink newLink = *baked.model;
    newLink.appliedSkin = oldLink.appliedSkin;
    const bool keepsPaint = sprite.map.pixels == baked.map.pixels && oldLink.pixelsPerUnit == newLink.pixelsPerUnit;
    std::vector<Animation> edited = collectEditedAnimations(sprite, baked, oldLink, newLink, keepsPaint);
    sprite.animations = mergeAnimations(sprite, std::move(edited), baked, keepsPaint);
    transferSkins(sprite, oldLink, newLink);
    sprite.model = newLink;
    sprite.map = baked.map;
    sprite.anchor = baked.anchor;
    sprite.shading = baked.shading;
    checkFrameLimits(sprite.frameCount(), sprite.frameSize());
}

} // namespace cel
