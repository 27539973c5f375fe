#include "core/sprite/FrameMatching.h"

#include <ranges>
#include <set>

namespace cel {
namespace {

/// The old and new indices of the frames that have identical pixels.
struct IdenticalFrames {
    std::vector<int> oldIndices;
    std::vector<int> newIndices;
};

size_t computeHash(const Raster& raster) {
    const QImage image = raster.toImage();
    return qHashBits(image.constBits(), size_t(image.sizeInBytes()));
}

/// Adds the matches within `group` to `moves`. With equal counts, frames match in order. Otherwise a frame keeps its
/// index if possible, or takes the nearest unmatched index.
void matchIdenticalFrames(IdenticalFrames group, std::map<int, int>& moves) {
    const bool sameCount = group.oldIndices.size() == group.newIndices.size();
    for (const int frame : group.oldIndices)
        if (!sameCount && std::erase(group.newIndices, frame) > 0)
            moves[frame] = frame;
    for (const int frame : group.oldIndices) {
        if (moves.contains(frame) || group.newIndices.empty())
            continue;
        const auto getDistance = [&](int candidate) { return sameCount ? candidate : std::abs(candidate - frame); };
        moves[frame] = std::ranges::min(group.newIndices, {}, getDistance);
        std::erase(group.newIndices, moves[frame]);
    }
}

} // namespace

std::map<int, int> matchFrames(const std::map<int, Raster>& oldFrames, std::span<const Raster> newFrames) {
    const auto isUnchanged = [&](int frame) {
        return oldFrames.contains(frame) && frame < std::ssize(newFrames) && oldFrames.at(frame) == newFrames[frame];
    };
    std::map<int, int> moves;
    if (!std::ranges::all_of(oldFrames, isUnchanged, &std::pair<const int, Raster>::first)) {
        std::map<size_t, IdenticalFrames> groups;
        for (const auto& [frame, raster] : oldFrames)
            groups[computeHash(raster)].oldIndices.push_back(frame);
        for (int frame = 0; frame < std::ssize(newFrames); ++frame)
            groups[computeHash(newFrames[frame])].newIndices.push_back(frame);
        for (const auto& [hash, group] : groups)
            matchIdenticalFrames(group, moves);
    }
    // An identical frame that is missing from `oldFrames` may have existed already. Discard such a match if an adjacent
    // frame is unchanged.
    std::erase_if(moves, [&](const std::pair<const int, int>& move) {
        const auto [from, to] = move;
        return !oldFrames.contains(to) && (isUnchanged(from + 1) || (to < from && isUnchanged(from - 1)));
    });

    // The unmatched frames were edited, and shift like the preceding frame. A frame whose shifted index is in use was
    // removed.
    auto usedIndices = moves | std::views::values | std::ranges::to<std::set>();
    for (int shift = 0; const auto& [frame, raster] : oldFrames) {
        const int index = frame + shift;
        if (moves.contains(frame))
            shift = moves[frame] - frame;
        else
            moves[frame] = index < std::ssize(newFrames) && usedIndices.insert(index).second ? index : -1;
    }
    return moves;
}

} // namespace cel
