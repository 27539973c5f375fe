#pragma once

#include "core/sprite/Sprite.h"

#include <QPolygon>

namespace cel {

/// An area of one actor frame that has its own depth, such as an arm that lies on a table.
struct ActorPart {
    QString name;
    QString animation;
    int frame = 0;
    int depthOffset = 0;
    QPolygon lasso; ///< Polygon in the frame's pixel-corner coordinates. Its content is cut out of the frame.
    Raster image;   ///< Alternative to `lasso`: a separate image, positioned by `pivot`.
    QPoint pivot;
    bool operator==(const ActorPart&) const = default;
};

/// Returns the default walking speed in pixels per second: about one frame height.
inline double getDefaultSpeed(QSize frameSize) {
    return std::max(frameSize.height(), 8);
}

/// An animated 2D character in a room.
struct Actor {
    QString name;
    QPoint position;          ///< In pixel-corner coordinates.
    std::optional<int> depth; ///< If unset, the floor's depth at `position`.
    /// If unset, the floor's scale at `position`.
    std::optional<double> scale;
    bool mirrored = false;
    std::vector<QPoint> stops; ///< Waypoints of the walk path.
    double speed = 60;         ///< Pixels per second at scale 1.

    /// Colour frames; never empty. They are linked to the file `source` or to the project's `sprite`, and are kept if
    /// that source is removed.
    std::vector<Animation> animations;
    ImageSource source;
    ItemReference sprite;
    ItemReference skin;

    QPoint pivot;
    /// Foot position last read from the source. `pivot` and the lassos move with it.
    std::optional<QPoint> anchor;
    int depthOffset = 0; ///< Applies to the pixels that belong to no actor part.
    std::vector<ActorPart> parts;
    QString idleAnimation; ///< Plays while the actor stands.
    QString walkAnimation; ///< If empty, an animation is selected by name for each direction.

    /// Returns the animation called `animationName`, or the first animation if there is none.
    [[nodiscard]] const Animation& findAnimation(const QString& animationName) const {
        const auto match = std::ranges::find(animations, animationName, &Animation::name);
        return match == animations.end() ? animations.front() : *match;
    }
    [[nodiscard]] QSize frameSize() const { return animations[0].frames[0].raster.pixels.size(); }
    /// Copies the frames from `updated`, a newer read of the same source. Actor parts stay with their poses, and
    /// references follow a renamed animation.
    void updateFrames(const Actor& updated);
    bool operator==(const Actor&) const = default;
};

} // namespace cel
