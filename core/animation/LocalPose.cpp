#include "core/animation/LocalPose.h"

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace cel {
namespace {

struct AnimatedTransform {
    std::array<std::array<float, 4>, 3> values{}; ///< Indexed by TrackTarget.
    bool animated = false;

    [[nodiscard]] glm::mat4 toMatrix() const {
        const auto& [t, r, s] = values;
        glm::mat4 m = glm::scale(glm::mat4_cast(glm::normalize(glm::quat(r[3], r[0], r[1], r[2]))), {s[0], s[1], s[2]});
        m[3] = {t[0], t[1], t[2], 1};
        return m;
    }
};

} // namespace

LocalPose::LocalPose(const Skeleton& skeleton, const AnimationClip* clip, double time)
    : morphWeights(skeleton.nodes.size()) {
    std::vector<AnimatedTransform> samples(skeleton.nodes.size());
    for (const Track& track : clip ? std::span(clip->tracks) : std::span<const Track>()) {
        const auto clipTime = float(clip->wrapTime(time));
        if (track.target == TrackTarget::MorphWeights) {
            morphWeights[track.node].resize(track.componentCount);
            track.sample(clipTime, morphWeights[track.node]);
        } else {
            track.sample(clipTime, samples[track.node].values[size_t(track.target)]);
            samples[track.node].animated = true;
        }
    }
    transforms.reserve(samples.size());
    for (size_t i = 0; i < samples.size(); ++i)
        transforms.push_back(samples[i].animated ? samples[i].toMatrix() : skeleton.nodes[i].restTransform);
}

} // namespace cel
