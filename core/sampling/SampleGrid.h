#pragma once

#include "core/evaluation/FrameReadback.h"
#include "core/evaluation/SurfaceImage.h"
#include "core/sampling/ColorClassifier.h"

namespace cel {

/// A G-buffer with `samplesPerSide` by `samplesPerSide` samples for each output pixel, and the class of each sample.
struct SampleGrid {
    /// `samples` has ReadbackLayer::Surface, with a size that is a multiple of `sampleCount`. It must outlive this
    /// object.
    SampleGrid(const FrameReadback& samples, int sampleCount, ColorClassifier& classifier);

    /// Returns the index into `texels` and `classes` of the sample at `position`.
    [[nodiscard]] int getSampleIndex(glm::ivec2 position) const { return position.y * size.x + position.x; }
    /// Returns the row-major index of the output pixel at `pixel`.
    [[nodiscard]] int getPixelIndex(glm::ivec2 pixel) const { return pixel.y * pixelCount.x + pixel.x; }
    /// Returns the priority of the mesh part of the sample at `index`, or that of its class if the part's is normal.
    [[nodiscard]] DetailPriority getPriority(int index) const {
        const size_t part = texels[index].partNumber() - 1;
        const bool partHasPriority = part < parts.size() && parts[part].priority != DetailPriority::Normal;
        return partHasPriority ? parts[part].priority : classPriorities[classes[index]];
    }

    int samplesPerSide;
    float unitsPerPixel;   ///< The size of an output pixel, in world units.
    glm::ivec2 size;       ///< In samples.
    glm::ivec2 pixelCount; ///< The size in output pixels.
    std::span<const SurfaceTexel> texels;
    std::span<const FrameReadback::PartInfo> parts;
    std::vector<uint8_t> classes;
    std::array<DetailPriority, 256> classPriorities{};
};

} // namespace cel
