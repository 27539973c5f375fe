#include "core/sampling/ThinLines.h"

namespace cel {
namespace {

/// Whether the short run along `axis` around the sample `middle` is only the corner of a wide shape: one pixel to one
/// side the surface is wide, and one pixel to the other it has ended.
bool isCornerOfShape(const SampleGrid& grid, int axis, glm::ivec2 middle) {
    const int side = grid.samplesPerSide;
    const float maxDepth = grid.texels[grid.getSampleIndex(middle)].depth + 2 * grid.unitsPerPixel;
    const auto measureWidth = [&](int direction) {
        return std::ranges::count_if(std::views::iota(-2 * side, 2 * side + 1), [&](int offset) {
            const glm::ivec2 delta =
                axis == 0 ? glm::ivec2(offset, direction * side) : glm::ivec2(direction * side, offset);
            return grid.texels[grid.getSampleIndex(glm::clamp(middle + delta, glm::ivec2(0), grid.size - 1))].depth <
                   maxDepth;
        });
    };
    const auto [narrower, wider] = std::minmax({measureWidth(-1), measureWidth(1)});
    return narrower == 0 && 2 * wider > 3 * ptrdiff_t(side);
}

} // namespace

void pinThinParts(const SampleGrid& grid, int axis, FineDetails& details) {
    const int side = grid.samplesPerSide;
    const float minDepthStep = 1.5F * grid.unitsPerPixel;
    for (int line = side / 2; line < grid.size[1 - axis]; line += side) {
        const auto getPosition = [&](int offset) {
            return axis == 0 ? glm::ivec2(offset, line) : glm::ivec2(line, offset);
        };
        const auto getDepth = [&](int offset) { return grid.texels[grid.getSampleIndex(getPosition(offset))].depth; };
        int runStart = -1;
        for (int offset = 1; offset < grid.size[axis]; ++offset) {
            const float depthStep = getDepth(offset) - getDepth(offset - 1);
            if (std::abs(depthStep) < minDepthStep)
                continue;
            if (const int length = offset - runStart;
                depthStep > 0 && runStart >= 0 && length <= side && length * 5 >= side) {
                const glm::ivec2 middle = getPosition((runStart + offset) / 2);
                if (grid.getPriority(grid.getSampleIndex(middle)) != DetailPriority::Low &&
                    !isCornerOfShape(grid, axis, middle))
                    details.pinnedSamples[grid.getPixelIndex(middle / side)] = grid.getSampleIndex(middle);
            }
            runStart = depthStep < 0 ? offset : -1;
        }
    }
}

void pinThinStripes(const SampleGrid& grid, const ColorClassifier& classifier, int axis, FineDetails& details) {
    constexpr float minContrast = 0.18F;
    const int side = grid.samplesPerSide;
    for (int line = side / 2; line < grid.size[1 - axis]; line += side) {
        const auto getPosition = [&](int offset) {
            return axis == 0 ? glm::ivec2(offset, line) : glm::ivec2(line, offset);
        };
        const auto getClass = [&](int offset) { return grid.classes[grid.getSampleIndex(getPosition(offset))]; };
        for (int runStart = 0, offset = 1; offset < grid.size[axis]; ++offset) {
            if (getClass(offset) == getClass(runStart))
                continue;
            const int start = std::exchange(runStart, offset);
            const glm::ivec2 middle = getPosition((start + offset) / 2);
            const int sample = grid.getSampleIndex(middle);
            const auto standsOutOn = [&](uint8_t other) {
                return other != ColorClassifier::skyClass &&
                       classifier.getContrast(getClass(start), other) >= minContrast;
            };
            int& pinned = details.pinnedSamples[grid.getPixelIndex(middle / side)];
            if (start > 0 && offset - start <= side && (offset - start) * 5 >= 2 * side && pinned < 0 &&
                getClass(start) != ColorClassifier::skyClass && standsOutOn(getClass(start - 1)) &&
                standsOutOn(getClass(offset)) && !details.isFeatureSample[sample] &&
                grid.getPriority(sample) != DetailPriority::Low)
                pinned = sample;
        }
    }
}

} // namespace cel
