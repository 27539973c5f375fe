#include "core/io/room/RoomFileActor.h"

#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"
#include "core/io/room/RoomFormat.h"
#include "core/io/sheet/SheetJson.h"
#include "core/room/Room.h"

#include <QFileInfo>

#include <climits>

namespace cel {
namespace {

using ActorPartList = std::vector<ActorPart>;

/// Reads the "parts" of an actor or of one of its frames.
ActorPartList readParts(FieldTable& owner) {
    ActorPartList parts;
    owner.list("parts", parts, {1, limits::frames}, [](FieldTable& table, ActorPart& part) {
        requireMember(table.input(), "image", [&](const Json& value) {
            part.image = table.assets().reader->readRaster(value, ImageContent::Color);
            part.name = QFileInfo(table.assets().reader->resolvePath(value)).completeBaseName();
        });
        table.optional("name", part.name, codecs::text());
        table.required("pivot", part.pivot, codecs::point());
        table.optional("depthOffset", part.depthOffset, codecs::integer(-maxRoomDepth, maxRoomDepth));
    });
    return parts;
}

/// Reads one actor of a room file, in which each frame is a list of parts.
class ActorReader {
public:
    Actor read(FieldTable& table) {
        m_restParts = readParts(table);
        m_actor.pivot = m_restParts[0].pivot;
        m_actor.depthOffset = m_restParts[0].depthOffset;
        m_actor.name = u"Actor"_s;
        m_actor.speed = getDefaultSpeed(m_restParts[0].image.size());
        transferActorSettings(table, m_actor);
        table.list("animations", m_actor.animations, {0, limits::frames},
                   std::bind_front(&ActorReader::readAnimation, this));
        const Json& json = table.input();
        readMember(json, "walk", [&](const Json& value) { m_actor.walkAnimation = parseAnimationName(value); });
        readMember(json, "animation", [&](const Json& value) { m_actor.idleAnimation = parseAnimationName(value); });
        if (m_actor.idleAnimation.isEmpty() && !m_actor.animations.empty())
            m_actor.idleAnimation = m_actor.animations[0].name;
        if (!json.contains("animation") && !m_restAnimationNames.contains(m_actor.idleAnimation)) {
            m_actor.idleAnimation = m_names.generate(u"idle"_s);
            Animation& idle = m_actor.animations.emplace_back(m_actor.idleAnimation);
            idle.frames.push_back(createFrame(idle, m_restParts));
        }
        return m_actor;
    }

private:
    [[nodiscard]] QString parseAnimationName(const Json& json) const {
        QStringList names;
        for (const Animation& animation : m_actor.animations)
            names << animation.name;
        if (!names.contains(asText(json)))
            throw makeWrongValueError(json, u"one of the actor's animations"_s, suggestName(asText(json), names));
        return asText(json);
    }

    void readAnimation(FieldTable& table, Animation& animation) {
        table.required("name", animation.name, codecs::text());
        animation.name = m_names.generate(animation.name);
        table.optional("direction", animation.direction,
                       codecs::choice<FrameSequence::Direction>(getTagDirectionNames()));
        table.list("frames", animation.frames, {1, limits::frames}, [&](FieldTable& item, SourceFrame& frame) {
            const ActorPartList parts = readParts(item);
            if (animation.frames.empty() && parts == m_restParts)
                m_restAnimationNames << animation.name;
            frame = createFrame(animation, parts);
            item.optional("duration", frame.duration, codecs::integer(0, INT_MAX));
        });
    }

    /// Returns the next frame of `animation`, and adds its other `parts` to the actor. An actor's frames share one
    /// size, pivot and depth offset, so a `parts[0]` that differs in any of them remains a part, over a transparent
    /// frame.
    SourceFrame createFrame(const Animation& animation, const ActorPartList& parts) {
        const QSize size = m_restParts[0].image.size();
        const bool matchesActor = parts[0].image.size() == size && parts[0].pivot == m_actor.pivot &&
                                  parts[0].depthOffset == m_actor.depthOffset;
        for (ActorPart part : std::span(parts).subspan(matchesActor ? 1 : 0)) {
            part.animation = animation.name;
            part.frame = int(animation.frames.size());
            m_actor.parts.push_back(std::move(part));
        }
        return {.raster = {matchesActor ? parts[0].image : Raster(size)}};
    }

    Actor m_actor;
    ActorPartList m_restParts;
    UniqueNameGenerator m_names;
    QStringList m_restAnimationNames; ///< The animations whose first frame is the actor's "parts".
};

} // namespace

Actor readRoomFileActor(const Json& json, AssetReader& assets) {
    Actor actor;
    FieldTable::read(json, &assets, [&](FieldTable& table) { actor = ActorReader().read(table); });
    return actor;
}

void transferActorSettings(FieldTable& table, Actor& actor) {
    table.optional("name", actor.name, codecs::text());
    table.required("position", actor.position, codecs::point());
    table.nullable("depth", actor.depth, codecs::integer(0, maxRoomDepth));
    table.nullable("scale", actor.scale, codecs::number(minActorScale, maxActorScale));
    table.optional("mirrored", actor.mirrored, codecs::boolean());
    table.optional("stops", actor.stops, codecs::list<std::vector<QPoint>>(codecs::point(), 0, limits::polygonPoints));
    table.optional("speed", actor.speed, codecs::number(minActorSpeed, maxActorSpeed));
}

} // namespace cel
