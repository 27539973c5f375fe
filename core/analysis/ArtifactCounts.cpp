#include "core/analysis/ArtifactCounts.h"

#include "core/image/ContentBounds.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace cel {
namespace {

/// The four edge neighbours come first.
constexpr std::array<QPoint, 8> neighborOffsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

/// Reads a frame's pixels as 32-bit values. Transparent and out-of-bounds pixels are 0.
class PixelAccessor {
public:
    explicit PixelAccessor(const QImage& image)
        : m_data(reinterpret_cast<const quint32*>(image.constBits())), m_stride(image.bytesPerLine() / 4),
          m_width(image.width()), m_height(image.height()) {}

    [[nodiscard]] const quint32* getRow(int y) const { return m_data + y * m_stride; }
    quint32 operator[](QPoint pixel) const {
        return unsigned(pixel.x()) < m_width && unsigned(pixel.y()) < m_height ? getRow(pixel.y())[pixel.x()] : 0;
    }
    /// Whether `pixel` has `color` and none of its eight neighbours does.
    [[nodiscard]] bool isSingle(QPoint pixel, quint32 color) const {
        const auto hasColor = [&](QPoint step) { return (*this)[pixel + step] == color; };
        return (*this)[pixel] == color && std::ranges::none_of(neighborOffsets, hasColor);
    }

private:
    const quint32* m_data;
    qsizetype m_stride;
    unsigned m_width;
    unsigned m_height;
};

/// Whether the colours differ by no more than adjacent shades of a ramp do.
bool areSimilarColors(quint32 first, quint32 second) {
    constexpr int maxDifference = 40; // In 8-bit levels.
    const auto a = std::bit_cast<std::array<uint8_t, 4>>(first);
    const auto b = std::bit_cast<std::array<uint8_t, 4>>(second);
    return std::ranges::equal(a, b, [](int x, int y) { return std::abs(x - y) <= maxDifference; });
}

/// One frame of an animation, with the frames that play before and after it.
class FrameWindow {
public:
    FrameWindow(const SheetAnimation& animation, int frame)
        : m_frames(animation.layers.at({})), m_frame(frame), m_previousFrame(getAdjacentFrame(animation, -1)),
          m_nextFrame(getAdjacentFrame(animation, 1)), m_current(m_frames[frame]),
          m_previousPixels(m_frames[m_previousFrame]), m_nextPixels(m_frames[m_nextFrame]) {}

    [[nodiscard]] int previousFrame() const { return m_previousFrame; }

    [[nodiscard]] std::vector<QPoint> findIsolatedPixels() const {
        std::vector<QPoint> result;
        const QRect area = computeContentBounds(m_frames[m_frame]);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const quint32* row = m_current.getRow(y);
            quint32 left = 0;
            for (int x = area.left(); x <= area.right(); left = row[x++])
                if (row[x] != left && isIsolated({x, y}))
                    result.emplace_back(x, y);
        }
        return result;
    }

    [[nodiscard]] std::vector<QPoint> findFlickeringPixels() const {
        std::vector<QPoint> result;
        if (m_previousFrame == m_nextFrame || m_previousFrame == m_frame || m_nextFrame == m_frame)
            return result;
        const QRect area = computeContentBounds(m_frames[m_frame]) | computeContentBounds(m_frames[m_previousFrame]);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const quint32* previousRow = m_previousPixels.getRow(y);
            const quint32* currentRow = m_current.getRow(y);
            const quint32* nextRow = m_nextPixels.getRow(y);
            for (int x = area.left(); x <= area.right(); ++x)
                if (previousRow[x] != currentRow[x] && previousRow[x] == nextRow[x] && isIsolatedChange({x, y}))
                    result.emplace_back(x, y);
        }
        return result;
    }

    [[nodiscard]] bool isIsolated(QPoint pixel) const {
        const quint32 color = m_current[pixel];
        return color != 0 && m_current.isSingle(pixel, color) && !isDither(pixel) && !isFeature(pixel);
    }

    /// Returns the non-transparent neighbour of `pixel` with the most frequent colour, preferring similar colours.
    [[nodiscard]] std::optional<QPoint> findReplacement(QPoint pixel) const {
        const QPoint best = std::ranges::max(neighborOffsets, {}, [&](QPoint step) {
            const quint32 color = m_current[pixel + step];
            const auto hasColor = [&](QPoint other) { return m_current[pixel + other] == color; };
            return std::tuple(color != 0, areSimilarColors(color, m_current[pixel]),
                              std::ranges::count_if(neighborOffsets, hasColor));
        });
        return m_current[pixel + best] != 0 ? std::optional(pixel + best) : std::nullopt;
    }

private:
    /// Returns the index `step` frames away. It wraps in a looping animation, and is clamped otherwise.
    [[nodiscard]] int getAdjacentFrame(const SheetAnimation& animation, int step) const {
        const int count = int(m_frames.size());
        return animation.loops ? (m_frame + step + count) % count : std::clamp(m_frame + step, 0, count - 1);
    }

    /// The sparse levels of an ordered dither are axis-aligned or diagonal grids of single pixels, 2 or 4 apart.
    [[nodiscard]] bool isDither(QPoint pixel) const {
        const quint32 color = m_current[pixel];
        return std::ranges::any_of(std::array{2, 4}, [&](int spacing) {
            const auto isGridPoint = [&](QPoint step) { return m_current.isSingle(pixel + step * spacing, color); };
            return std::ranges::count_if(neighborOffsets, isGridPoint) >= 2;
        });
    }

    /// A high-contrast feature, such as an eye or a glint, also occurs nearby in an adjacent frame. A low-contrast
    /// feature has the same position in all frames.
    [[nodiscard]] bool isFeature(QPoint pixel) const {
        const quint32 color = m_current[pixel];
        const auto isSimilarNeighbor = [&](QPoint step) { return areSimilarColors(m_current[pixel + step], color); };
        const auto hasSameColor = [&](const QImage& frame) { return PixelAccessor(frame)[pixel] == color; };
        if (std::ranges::any_of(neighborOffsets, isSimilarNeighbor))
            return m_frames.size() > 1 && std::ranges::all_of(m_frames, hasSameColor);
        const int radius = std::max(2, m_frames[0].height() / 16);
        for (int y = -radius; y <= radius; ++y)
            for (int x = -radius; x <= radius; ++x)
                if (const QPoint position = pixel + QPoint(x, y);
                    (m_previousFrame != m_frame && m_previousPixels[position] == color) ||
                    (m_nextFrame != m_frame && m_nextPixels[position] == color))
                    return true;
        return m_frames.size() == 1;
    }

    /// Whether `pixel` changes alone or with one neighbour that also reverts. A larger area or a line is motion.
    [[nodiscard]] bool isIsolatedChange(QPoint pixel) const {
        const auto isTransient = [&](QPoint position) {
            return m_current[position] != m_previousPixels[position] && m_current[position] != m_nextPixels[position];
        };
        const auto countTransientNeighbors = [&](QPoint position) {
            return std::ranges::count_if(neighborOffsets, [&](QPoint step) { return isTransient(position + step); });
        };
        const auto partner =
            std::ranges::find_if(neighborOffsets, [&](QPoint step) { return isTransient(pixel + step); });
        if (partner == neighborOffsets.end())
            return true;
        const QPoint other = pixel + *partner;
        return m_previousPixels[other] == m_nextPixels[other] && countTransientNeighbors(pixel) == 1 &&
               countTransientNeighbors(other) == 1;
    }

    const std::vector<QImage>& m_frames;
    int m_frame;
    int m_previousFrame;
    int m_nextFrame;
    PixelAccessor m_current;
    PixelAccessor m_previousPixels;
    PixelAccessor m_nextPixels;
};

void setPixel(QImage& image, QPoint pixel, quint32 value) {
    reinterpret_cast<quint32*>(image.scanLine(pixel.y()))[pixel.x()] = value;
}

bool removeIsolatedPixels(SheetAnimation& animation, int frame) {
    const std::vector<QPoint> isolated = FrameWindow(animation, frame).findIsolatedPixels();
    for (const QPoint pixel : isolated) {
        const FrameWindow window(animation, frame); // An earlier write may have reallocated the frame.
        if (!window.isIsolated(pixel))
            continue;
        const std::optional<QPoint> replacement = window.findReplacement(pixel);
        for (auto& [name, images] : animation.layers)
            setPixel(images[frame], pixel, replacement ? PixelAccessor(images[frame])[*replacement] : 0);
    }
    return !isolated.empty();
}

bool removeFlicker(SheetAnimation& animation, int frame) {
    const FrameWindow window(animation, frame);
    const std::vector<QPoint> flickering = window.findFlickeringPixels();
    for (auto& [name, images] : animation.layers)
        for (const QPoint pixel : flickering)
            setPixel(images[frame], pixel, PixelAccessor(images[window.previousFrame()])[pixel]);
    return !flickering.empty();
}

} // namespace

void ArtifactCounts::addAnimation(const SheetAnimation& animation) {
    const std::vector<QImage>& frames = animation.layers.at({});
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const FrameWindow window(animation, frame);
        isolatedPixels += std::ssize(window.findIsolatedPixels());
        flickeringPixels += std::ssize(window.findFlickeringPixels());
        const PixelAccessor current(frames[frame]);
        const QSize size = frames[frame].size();
        for (int y = 0; y < size.height(); ++y)
            visiblePixels += size.width() - std::count(current.getRow(y), current.getRow(y) + size.width(), 0U);
    }
}

void removeArtifacts(SheetAnimation& animation) {
    const int frameCount = int(animation.layers.at({}).size());
    // Removing one type of artifact can create the other, so up to three iterations run.
    bool changed = true;
    for (int iteration = 0; iteration < 3 && changed; ++iteration) {
        changed = false;
        for (const auto removeArtifact : {removeFlicker, removeIsolatedPixels})
            for (int frame = 0; frame < frameCount; ++frame)
                changed |= removeArtifact(animation, frame);
    }
}

} // namespace cel
