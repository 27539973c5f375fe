#include "core/animation/AnimationClip.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace cel {

void Track::sample(float time, std::span<float> out) const {
    const auto getValue = [&](size_t key, int tangent = 0) {
        return &values[(key * getValuesPerKey() + getValuesPerKey() / 2 + tangent) * componentCount];
    };
    constexpr float keyTolerance = 5e-4F; // Files round the times of keys, some to milliseconds.
    const float searchTime = interpolation == Interpolation::Step ? time + keyTolerance : time;
    const size_t nextKey = std::ranges::upper_bound(times, searchTime) - times.begin();
    const size_t key = nextKey == 0 ? 0 : nextKey - 1;
    if (nextKey == 0 || nextKey == times.size() || interpolation == Interpolation::Step) {
        std::copy_n(getValue(key), componentCount, out.begin());
        return;
    }
    const float interval = times[nextKey] - times[key];
    const float t = (time - times[key]) / interval;
    const float* from = getValue(key);
    const float* to = getValue(nextKey);
    if (interpolation == Interpolation::Cubic) {
        const float ease = t * t * (3 - 2 * t);
        for (int i = 0; i < componentCount; ++i)
            out[i] = glm::mix(from[i], to[i], ease) +
                     interval * t * (1 - t) * ((1 - t) * getValue(key, 1)[i] - t * getValue(nextKey, -1)[i]);
    } else if (target == TrackTarget::Rotation) {
        const glm::quat q =
            glm::slerp(glm::quat(from[3], from[0], from[1], from[2]), glm::quat(to[3], to[0], to[1], to[2]), t);
        std::ranges::copy(std::array{q.x, q.y, q.z, q.w}, out.begin());
    } else {
        for (int i = 0; i < componentCount; ++i)
            out[i] = std::lerp(from[i], to[i], t);
    }
}

double AnimationClip::wrapTime(double time) const {
    constexpr double tolerance = 1e-6; // Files store the end as a float.
    if (duration <= 0)
        return 0;
    return time >= 0 && time <= duration + tolerance ? time : time - duration * std::floor(time / duration);
}

} // namespace cel
