#include "core/base/NameGeneration.h"
#include "core/io/model/worker/AssimpImport.h"

#include <ranges>

namespace cel {
namespace {

void appendComponents(std::vector<float>& values, const aiVector3D& v) {
    values.insert(values.end(), {v.x, v.y, v.z});
}

void appendComponents(std::vector<float>& values, const aiQuaternion& q) {
    values.insert(values.end(), {q.x, q.y, q.z, q.w});
}

/// Converts `keys` to a track, which is constant at `restValue` if there are none. Assimp provides only linear curves
/// for these formats.
template <class Key>
Track toTrack(int node, TrackTarget target, std::span<Key> keys, const decltype(Key::mValue)& restValue,
              double ticksPerSecond) {
    Track track{.node = node, .target = target, .componentCount = target == TrackTarget::Rotation ? 4 : 3};
    if (std::ranges::all_of(keys, [&](const Key& key) { return key.mValue == keys[0].mValue; })) {
        track.times = {0};
        appendComponents(track.values, keys.empty() ? restValue : keys[0].mValue);
        return track;
    }
    for (const Key& key : keys) {
        track.times.push_back(float(key.mTime / ticksPerSecond));
        appendComponents(track.values, key.mValue);
    }
    return track;
}

void addNodeTracks(const Model& model, int node, const aiNodeAnim& channel, double ticksPerSecond,
                   AnimationClip& clip) {
    aiMatrix4x4 restTransform;
    std::ranges::copy_n(glm::value_ptr(model.skeleton.nodes[node].restTransform), 16, &restTransform.a1);
    aiVector3D scale;
    aiQuaternion rotation;
    aiVector3D position;
    restTransform.Transpose().Decompose(scale, rotation, position);
    const auto addTrack = [&](TrackTarget target, const auto* keys, unsigned keyCount, const auto& restValue) {
        clip.tracks.push_back(toTrack(node, target, std::span(keys, keyCount), restValue, ticksPerSecond));
    };
    addTrack(TrackTarget::Translation, channel.mPositionKeys, channel.mNumPositionKeys, position);
    addTrack(TrackTarget::Rotation, channel.mRotationKeys, channel.mNumRotationKeys, rotation);
    addTrack(TrackTarget::Scale, channel.mScalingKeys, channel.mNumScalingKeys, scale);
}

/// Returns the index of the node that the morph channel `name` targets, or -1. FBX uses the node's name followed by "*"
/// and a number; COLLADA uses the mesh's name.
int findMorphedNode(const AssimpImport& import, const QString& name) {
    for (const QString& candidate : {name, name.section(u'*', 0, -2)})
        if (import.nodeByName.contains(candidate))
            return import.nodeByName.value(candidate);
    return import.nodeByMeshName.value(name, -1);
}

void addMorphTrack(const Model& model, int node, const aiMeshMorphAnim& channel, double ticksPerSecond,
                   AnimationClip& clip) {
    std::vector<float> restWeights;
    for (const int index : model.skeleton.nodes[node].meshes)
        for (const MorphTarget& morph : model.meshes[index].morphs | std::views::drop(restWeights.size()))
            restWeights.push_back(morph.restWeight);
    Track track{.node = node, .target = TrackTarget::MorphWeights, .componentCount = int(restWeights.size())};

    // A key may list only the weights that change at its time, so each weight is first collected as a separate curve.
    std::vector<Track> curves(restWeights.size(), Track{.componentCount = 1});
    for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
        track.times.push_back(float(key.mTime / ticksPerSecond));
        for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
            if (key.mValues[i] < curves.size()) {
                curves[key.mValues[i]].times.push_back(track.times.back());
                curves[key.mValues[i]].values.push_back(float(key.mWeights[i]));
            }
        }
    }
    for (const float time : track.times) {
        for (const auto& [curve, restWeight] : std::views::zip(curves, restWeights)) {
            float& weight = track.values.emplace_back(restWeight);
            if (!curve.times.empty())
                curve.sample(time, {&weight, 1});
        }
    }
    if (!track.values.empty())
        clip.tracks.push_back(std::move(track));
}

} // namespace

void importClips(AssimpImport& import) {
    UniqueNameGenerator names;
    for (const aiAnimation* source : std::span(import.scene.mAnimations, import.scene.mNumAnimations)) {
        constexpr double defaultTicksPerSecond = 25;
        const double ticksPerSecond = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : defaultTicksPerSecond;
        AnimationClip clip{.name = names.generate(source->mName.length > 0 ? toQString(source->mName) : u"Clip"_s),
                           .duration = std::max(source->mDuration, 0.0) / ticksPerSecond};
        const QString skipWarning =
            u"part of the clip \"%1\" was skipped: its target node is not in the scene"_s.arg(clip.name);
        for (const aiNodeAnim* channel : std::span(source->mChannels, source->mNumChannels)) {
            if (const int node = import.nodeByName.value(toQString(channel->mNodeName), -1); node >= 0)
                addNodeTracks(import.context.model, node, *channel, ticksPerSecond, clip);
            else
                import.context.addWarning(skipWarning);
        }
        for (const aiMeshMorphAnim* channel : std::span(source->mMorphMeshChannels, source->mNumMorphMeshChannels)) {
            if (const int node = findMorphedNode(import, toQString(channel->mName)); node >= 0)
                addMorphTrack(import.context.model, node, *channel, ticksPerSecond, clip);
            else
                import.context.addWarning(skipWarning);
        }
        import.context.model.clips.push_back(std::move(clip));
    }
}

} // namespace cel
