#include "core/base/NameGeneration.h"
#include "core/io/model/ModelValidation.h"
#include "core/io/model/worker/GltfImport.h"

#include <set>

namespace cel {
namespace {

Track readTrack(GltfFile& file, const Json& sampler, int node, TrackTarget target) {
    const std::string interpolation = sampler.value("interpolation", "LINEAR");
    Track track{.node = node,
                .target = target,
                .interpolation = interpolation == "STEP"          ? Interpolation::Step
                                 : interpolation == "CUBICSPLINE" ? Interpolation::Cubic
                                                                  : Interpolation::Linear,
                .componentCount = target == TrackTarget::Rotation ? 4 : 3};
    const bool isMorphTrack = target == TrackTarget::MorphWeights;
    track.times.assign_range(file.readFloats(sampler.at("input"), 1));
    track.values.assign_range(file.readFloats(sampler.at("output"), isMorphTrack ? 1 : track.componentCount));
    const size_t valueCount = track.times.size() * track.getValuesPerKey();
    if (isMorphTrack && valueCount > 0)
        track.componentCount = int(track.values.size() / valueCount);
    if (valueCount == 0 || track.componentCount == 0 || track.values.size() < valueCount * track.componentCount)
        throw makeDamagedModelError(u"an animation track is incomplete"_s);
    track.values.resize(valueCount * track.componentCount);
    return track;
}

/// Returns the time of the clip's first key. Ignores tracks with a single key, which are constants.
float findStartTime(const AnimationClip& clip) {
    auto start = float(clip.duration);
    for (const Track& track : clip.tracks)
        if (track.times.size() > 1)
            start = std::min(start, track.times.front());
    return start;
}

void collapseIfConstant(Track& track, float startTime) {
    if (track.times.size() == 1 ||
        (track.interpolation != Interpolation::Cubic &&
         std::equal(track.values.begin() + track.componentCount, track.values.end(), track.values.begin()))) {
        track.times = {startTime};
        track.values.resize(size_t(track.componentCount) * track.getValuesPerKey());
    }
}

/// Adds a constant track with the rest value for each translation, rotation and scale of `nodes` that `clip` does not
/// animate.
void addRestTracks(AnimationClip& clip, const std::map<int, const Json*>& nodes, float startTime) {
    std::set<std::pair<int, TrackTarget>> animated;
    for (const Track& track : clip.tracks)
        animated.emplace(track.node, track.target);
    for (const auto& [node, json] : nodes) {
        const auto [t, r, s] = readNodeTransform(*json);
        const auto addTrack = [&](TrackTarget target, std::vector<float> value) {
            if (!animated.contains({node, target}))
                clip.tracks.push_back(
                    {node, target, Interpolation::Linear, int(value.size()), {startTime}, std::move(value)});
        };
        addTrack(TrackTarget::Translation, {t.x, t.y, t.z});
        addTrack(TrackTarget::Rotation, {r.x, r.y, r.z, r.w});
        addTrack(TrackTarget::Scale, {s.x, s.y, s.z});
    }
}

} // namespace

void importGltfClips(GltfImport& import) {
    // In TrackTarget order.
    static const QStringList targetPaths{u"translation"_s, u"rotation"_s, u"scale"_s, u"weights"_s};
    UniqueNameGenerator names;
    for (const Json& animation : getOptionalMember(import.file.root(), "/animations")) {
        const QString name = QString::fromStdString(animation.value("name", ""));
        AnimationClip clip{.name = names.generate(name.isEmpty() ? u"Clip"_s : name)};
        std::map<int, const Json*> transformedNodes;
        for (const Json& channel : animation.at("channels")) {
            const Json& target = channel.at("target");
            const qsizetype path = targetPaths.indexOf(asText(target.at("path")));
            const int node = target.contains("node") ? import.findNode(target.at("node")) : -1;
            if (node < 0 || path < 0) {
                import.context.addWarning(
                    u"part of the clip \"%1\" was skipped: its target node is not in the scene"_s.arg(clip.name));
                continue;
            }
            const Json& sampler = animation.at("samplers").at(channel.at("sampler").get<size_t>());
            clip.tracks.push_back(readTrack(import.file, sampler, node, TrackTarget(path)));
            clip.duration = std::max<double>(clip.duration, clip.tracks.back().times.back());
            if (TrackTarget(path) != TrackTarget::MorphWeights)
                transformedNodes[node] = &import.file.getElement("nodes", target.at("node"));
        }
        const float startTime = findStartTime(clip);
        for (Track& track : clip.tracks)
            collapseIfConstant(track, startTime);
        addRestTracks(clip, transformedNodes, startTime);
        import.context.model.clips.push_back(std::move(clip));
    }
}

} // namespace cel
