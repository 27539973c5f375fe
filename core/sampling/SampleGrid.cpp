#include "core/sampling/SampleGrid.h"

namespace cel {

SampleGrid::SampleGrid(const FrameReadback& samples, int sampleCount, ColorClassifier& classifier)
    : samplesPerSide(sampleCount), unitsPerPixel(float(sampleCount / samples.camera.pixelsPerUnit)),
      size(samples.camera.size), pixelCount(size / sampleCount),
      texels(getSurfaceTexels(samples.layers.at(ReadbackLayer::Surface))), parts(samples.parts),
      classes(texels.size()) {
    std::ranges::transform(texels, classes.begin(), [&](const SurfaceTexel& texel) {
        return texel.isSky() ? ColorClassifier::skyClass
                             : classifier.classify(texel.albedoWord & SurfaceTexel::valueMask);
    });
    for (const Rgb color : samples.request.look.palette.lowPriority)
        classPriorities[classifier.classify(color.toPacked())] = DetailPriority::Low;
    for (const Rgb color : samples.request.look.palette.highPriority)
        classPriorities[classifier.classify(color.toPacked())] = DetailPriority::High;
}

} // namespace cel
