#include "core/paint/Rasterization.h"

namespace cel {

std::vector<QPoint> rasterizeLine(QPoint from, QPoint to) {
    const QPoint delta = to - from;
    const int stepCount = std::max(std::abs(delta.x()), std::abs(delta.y()));
    // The minor axis is distributed evenly, ends included, so that a slope of 1:2 consists only of pixel pairs.
    const auto interpolateAxis = [&](int length, int step) {
        return int((qint64(2 * step + 1) * (std::abs(length) + 1)) / (2 * qint64(stepCount + 1))) *
               (length < 0 ? -1 : 1);
    };
    std::vector<QPoint> points;
    points.reserve(stepCount + 1);
    for (int step = 0; step < stepCount; ++step)
        points.push_back(from + QPoint(interpolateAxis(delta.x(), step), interpolateAxis(delta.y(), step)));
    points.push_back(to);
    return points;
}

Spans rasterizeRectangle(QRect bounds) {
    Spans rows;
    for (int y = bounds.top(); y <= bounds.bottom(); ++y)
        rows.push_back({y, bounds.left(), bounds.right()});
    return rows;
}

Spans rasterizeEllipse(QRect bounds) {
    // A slightly reduced radius omits the corners of a circle of three pixels.
    const glm::dvec2 radius = glm::dvec2(bounds.width(), bounds.height()) / 2.0 - 0.1;
    Spans rows = rasterizeRectangle(bounds);
    for (Span& row : rows) {
        const double height = std::abs(row.y - (bounds.top() + bounds.bottom()) / 2.0);
        const double halfWidth = height < 1 ? radius.x : radius.x * std::sqrt(1 - std::pow(height / radius.y, 2));
        const int maxOffset = bounds.width() - 1;
        const int inset = std::clamp(int(std::ceil(maxOffset / 2.0 - halfWidth)), 0, maxOffset / 2);
        row.from += inset;
        row.to -= inset;
    }
    return rows;
}

Spans rasterizeOutline(const Spans& rows) {
    Spans outline;
    for (size_t i = 0; i < rows.size(); ++i) {
        const Span& row = rows[i];
        const bool isEndRow = i == 0 || i + 1 == rows.size();
        const int first = isEndRow ? row.to : std::max({row.from + 1, rows[i - 1].from, rows[i + 1].from});
        const int last = isEndRow ? row.from - 1 : std::min({row.to - 1, rows[i - 1].to, rows[i + 1].to});
        if (first > last)
            outline.push_back(row);
        else
            outline.insert(outline.end(), {{row.y, row.from, first - 1}, {row.y, last + 1, row.to}});
    }
    return outline;
}

Spans rasterizeFootprint(int size) {
    return rasterizeEllipse({-size / 2, -size / 2, size, size});
}

Spans rasterizePolygon(const QPolygon& vertices, QRect area) {
    area &= vertices.boundingRect();
    Spans spans;
    std::vector<int> crossings;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        crossings.clear();
        for (qsizetype i = 0; i < vertices.size(); ++i) {
            const QPoint from = vertices[i];
            const QPoint to = vertices[(i + 1) % vertices.size()];
            if ((from.y() <= y) == (to.y() <= y))
                continue;
            // Interpolates from the upper vertex, so that two polygons that share an edge get the same crossings.
            const auto [top, delta] = from.y() < to.y() ? std::pair(from, to - from) : std::pair(to, from - to);
            crossings.push_back(top.x() + int(std::ceil((y + 0.5 - top.y()) * delta.x() / delta.y() - 0.5)));
        }
        std::ranges::sort(crossings);
        for (size_t i = 0; i < crossings.size(); i += 2)
            if (const Span span{y, std::max(crossings[i], area.left()), std::min(crossings[i + 1] - 1, area.right())};
                span.from <= span.to)
                spans.push_back(span);
    }
    return spans;
}

ColorMatcher makeToleranceMatcher(int tolerance) {
    return [tolerance](Rgba a, Rgba b) {
        return a.isEquivalent(b) || std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                                              std::abs(a.a - b.a)}) <= tolerance;
    };
}

Spans findMatchingSpans(const Raster& raster, QRect area, QPoint start, bool contiguous, const ColorMatcher& matches) {
    area &= raster.rect();
    if (!area.contains(start))
        return {};
    const Rgba startColor = raster.getPixel(start);
    // The runs of matching pixels, row by row.
    Spans runs;
    std::vector<size_t> rowOffsets;
    Rgba lastColor = startColor;
    bool lastMatches = true;
    Raster::forEachRun(area, [&](QPoint runStart, size_t length) {
        if (runStart.x() == area.left())
            rowOffsets.push_back(runs.size());
        const std::span<const Rgba> colors = raster.getRun(runStart, length);
        for (int from = 0, to = 0; from < int(length); from = to) {
            if (colors[from] != lastColor)
                lastMatches = matches(startColor, lastColor = colors[from]);
            if (to == 0 && isUniform(colors))
                to = int(length);
            while (to < int(length) && colors[to] == lastColor)
                ++to;
            if (lastMatches && runs.size() > rowOffsets.back() && runs.back().to == runStart.x() + from - 1)
                runs.back().to = runStart.x() + to - 1;
            else if (lastMatches)
                runs.push_back({runStart.y(), runStart.x() + from, runStart.x() + to - 1});
        }
    });
    rowOffsets.push_back(runs.size());
    if (!contiguous)
        return runs;

    Spans region;
    std::vector<bool> visited(runs.size());
    const auto addOverlappingRuns = [&](Span span) {
        if (span.y < area.top() || span.y > area.bottom())
            return;
        const std::span row(runs.data() + rowOffsets[span.y - area.top()],
                            runs.data() + rowOffsets[span.y - area.top() + 1]);
        for (auto run = std::ranges::lower_bound(row, span.from, {}, &Span::to);
             run != row.end() && run->from <= span.to; ++run) {
            if (auto isVisited = visited[&*run - runs.data()]; !isVisited) {
                isVisited = true;
                region.push_back(*run);
            }
        }
    };
    addOverlappingRuns({start.y(), start.x(), start.x()});
    for (size_t index = 0; index < region.size();) {
        const Span span = region[index++];
        addOverlappingRuns({span.y - 1, span.from, span.to});
        addOverlappingRuns({span.y + 1, span.from, span.to});
    }
    return region;
}

} // namespace cel
