#include "core/export/BaselinePartition.h"

#include "core/export/MaskSegmentation.h"

#include <QStringList>

#include <ranges>
#include <set>

namespace cel {
namespace {

using Segment = MaskSegmentation::Segment;
using Ranks = std::set<int>;

struct Area {
    int rank = 0;
    int baseline = 0;
    int number = 0; ///< 0 until assigned.
};

int findNearestRank(const Ranks& ranks, int rank, const FloorRows& rows) {
    const auto next = ranks.lower_bound(rank);
    if (next == ranks.begin())
        return *next;
    const int previous = *std::prev(next);
    return next != ranks.end() && rows.computeRankError(rank, *next) <= rows.computeRankError(rank, previous)
               ? *next
               : previous;
}

/// Returns `selected` plus the fewest additional ranks such that each rank in `required` is within `maxError` of one.
Ranks coverRanks(const Ranks& required, Ranks selected, int maxError, const FloorRows& rows) {
    for (const int rank : required) {
        if (rows.computeRankError(rank, findNearestRank(selected, rank, rows)) <= maxError)
            continue;
        int farthestRank = rank;
        while (farthestRank < *required.rbegin() && rows.computeRankError(rank, farthestRank + 1) <= maxError)
            ++farthestRank;
        selected.insert(farthestRank);
    }
    return selected;
}

/// Selects the ranks that get an area, within the limits, and numbers the areas.
class BaselinePartitioner {
public:
    BaselinePartitioner(const Room& room, const FloorRows& rows, const std::vector<Segment>& segments,
                        const AreaLimits& areaLimits)
        : m_room(room), m_rows(rows), m_segments(segments), m_areaLimits(areaLimits) {
        addLevelAreas(areaLimits.hasFixedNumbers);
        if (countFreeAreas() < 0)
            addLevelAreas(false);
        if (countFreeAreas() < 0)
            throw makeTooManyAreasError();
        addPlateaus();
        addSlopes();
        numberAreas();
    }

    /// Returns the area of `segment`, or null if the segment never occludes an actor.
    [[nodiscard]] const Area* findArea(const Segment& segment) const {
        if (const auto entry = m_numberedAreas.find(segment.regionIndex); entry != m_numberedAreas.end())
            return &m_areas[entry->second];
        const int rank = findNearestRank(m_ranks, segment.rank, m_rows);
        return rank == 0 ? nullptr : &*std::ranges::find(m_areas, rank, &Area::rank);
    }

private:
    [[nodiscard]] int countFreeAreas() const { return m_areaLimits.maxAreas - int(m_areas.size()); }

    /// Returns the region's drawn baseline if that is equivalent to the rank of `segment`, or else the rank's baseline.
    [[nodiscard]] int computeBaseline(const Segment& segment) const {
        const Region& region = m_room.regions[segment.regionIndex];
        const int drawnBaseline = region.getBaselineRowAt(segment.bounds.left());
        const bool isEquivalent = region.depthSource == Region::DepthSource::Baseline &&
                                  m_rows.getBaselineRank(drawnBaseline) == segment.rank;
        return isEquivalent ? drawnBaseline : m_rows.computeBaseline(segment.rank);
    }

    void addArea(int rank, int baseline) {
        if (m_ranks.insert(rank).second)
            m_areas.push_back({rank, baseline});
    }

    void addLevelAreas(bool keepNumbers) {
        m_areas.clear();
        m_numberedAreas.clear();
        m_ranks = {0};
        for (const Segment& segment : m_segments) {
            const int number = m_room.regions[segment.regionIndex].areaNumber;
            if (!keepNumbers || number < 1 || number > m_areaLimits.maxAreas ||
                std::ranges::contains(m_areas, number, &Area::number) ||
                std::ranges::count(m_segments, segment.regionIndex, &Segment::regionIndex) > 1)
                continue;
            m_numberedAreas[segment.regionIndex] = m_areas.size();
            m_areas.push_back({segment.rank, computeBaseline(segment), number});
            m_ranks.insert(segment.rank);
        }
        for (const Segment& segment : m_segments)
            if (segment.shape == Segment::Shape::Level)
                addArea(segment.rank, computeBaseline(segment));
    }

    /// Gives each plateau an area if there are few. Many plateaus are more likely the wide steps of a shallow slope.
    void addPlateaus() {
        Ranks ranks;
        for (const Segment& segment : m_segments)
            if (segment.shape == Segment::Shape::Plateau && !m_ranks.contains(segment.rank))
                ranks.insert(segment.rank);
        if (std::ssize(ranks) <= std::min(countFreeAreas(), m_areaLimits.maxSlopeAreas) / 2)
            for (const int rank : ranks)
                addArea(rank, m_rows.computeBaseline(rank));
    }

    void addSlopes() {
        Ranks required;
        for (const Segment& segment : m_segments)
            required.insert(segment.rank);
        const size_t maxRankCount = m_ranks.size() + std::min(countFreeAreas(), m_areaLimits.maxSlopeAreas);
        const auto errors = std::views::iota(0, m_room.size().height() + 1);
        const int minError = *std::ranges::partition_point(
            errors, [&](int error) { return coverRanks(required, m_ranks, error, m_rows).size() > maxRankCount; });
        for (const int rank : coverRanks(required, m_ranks, minError, m_rows))
            addArea(rank, m_rows.computeBaseline(rank));
        const auto computeError = [&](int rank) {
            return m_rows.computeRankError(rank, findNearestRank(m_ranks, rank, m_rows));
        };
        while (m_areaLimits.hasFixedNumbers && m_ranks.size() < maxRankCount &&
               !std::ranges::includes(m_ranks, required)) {
            const int worstRank = std::ranges::max(required, {}, computeError);
            addArea(worstRank, m_rows.computeBaseline(worstRank));
        }
    }

    /// Numbers the areas from far to near, skipping the numbers that regions have kept.
    void numberAreas() {
        int nextNumber = 1;
        for (const int rank : m_ranks) {
            const auto area = std::ranges::find(m_areas, rank, &Area::rank);
            if (area == m_areas.end() || area->number > 0)
                continue;
            while (std::ranges::contains(m_areas, nextNumber, &Area::number))
                ++nextNumber;
            area->number = nextNumber;
        }
    }

    [[nodiscard]] Error makeTooManyAreasError() const {
        constexpr int maxListed = 40;
        QStringList names;
        for (const Segment& segment : m_segments) {
            if (segment.shape != Segment::Shape::Level || segment.rank == 0)
                continue;
            const Region& region = m_room.regions[segment.regionIndex];
            const bool isPainted = region.depthSource == Region::DepthSource::Painted;
            names << u'"' + region.name + u'"' + (isPainted ? u" at depth %1"_s.arg(segment.depth) : QString()) +
                         u" (y %1)"_s.arg(computeBaseline(segment));
        }
        const QString suffix = names.size() > maxListed ? u" and %1 more"_s.arg(names.size() - maxListed) : QString();
        return Error(m_areaLimits.description + u", and the level regions alone need %1: "_s.arg(m_areas.size()) +
                         names.mid(0, maxListed).join(u", "_s) + suffix,
                     u"Give some regions the same baseline, or remove those that nobody walks behind"_s);
    }

    const Room& m_room;
    const FloorRows& m_rows;
    const std::vector<Segment>& m_segments;
    const AreaLimits& m_areaLimits;
    std::vector<Area> m_areas;
    Ranks m_ranks;                         ///< The ranks of the areas, plus 0, which needs no area.
    std::map<int, size_t> m_numberedAreas; ///< Area index by region, for regions that keep their area number.
};

} // namespace

BaselinePartition partitionByBaseline(const Room& room, const RoomMaps& maps, const QImage& walkable,
                                      const AreaLimits& areaLimits, Warnings& warnings) {
    const FloorRows rows(room, maps, walkable, warnings);
    MaskSegmentation segmentation(room, maps, rows);
    const BaselinePartitioner partitioner(room, rows, segmentation.segments, areaLimits);

    std::map<std::pair<int, int>, std::vector<size_t>> segmentsByBand; // Keyed by region and rank.
    std::vector<int> errors(room.regions.size());
    for (size_t index = 0; index < segmentation.segments.size(); ++index) {
        const Segment& segment = segmentation.segments[index];
        const Area* area = partitioner.findArea(segment);
        errors[segment.regionIndex] =
            std::max(errors[segment.regionIndex], rows.computeRankError(segment.rank, area ? area->rank : 0));
        if (area)
            segmentsByBand[{segment.regionIndex, area->rank}].push_back(index);
    }
    BaselinePartition result;
    std::vector<int> bandsBySegment(segmentation.segments.size(), -1);
    for (const auto& [key, segmentIndices] : segmentsByBand) {
        const Area& area = *partitioner.findArea(segmentation.segments[segmentIndices[0]]);
        BaselinePartition::Band band{key.first, area.number, area.baseline};
        for (const size_t index : segmentIndices) {
            band.bounds |= segmentation.segments[index].bounds;
            band.error = std::max(band.error, rows.computeRankError(segmentation.segments[index].rank, area.rank));
            bandsBySegment[index] = int(result.bands.size());
        }
        result.bands.push_back(band);
    }
    result.bandIndices = std::move(segmentation.segmentIndices);
    for (int& index : result.bandIndices)
        index = index < 0 ? index : bandsBySegment[index];

    const auto formatCount = [](qsizetype count, const QString& noun) {
        return u"%1 %2%3"_s.arg(count).arg(noun, count == 1 ? QString() : u"s"_s);
    };
    for (int region = 0; region < std::ssize(errors); ++region)
        if (errors[region] > 0)
            warnings.push_back(
                {u"\"%1\" is not level and becomes %2, so an actor passes behind it up to %3 too high or "
                 u"too low (%4)"_s.arg(
                     room.regions[region].name,
                     formatCount(std::ranges::count(result.bands, region, &BaselinePartition::Band::regionIndex),
                                 u"strip"_s),
                     formatCount(errors[region], u"pixel"_s), areaLimits.description)});
    return result;
}

} // namespace cel
