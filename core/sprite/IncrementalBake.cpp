#include "core/sprite/IncrementalBake.h"

#include "core/base/Parallel.h"

#include <ranges>

namespace cel {

std::optional<QPoint> getTexelAt(const Raster& lookup, QPoint pixel) {
    const Rgba stored = lookup.getPixel(pixel);
    return stored.a == 0 ? std::nullopt : std::optional(QPoint(stored.r, stored.g));
}

BakedFrame bakeFrame(const SourceFrame& frame, const MapIndex& map, const Json& shading) {
    BakedFrame baked = bakeFrame(frame.raster.pixels.toImage(), map);
    const size_t shadeCount = shading.contains("shades") ? shading["shades"].size() : 0;
    Raster::forEachRun(frame.shades.computeWrittenBounds() & baked.lookup.rect(), [&](QPoint runStart, size_t length) {
        Rgba* pixel = reinterpret_cast<Rgba*>(baked.lookup.scanLine(runStart.y())) + runStart.x();
        for (const Rgba shade : frame.shades.getRun(runStart, length)) {
            pixel->b = pixel->a > 0 && shade.r <= shadeCount ? shade.r : 0;
            ++pixel;
        }
    });
    return baked;
}

void IncrementalBake::updateUseCounts(const Raster& lookup, int delta) {
    Raster::forEachRun(lookup.computeWrittenBounds(), [&](QPoint runStart, size_t length) {
        for (const Rgba pixel : lookup.getRun(runStart, length))
            if (pixel.a > 0)
                m_useCounts[pixel.g * 256 + pixel.r] += delta;
    });
}

bool IncrementalBake::update(const Sprite& sprite, size_t firstAnimation, qint64 pixelBudget) {
    bool changed = sprite.map.pixels != m_map || sprite.shading != m_shading;
    if (changed) {
        *this = {};
        m_map = sprite.map.pixels;
        m_shading = sprite.shading;
        m_mapIndex = MapIndex(m_map.toImage());
    }
    const auto resizeCachedFrames = [&](std::vector<Frame>& frames, size_t size) {
        for (size_t i = size; i < frames.size(); ++i)
            updateUseCounts(frames[i].lookup, -1);
        changed = changed || frames.size() != size;
        frames.resize(size);
    };
    // Adding or removing an animation keeps the cached frames of the animations after it.
    const auto hasSameFirstFrame = [](const std::vector<Frame>& frames, const Animation& animation) {
        return !frames.empty() && frames[0].source == animation.frames[0].raster.pixels;
    };
    if (const ptrdiff_t removedCount = std::ssize(m_frames) - std::ssize(sprite.animations); removedCount != 0) {
        const auto position = std::ranges::mismatch(m_frames, sprite.animations, hasSameFirstFrame).in1;
        for (std::vector<Frame>& frames : std::span(position, std::max<ptrdiff_t>(removedCount, 0)))
            resizeCachedFrames(frames, 0);
        if (removedCount > 0)
            m_frames.erase(position, position + removedCount);
        else
            m_frames.insert(position, -removedCount, {});
    }
    std::vector<std::pair<Frame*, const SourceFrame*>> staleFrames;
    m_hasPendingFrames = false;
    for (size_t offset = 0; offset < m_frames.size(); ++offset) {
        const size_t animationIndex = (firstAnimation + offset) % m_frames.size();
        resizeCachedFrames(m_frames[animationIndex], sprite.animations[animationIndex].frames.size());
        for (size_t frameIndex = 0; frameIndex < m_frames[animationIndex].size(); ++frameIndex) {
            Frame& frame = m_frames[animationIndex][frameIndex];
            const SourceFrame& source = sprite.animations[animationIndex].frames[frameIndex];
            if (frame.source == source.raster.pixels && frame.shades == source.shades)
                continue;
            const QSize size = source.raster.pixels.size();
            if (offset == 0 || pixelBudget > 0) {
                staleFrames.emplace_back(&frame, &source);
                pixelBudget -= qint64(size.width()) * size.height();
            } else {
                updateUseCounts(frame.lookup, -1);
                frame = {.lookup = Raster(size)};
                m_hasPendingFrames = true;
            }
        }
    }
    std::vector<Frame> rebakedFrames = parallelMap(staleFrames, [&](const auto& pair) {
        const SourceFrame& source = *pair.second;
        BakedFrame baked = bakeFrame(source, m_mapIndex, sprite.shading);
        return Frame{source.raster.pixels, source.shades, Raster(baked.lookup), std::move(baked.unmappedPixels)};
    });
    for (size_t i = 0; i < staleFrames.size(); ++i) {
        updateUseCounts(staleFrames[i].first->lookup, -1);
        updateUseCounts(rebakedFrames[i].lookup, 1);
        *staleFrames[i].first = std::move(rebakedFrames[i]);
    }
    return changed || !staleFrames.empty();
}

qsizetype IncrementalBake::countUnmappedPixels() const {
    qsizetype total = 0;
    for (const Frame& frame : m_frames | std::views::join)
        total += std::ssize(frame.unmappedPixels);
    return total;
}

} // namespace cel
