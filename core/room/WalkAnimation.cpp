#include "core/room/WalkAnimation.h"

#include <QRegularExpression>
#include <glm/gtc/constants.hpp>

namespace cel {
namespace {

/// Finds the animation whose name has one of the direction `keywords`, which are separated by `|`.
using DirectionLookup = std::function<const Animation*(const QString& keywords)>;

template <class Predicate>
const Animation* findAnimationIf(const Actor& actor, const Predicate& acceptsName) {
    const auto match = std::ranges::find_if(actor.animations, acceptsName, &Animation::name);
    return match == actor.animations.end() ? nullptr : &*match;
}

/// Finds the walk animation whose name contains one of `keywords`. A keyword must start at a snake_case or camelCase
/// word boundary, or directly follow "walk", "run", "ing", "north" or "south".
const Animation* findWalkAnimation(const Actor& actor, const QString& keywords) {
    const QRegularExpression pattern(
        u"^(?=.*((?i:walk)|%1(?i:run)))(?=.*(%1|(?i:walk|run|ing|north|south))(?i:%2))"_s.arg(
            u"((?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))"_s, keywords));
    return findAnimationIf(actor, [&](const QString& name) { return name.contains(pattern); });
}

/// Splits `name` into its stem, without separators, and its last direction keyword. Both are in lower case.
std::pair<QString, QString> splitDirection(const QString& name) {
    static const QRegularExpression direction(u"^(.*)(left|west|right|east|up|back|north|down|front|south)(.*)$"_s);
    static const QRegularExpression separators(uR"([\s_.-])"_s);
    const QString letters = name.toLower().remove(separators);
    const QRegularExpressionMatch match = direction.match(letters);
    return {match.hasMatch() ? match.captured(1) + match.captured(3) : letters, match.captured(2)};
}

/// If `name` is one direction of a baked clip, such as "Walk_0", returns the direction that is nearest to `heading`.
const Animation* findBakedDirection(const Actor& actor, const QString& name, QPoint heading) {
    static const QRegularExpression numberedPattern(uR"(^(.+)_\d+$)"_s);
    const QString clip = numberedPattern.match(name).captured(1);
    const auto findDirection = [&](int direction) {
        return findAnimationIf(actor, std::bind_front(std::equal_to(), clip + u'_' + QString::number(direction)));
    };
    int directionCount = 0;
    while (!clip.isEmpty() && findDirection(directionCount))
        ++directionCount;
    const double revolutions = std::atan2(heading.x(), heading.y()) / glm::two_pi<double>() + 1;
    return directionCount < 2 ? nullptr
                              : findDirection(int(std::lround(revolutions * directionCount)) % directionCount);
}

/// Prefers the animation for the direction of `heading`, and falls back to the opposite side, mirrored.
std::optional<WalkAnimation> findNamedDirection(const DirectionLookup& findDirection, QPoint heading) {
    if (std::abs(heading.y()) > std::abs(heading.x()))
        if (const Animation* vertical = findDirection(heading.y() < 0 ? u"up|back|north"_s : u"down|front|south"_s))
            return WalkAnimation{vertical, false};
    for (const bool mirrored : {false, true})
        if (const Animation* sideways = findDirection((heading.x() < 0) != mirrored ? u"left|west"_s : u"right|east"_s))
            return WalkAnimation{sideways, mirrored};
    return std::nullopt;
}

} // namespace

WalkAnimation selectWalkAnimation(const Actor& actor, QPoint heading) {
    const Animation* walk = actor.walkAnimation.isEmpty() ? findWalkAnimation(actor, u".*walk"_s)
                                                          : &actor.findAnimation(actor.walkAnimation);
    walk = walk ? walk : findWalkAnimation(actor, {});
    if (const Animation* baked = walk ? findBakedDirection(actor, walk->name, heading) : nullptr)
        return {baked, false};
    if (actor.walkAnimation.isEmpty())
        if (const std::optional<WalkAnimation> namedDirection =
                findNamedDirection(std::bind_front(findWalkAnimation, std::cref(actor)), heading))
            return *namedDirection;
    return {walk ? walk : &actor.findAnimation(actor.idleAnimation), (heading.x() < 0) != actor.mirrored};
}

WalkAnimation selectIdleAnimation(const Actor& actor, QPoint heading) {
    const Animation& idle = actor.findAnimation(actor.idleAnimation);
    if (const Animation* baked = findBakedDirection(actor, idle.name, heading))
        return {baked, false};
    const auto findVariant = [&, idleStem = splitDirection(idle.name).first](const QString& keywords) {
        return findAnimationIf(actor, [&](const QString& name) {
            const auto [stem, direction] = splitDirection(name);
            return stem == idleStem && keywords.split(u'|').contains(direction);
        });
    };
    return findNamedDirection(findVariant, heading)
        .value_or(WalkAnimation{&idle, selectWalkAnimation(actor, heading).mirrored});
}

} // namespace cel
