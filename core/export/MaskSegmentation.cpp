#include "core/export/MaskSegmentation.h"

namespace cel {
namespace {

using Segment = MaskSegmentation::Segment;

struct SegmentCounts {
    qint64 pixelCount = 0;
    qint64 slopePixelCount = 0;
};

/// Returns true if a pixel of `segment` lies on a slope, given the segments `before` and `after` it on opposite sides.
/// An occlusion edge is one large depth step; a slope has small steps, or a step at every pixel.
bool isOnSlope(const Segment& segment, const Segment* before, const Segment* after) {
    constexpr int maxSlopeStep = 2;
    const auto isStepTo = [&](const Segment* neighbor) {
        return neighbor && neighbor != &segment && neighbor->regionIndex == segment.regionIndex;
    };
    const auto isSmallStepTo = [&](const Segment* neighbor) {
        return isStepTo(neighbor) && std::min(std::abs(neighbor->rank - segment.rank),
                                              std::abs(neighbor->depth - segment.depth)) <= maxSlopeStep;
    };
    return isSmallStepTo(before) || isSmallStepTo(after) ||
           (isStepTo(before) && isStepTo(after) && (before->rank < segment.rank) != (after->rank < segment.rank));
}

std::vector<SegmentCounts> countSegmentPixels(const MaskSegmentation& segmentation, QSize size) {
    std::vector<SegmentCounts> counts(segmentation.segments.size());
    const auto getSegmentAt = [&](int x, int y) {
        const bool isInside = x >= 0 && y >= 0 && x < size.width() && y < size.height();
        const int index = isInside ? segmentation.segmentIndices[size_t(y) * size.width() + x] : -1;
        return index < 0 ? nullptr : &segmentation.segments[index];
    };
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (const Segment* segment = getSegmentAt(x, y)) {
                SegmentCounts& segmentCounts = counts[segment - segmentation.segments.data()];
                ++segmentCounts.pixelCount;
                segmentCounts.slopePixelCount +=
                    int(isOnSlope(*segment, getSegmentAt(x - 1, y), getSegmentAt(x + 1, y)) ||
                        isOnSlope(*segment, getSegmentAt(x, y - 1), getSegmentAt(x, y + 1)));
            }
        }
    }
    return counts;
}

} // namespace

MaskSegmentation::MaskSegmentation(const Room& room, const RoomMaps& maps, const FloorRows& rows) {
    std::vector<std::map<int, int>> indicesByRank(room.regions.size());
    segmentIndices.reserve(size_t(room.size().width()) * room.size().height());
    Raster::forEachRun(room.rect(), [&](QPoint runStart, size_t length) {
        const std::span<const Rgba> run = maps.mask().getRun(runStart, length);
        for (auto from = run.begin(); from != run.end();) {
            const Rgba encoded = *from;
            const auto to = std::find_if(from, run.end(), [&](Rgba pixel) { return pixel != encoded; });
            int index = -1;
            if (encoded.a > 0) {
                const Segment segment{encoded.b - 1, rows.getRank(decodeNumber(encoded)), decodeNumber(encoded)};
                index =
                    indicesByRank[segment.regionIndex].try_emplace(segment.rank, int(segments.size())).first->second;
                if (index == std::ssize(segments))
                    segments.push_back(segment);
                segments[index].bounds |=
                    QRect(runStart.x() + int(from - run.begin()), runStart.y(), int(to - from), 1);
            }
            segmentIndices.insert(segmentIndices.end(), to - from, index);
            from = to;
        }
    });

    std::vector<SegmentCounts> counts;
    for (size_t index = 0; index < segments.size(); ++index) {
        Segment& segment = segments[index];
        if (indicesByRank[segment.regionIndex].size() == 1) {
            segment.shape = Segment::Shape::Level;
        } else if (room.regions[segment.regionIndex].depthSource == Region::DepthSource::Painted) {
            constexpr int minPixelsPerSlopePixel = 4;
            if (counts.empty())
                counts = countSegmentPixels(*this, room.size());
            if (counts[index].slopePixelCount * minPixelsPerSlopePixel < counts[index].pixelCount)
                segment.shape = counts[index].slopePixelCount == 0 ? Segment::Shape::Level : Segment::Shape::Plateau;
        }
    }
}

} // namespace cel
