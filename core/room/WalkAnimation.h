#pragma once

#include "core/room/Actor.h"

namespace cel {

/// The animation that an actor shows, and whether it is drawn mirrored.
struct WalkAnimation {
    const Animation* animation = nullptr;
    bool mirrored = false;
};

/// Selects, by animation name, how `actor` walks along `heading` (+x is right, +y is down). An animation with no
/// direction in its name is assumed to face right, or left if the actor is mirrored.
WalkAnimation selectWalkAnimation(const Actor& actor, QPoint heading);

/// Selects the variant of the idle animation of `actor` that faces along `heading`, the direction of its last walk.
WalkAnimation selectIdleAnimation(const Actor& actor, QPoint heading);

} // namespace cel
