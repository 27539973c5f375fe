#include "core/export/FloorRows.h"

#include "core/export/WalkableAreas.h"

namespace cel {

FloorRows::FloorRows(const Room& room, const RoomMaps& maps, const QImage& areas, Warnings& warnings) {
    AreaRowRanges floor = mergeAreaRowRanges(computeAreaRowRanges(areas, maps.floor().depths()));
    for (const Actor& actor : room.actors) // An actor may be placed outside the walkable area.
        if (const int depth = maps.floor().getDepthAt(actor.position); room.rect().contains(actor.position))
            floor.rows.try_emplace(actor.position.y(), AreaRowRanges::Range{depth, depth});
    int maxDepthSpread = 0;
    int recedingRowCount = 0;
    for (const auto& [row, depths] : floor.rows) {
        const int depth = int(depths.getMidpoint());
        maxDepthSpread = std::max(maxDepthSpread, depths.max - depths.min);
        recedingRowCount += int(!m_depths.empty() && depth > m_depths.back());
        m_rows.push_back(row);
        m_depths.push_back(depth);
    }
    std::ranges::sort(m_depths, std::greater());
    if (maxDepthSpread > 0)
        warnings.push_back(
            {u"the floor is not level: its depth changes by up to %1 along a row, and the engine has one "
             u"depth for each row, so baselines use the midpoint"_s.arg(maxDepthSpread)});
    if (recedingRowCount > 0)
        warnings.push_back(
            {u"on %1 rows the floor is farther than on the row above, and the engine treats lower rows as "
             u"nearer, so an actor there may be occluded incorrectly"_s.arg(recedingRowCount)});
}

int FloorRows::getRank(int depth) const {
    return int(std::ranges::lower_bound(m_depths, depth, std::greater()) - m_depths.begin());
}

int FloorRows::getBaselineRank(int baseline) const {
    return int(std::ranges::lower_bound(m_rows, baseline) - m_rows.begin());
}

void addActorWarnings(const Room& room, const RoomMaps& maps, Warnings& warnings) {
    for (const Actor& actor : room.actors) {
        const QString name = u'"' + actor.name + u'"';
        int maxOffset = 0;
        for (const ActorPart& part : actor.parts)
            maxOffset = std::max(maxOffset, std::abs(part.depthOffset - actor.depthOffset));
        if (maxOffset > 0)
            warnings.push_back(
                {u"%2 has parts up to %1 from its own depth, and the engine draws an actor whole"_s.arg(maxOffset).arg(
                     name),
                 u"Make each part a separate sprite in the engine"_s});
        const int floorDepth = maps.floor().getDepthAt(actor.position);
        if (const int depth = actor.depth.value_or(floorDepth) + actor.depthOffset; depth != floorDepth)
            warnings.push_back({u"%3 is at depth %1, and the engine gives it the floor's, which is %2"_s.arg(depth)
                                    .arg(floorDepth)
                                    .arg(name),
                                u"Override the actor's baseline in the engine"_s});
        const double floorScale = maps.floor().getScaleAt(actor.position);
        const int floorPercent = qRound(floorScale * 100);
        if (const int percent = qRound(actor.scale.value_or(floorScale) * 100); percent != floorPercent)
            warnings.push_back(
                {u"%3 has a scale of %1 percent, and the engine gives it the floor's, which is %2"_s.arg(percent)
                     .arg(floorPercent)
                     .arg(name),
                 u"Override the actor's scale in the engine"_s});
    }
    if (!room.actors.empty())
        warnings.push_back({u"the actors (%1) and their walks are left out"_s.arg(room.actors.size()),
                            u"The JSON target includes them"_s});
}

} // namespace cel
