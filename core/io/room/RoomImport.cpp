#include "core/io/room/RoomImport.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/base/TextFormatting.h"
#include "core/io/image/ImageFile.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/room/RoomEdits.h"
#include "core/room/WalkPath.h"
#include "core/sprite/IncrementalBake.h"

#include <QFileInfo>

namespace cel {
namespace {

/// Derives a display name from a file name: "toy_car.png" becomes "Toy car".
QString deriveTitle(const QString& path) {
    return capitalize(QFileInfo(path).completeBaseName().replace(u'_', u' '));
}

/// Returns one tag per row of the input's grid, without the row's trailing blank frames.
std::vector<FrameSequence::Tag> createRowTags(const SpriteInput& input) {
    const int frameCount = int(input.frameSequence.frames.size());
    const int columns = input.source.cellSize.isEmpty()
                            ? frameCount
                            : loadStillImage(input.source.file).width() / input.source.cellSize.width();
    std::vector<FrameSequence::Tag> rows;
    for (int from = 0; from < frameCount; from += columns) {
        int to = std::min(from + columns, frameCount) - 1;
        while (to > from && Raster(input.frameSequence.frames[to].image).isBlank())
            --to;
        rows.push_back({columns < frameCount ? u"row %1"_s.arg(from / columns + 1) : u"idle"_s, from, to});
    }
    return rows;
}

void applyActorDefaults(Actor& actor, glm::dvec2 anchor) {
    actor.pivot = QPointF(anchor.x * actor.frameSize().width(), anchor.y * actor.frameSize().height()).toPoint();
    actor.anchor = actor.pivot;
    const auto idle = std::ranges::find_if(actor.animations, [](const Animation& animation) {
        return animation.name.contains(u"idle", Qt::CaseInsensitive);
    });
    actor.idleAnimation = (idle == actor.animations.end() ? actor.animations[0] : *idle).name;
    actor.speed = getDefaultSpeed(actor.frameSize());
}

/// Applies to `region` only the pixels whose coverage differs in the new `shape`. For a cut-out with painted depths,
/// whose pixels all differ from its file.
void applyShapeChanges(Region& region, const Raster& shape) {
    const Raster previousShape = std::exchange(region.raster.original, shape);
    for (const QRect area : shape.findChangedAreas(previousShape))
        for (int y = area.top(); y <= area.bottom(); ++y)
            for (QPoint pixel(area.left(), y); pixel.x() <= area.right(); ++pixel.rx())
                if (const bool isCovered = Region::isCovered(shape.getPixel(pixel));
                    isCovered != Region::isCovered(previousShape.getPixel(pixel)))
                    region.raster.pixels.setPixel(pixel, isCovered ? encodeNumber(region.depth) : Rgba());
}

} // namespace

LinkedRaster loadBackground(const QString& path) {
    return LinkedRaster::fromImage(loadStillImage(path, ImageContent::Color), {QFileInfo(path).absoluteFilePath()});
}

Region loadCutOut(const QString& path, const Room& room) {
    QImage image = loadStillImage(path, ImageContent::Color);
    if (image.height() == room.size().height() && image.width() % room.size().width() == 0)
        image = image.copy(room.rect());
    withErrorFile(path, [&] { checkRoomSize(image.size(), room.size(), u"layer"_s); });
    Region region = room.makeEmptyRegion(deriveTitle(path));
    region.cutOutImage = Raster(image);
    region.cutOutImage.shareUniformTiles();
    for (Rgba& pixel : std::span(reinterpret_cast<Rgba*>(image.bits()), size_t(image.sizeInBytes()) / sizeof(Rgba)))
        pixel = Region::isCovered(pixel) ? encodeNumber(0) : Rgba();
    region.raster = LinkedRaster::fromImage(image, {QFileInfo(path).absoluteFilePath()});
    updateAutoBaseline(region);
    return region;
}

std::pair<Region, int> loadDepthRegion(const QString& path, const Room& room) {
    const DepthImage image = DepthImage::load(path, room.size());
    Region region = room.makeEmptyRegion(deriveTitle(path));
    region.raster.pixels = region.raster.original = image.copyWithoutMaxDepth();
    region.raster.source.file = QFileInfo(path).absoluteFilePath();
    region.sourceType = Region::SourceType::Depths;
    region.depthSource = Region::DepthSource::Painted;
    return {region, image.bits};
}

void addRegion(Room& room, Region region) {
    if (std::ssize(room.regions) >= limits::regions)
        throw Error(u"cannot add region \"%1\": the room has the maximum of %2 regions"_s.arg(
                        region.name, QString::number(limits::regions)),
                    u"Combine several objects in one region"_s);
    region.name = makeUniqueName(room.regions, region.name);
    room.regions.push_back(std::move(region));
}

void addActor(Room& room, Actor actor) {
    if (std::ssize(room.actors) >= limits::actors)
        throw Error(u"cannot add actor \"%1\": the room has the maximum of %2 actors"_s.arg(
                        actor.name, QString::number(limits::actors)),
                    u"Remove an actor"_s);
    actor.name = makeUniqueName(room.actors, actor.name);
    actor.position = {room.size().width() / 2, room.size().height() * 9 / 10};
    while (std::ranges::contains(room.actors, actor.position, &Actor::position))
        actor.position.rx() += std::max(room.size().width() / 16, 1);
    actor.position.rx() %= room.size().width();
    Room withoutRegions = room;
    withoutRegions.regions.clear(); // The depth mask is expensive to build and is not needed here.
    actor.position = Pathfinder(RoomMaps(withoutRegions).walkable()).findPath(actor.position, actor.position)[0];
    room.actors.push_back(std::move(actor));
}

Actor createActor(const SpriteInput& input) {
    const FrameSequence& frameSequence = input.frameSequence;
    Actor actor{.name = deriveTitle(input.source.file), .source = input.source};
    for (const FrameSequence::Tag& tag : frameSequence.tags.empty() ? createRowTags(input) : frameSequence.tags) {
        Animation animation{.name = makeUniqueName(actor.animations, tag.name), .direction = tag.direction};
        for (const auto& [image, duration] : std::span(frameSequence.frames).subspan(tag.from, tag.to - tag.from + 1))
            animation.frames.push_back({.raster = {Raster(image)}, .duration = duration});
        actor.animations.push_back(std::move(animation));
    }
    applyActorDefaults(actor, frameSequence.anchor);
    return actor;
}

Actor createActor(const Sprite& sprite, const QString& skin) {
    const size_t skinIndex = sprite.findSkinIndex(skin);
    const QImage compositedSkin = sprite.compositeSkin(skinIndex).toImage();
    const MapIndex map(sprite.map.pixels.toImage());
    LookupShades shades(sprite.shading);
    Actor actor{.name = sprite.name, .sprite = ItemReference(sprite), .skin = ItemReference(sprite.skins[skinIndex])};
    for (const Animation& source : sprite.animations) {
        Animation animation{.name = source.name, .direction = source.direction};
        for (const SourceFrame& frame : source.frames) {
            const Raster colored(applySkin(bakeFrame(frame, map, sprite.shading).lookup, compositedSkin, shades));
            animation.frames.push_back({.raster = {colored}, .duration = frame.duration});
        }
        actor.animations.push_back(std::move(animation));
    }
    applyActorDefaults(actor, sprite.anchor);
    return actor;
}

void updateActorFrames(Room& room, const std::vector<Sprite>& sprites) {
    for (Actor& actor : room.actors)
        if (const Sprite* sprite = actor.sprite.find(sprites))
            actor.updateFrames(createActor(*sprite, actor.skin.name));
}

RoomReloader::RoomReloader(const ImageSource& source, std::span<const Room> rooms)
    : stamps{FileStamp::fromFile(source.file)}, m_source(source) {
    for (const Room& room : rooms) {
        if (room.background.source == source && !m_background)
            m_background = loadBackground(source.file);
        for (const Region& region : room.regions)
            if (region.raster.source == source && !m_regions.contains(region.sourceType))
                m_regions[region.sourceType] = region.sourceType == Region::SourceType::Depths
                                                   ? loadDepthRegion(source.file, room)
                                                   : std::pair(loadCutOut(source.file, room), 8);
        if (std::ranges::contains(room.actors, source, &Actor::source) && !m_actor) {
            const SpriteInput input = SpriteInput::load(source.file, source.cellSize, ImageContent::Color);
            m_actor = createActor(input);
            stamps = input.frameSequence.sources;
        }
    }
}

void RoomReloader::applyTo(Room& room) const {
    if (m_background && room.background.source == m_source && room.background != *m_background)
        replaceBackground(room, *m_background);
    for (Region& region : room.regions) {
        if (region.raster.source != m_source || !m_regions.contains(region.sourceType))
            continue;
        const auto& [reloaded, bits] = m_regions.at(region.sourceType);
        if (reloaded.raster.pixels.size() != room.size())
            continue;
        room.depthBits = std::max(room.depthBits, bits);
        if (!region.cutOutImage.size().isEmpty())
            region.cutOutImage = reloaded.cutOutImage;
        if (reloaded.raster.pixels != region.raster.original) {
            if (region.sourceType == Region::SourceType::CutOut && region.depthSource == Region::DepthSource::Painted)
                applyShapeChanges(region, reloaded.raster.pixels);
            else
                region.raster.rebase(reloaded.raster.pixels);
            updateAutoBaseline(region);
        }
    }
    for (Actor& actor : room.actors)
        if (actor.source == m_source && m_actor)
            actor.updateFrames(*m_actor);
}

} // namespace cel
