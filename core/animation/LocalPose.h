#pragma once

#include "core/animation/AnimationClip.h"
#include "core/animation/Skeleton.h"

namespace cel {

/// The parent-relative transforms and the morph weights of a skeleton's nodes at one time, indexed by node.
struct LocalPose {
    /// Samples `clip` at `time`, in seconds. Nodes that `clip` does not animate keep their rest transform, as do all
    /// nodes if `clip` is null.
    explicit LocalPose(const Skeleton& skeleton, const AnimationClip* clip = nullptr, double time = 0);

    std::vector<glm::mat4> transforms;
    std::vector<std::vector<float>> morphWeights; ///< Empty for a node whose weights are not animated.
};

} // namespace cel
