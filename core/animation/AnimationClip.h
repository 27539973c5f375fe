#pragma once

#include <QString>
#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace cel {

enum class Interpolation : uint8_t { Step, Linear, Cubic };
enum class TrackTarget : uint8_t { Translation, Rotation, Scale, MorphWeights };

/// One property of one node over time. A rotation is a quaternion: x, y, z, w.
struct Track {
    int node = 0;
    TrackTarget target = TrackTarget::Translation;
    Interpolation interpolation = Interpolation::Linear;
    int componentCount = 3;   ///< The number of floats in one value.
    std::vector<float> times; ///< In seconds, non-decreasing.
    /// One value for each time. A cubic track has three: the in-tangent, the value and the out-tangent.
    std::vector<float> values;

    [[nodiscard]] int getValuesPerKey() const { return interpolation == Interpolation::Cubic ? 3 : 1; }

    /// Writes the `componentCount` floats at `time` to `out`, interpolated as glTF specifies. `time` is clamped to the
    /// keys.
    void sample(float time, std::span<float> out) const;
};

/// A named animation of a model.
struct AnimationClip {
    QString name;        ///< Unique in its model.
    double duration = 0; ///< In seconds.
    /// A node has all of translation, rotation and scale, or none of them.
    std::vector<Track> tracks;
    /// The topmost nodes that this clip translates, in ascending order. They snap to the pixel grid.
    std::vector<int> rootMotionNodes;

    /// Returns `name` without an FBX take's prefix, such as "Armature|".
    [[nodiscard]] QString getShortName() const { return name.section(u'|', -1); }

    /// Wraps `time`, in seconds, into the looping clip. A `time` equal to `duration` gives the last pose, not the
    /// first.
    [[nodiscard]] double wrapTime(double time) const;
};

} // namespace cel
