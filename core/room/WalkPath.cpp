#include "core/room/WalkPath.h"

#include <queue>

namespace cel {
namespace {

/// Number of samples over which a heading is smoothed.
constexpr size_t headingSampleCount = 8;

double computeDistance(QPoint a, QPoint b) {
    return QLineF(a, b).length();
}

QPoint findNearestPixel(Span run, QPoint pixel) {
    return {std::clamp(pixel.x(), run.from, run.to), run.y};
}

void extendPath(std::vector<QPoint>& path, QPoint to) {
    const std::vector<QPoint> line = rasterizeLine(path.back(), to);
    path.insert(path.end(), line.begin() + 1, line.end());
}

} // namespace

Pathfinder::Pathfinder(const Raster& walkable) {
    Region({.raster = {walkable}}).forEachSpan(walkable.rect(), [&](Span run) { m_runs.push_back(run); });
    if (m_runs.empty())
        m_runs = rasterizeRectangle(walkable.rect());
}

std::span<const Span> Pathfinder::getRowRuns(int row) const {
    return std::ranges::equal_range(m_runs, row, {}, &Span::y);
}

int Pathfinder::findRunAt(QPoint pixel) const {
    const std::span<const Span> row = getRowRuns(pixel.y());
    const auto run = std::ranges::lower_bound(row, pixel.x(), {}, &Span::to);
    return run != row.end() && run->from <= pixel.x() ? int(&*run - m_runs.data()) : -1;
}

bool Pathfinder::hasLineOfSight(QPoint from, QPoint to) const {
    return std::ranges::all_of(rasterizeLine(from, to), [&](QPoint pixel) { return findRunAt(pixel) >= 0; });
}

std::vector<QPoint> Pathfinder::simplifyPath(const std::vector<QPoint>& path) const {
    std::vector<QPoint> result{path[0]};
    for (size_t current = 0; current + 1 < path.size();) {
        size_t lastVisible = current + 1;
        for (size_t firstHidden = path.size(), probe = firstHidden - 1; probe > lastVisible;
             probe = (lastVisible + firstHidden) / 2)
            (hasLineOfSight(path[current], path[probe]) ? lastVisible : firstHidden) = probe;
        result.push_back(path[current = lastVisible]);
    }
    return result;
}

std::vector<QPoint> Pathfinder::findPath(QPoint from, QPoint to) const {
    const auto makeDistanceFunction = [](QPoint pixel) {
        return [pixel](Span run) { return computeDistance(findNearestPixel(run, pixel), pixel); };
    };
    // Dijkstra search over the runs. Each run is entered vertically from the nearest pixel of the previous run.
    struct SearchNode {
        double cost = INFINITY;
        QPoint entry;
        int previous = -1;
    };
    std::vector<SearchNode> nodes(m_runs.size());
    const int startRun = int(std::ranges::min_element(m_runs, {}, makeDistanceFunction(from)) - m_runs.begin());
    nodes[startRun] = {0, findNearestPixel(m_runs[startRun], from)};
    int endRun = startRun;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> openSet;
    for (openSet.emplace(0, startRun); !openSet.empty();) {
        const auto [cost, index] = openSet.top();
        openSet.pop();
        if (cost > nodes[index].cost)
            continue;
        const Span run = m_runs[index];
        if (makeDistanceFunction(to)(run) < makeDistanceFunction(to)(m_runs[endRun]))
            endRun = index;
        for (const int row : {run.y - 1, run.y + 1}) {
            for (const Span& neighbor : getRowRuns(row)) {
                const Span portal{row, std::max(run.from, neighbor.from), std::min(run.to, neighbor.to)};
                if (portal.from > portal.to)
                    continue;
                const QPoint entry = findNearestPixel(portal, nodes[index].entry);
                const double newCost = cost + computeDistance(nodes[index].entry, entry);
                if (SearchNode& node = nodes[&neighbor - m_runs.data()]; newCost < node.cost) {
                    node = {newCost, entry, index};
                    openSet.emplace(newCost, int(&neighbor - m_runs.data()));
                }
            }
        }
    }

    std::vector<QPoint> path{findNearestPixel(m_runs[endRun], to)};
    for (int index = endRun; index >= 0; index = nodes[index].previous) {
        extendPath(path, nodes[index].entry);
        if (nodes[index].previous >= 0)
            path.emplace_back(path.back().x(), m_runs[nodes[index].previous].y);
    }
    std::vector<QPoint> vertices;
    for (int pass = 0; pass < 5; ++pass) { // Alternates direction; the last pass runs from the start.
        std::ranges::reverse(path);
        vertices = simplifyPath(path);
        path.resize(1);
        for (const QPoint vertex : vertices)
            extendPath(path, vertex);
    }
    return vertices;
}

WalkPath::WalkPath(const Actor& actor, const FloorModel& floor, const Pathfinder* pathfinder)
    : samples{{actor.position}} {
    for (const QPoint stop : actor.stops) {
        std::vector<QPoint> path{samples.back().position};
        for (const QPoint vertex : pathfinder->findPath(path[0], stop)) // First enters the walkable area, if outside.
            extendPath(path, waypoints.emplace_back(vertex));
        for (size_t i = 1; i < path.size(); ++i) {
            // Average over several pixels, so that a diagonal is not measured along its pixel staircase.
            const size_t from = i - std::min<size_t>(i, 4);
            const size_t to = std::min(i + 3, path.size() - 1);
            const double length = std::max(computeDistance(path[from], path[to]) / double(to - from), 1.0);
            const double speed = actor.speed * floor.getSpeedFactorAt(path[i], actor.scale);
            samples.push_back({path[i], duration() + length / speed});
        }
    }
}

size_t WalkPath::getSampleIndexAt(double time) const {
    return std::ranges::upper_bound(samples, std::max(time, 0.0), {}, &Sample::time) - samples.begin() - 1;
}

QPoint WalkPath::getFinalHeading() const {
    return samples.back().position -
           samples[samples.size() - std::min<size_t>(samples.size(), 1 + headingSampleCount)].position;
}

QPoint WalkPath::getHeadingAt(double time) const {
    const size_t index = getSampleIndexAt(time);
    if (time <= 0 || index + 1 == samples.size())
        return {};
    return samples[std::min(index + headingSampleCount, samples.size() - 1)].position - samples[index].position;
}

std::vector<WalkPath> planWalkPaths(const Room& room, const RoomMaps& maps) {
    std::optional<Pathfinder> pathfinder;
    std::vector<WalkPath> walks;
    for (const Actor& actor : room.actors) {
        if (!pathfinder && !actor.stops.empty())
            pathfinder.emplace(maps.walkable());
        walks.emplace_back(actor, maps.floor(), pathfinder ? &*pathfinder : nullptr);
    }
    return walks;
}

} // namespace cel
