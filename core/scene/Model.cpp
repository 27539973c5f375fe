#include "core/scene/Model.h"

#include <algorithm>
#include <ranges>

namespace cel {

const AnimationClip* Model::findClip(const QString& name) const {
    if (name.isEmpty())
        return nullptr;
    auto match = std::ranges::find(clips, name, &AnimationClip::name);
    if (match == clips.end())
        match = std::ranges::find_if(clips, [&](const AnimationClip& clip) {
            return clip.getShortName().compare(name, Qt::CaseInsensitive) == 0;
        });
    return match == clips.end() ? nullptr : &*match;
}

QStringList Model::listClipNames() const {
    return clips | std::views::transform(&AnimationClip::name) | std::ranges::to<QStringList>();
}

qint64 Model::countTriangles() const {
    qint64 count = 0;
    for (const Node& node : skeleton.nodes)
        for (const int mesh : node.meshes)
            count += std::ssize(meshes[mesh].indices) / 3;
    return count;
}

} // namespace cel
