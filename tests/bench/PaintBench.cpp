// Prints, as JSON, the cost of one brush stamp on a small and on a large image.

#include "core/base/Platform.h"
#include "core/paint/PaintStroke.h"
#include "render/renderer/OffscreenRenderer.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QRandomGenerator>

#include <iostream>

using namespace cel;

namespace {

double computeMedian(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Each stamp is a separate stroke that retains the previous raster, as an undo command does. The result is composited
/// into a 256x256 view, which is moved every 20 stamps, and read back.
Json measureBrushStamps(OffscreenRenderer& renderer, int imageSize) {
    QImage image(imageSize, imageSize, QImage::Format_RGBA8888);
    image.fill(Qt::gray);
    CompositeRequest request{.canvasSize = image.size(), .layers = {{.raster = Raster(image)}}};
    Raster& raster = request.layers[0].raster;
    renderer.renderImage(request, {256, 256});
    QRandomGenerator random(1);
    std::vector<Raster> undoSnapshots;
    std::vector<double> paintTimes;
    std::vector<double> displayTimes;
    qint64 maxUploadedPixels = 0;
    for (int stampIndex = 0; stampIndex < 1000; ++stampIndex) {
        if (stampIndex % 20 == 0)
            request.origin = -QPoint(random.bounded(imageSize / 256), random.bounded(imageSize / 256)) * 256;
        const QPoint pixel = QPoint(random.bounded(256), random.bounded(256)) - request.origin;
        QElapsedTimer timer;
        timer.start();
        PaintStroke stroke(
            undoSnapshots.emplace_back(raster), {raster.size(), raster},
            {.pixelOperator = makeSolidOperator(Rgba::fromRgb(Rgb::fromPacked(random.generate()))), .size = 8});
        stroke.moveTo(pixel);
        raster = stroke.getResult();
        paintTimes.push_back(double(timer.nsecsElapsed()) / 1e3);
        renderer.renderImage(request, {256, 256});
        displayTimes.push_back(double(timer.nsecsElapsed()) / 1e3);
        maxUploadedPixels = std::max(maxUploadedPixels, renderer.compositorStatistics().uploadedPixelCount);
    }
    return {{"paintedUs", computeMedian(paintTimes)},
            {"shownUs", computeMedian(displayTimes)},
            {"mostUploadedPixels", maxUploadedPixels}};
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception may terminate a benchmark
    platform::selectHeadlessPlugin(false);
    const QGuiApplication application(argc, argv);
    OffscreenRenderer renderer;
    std::cout << Json{{"256", measureBrushStamps(renderer, 256)}, {"4096", measureBrushStamps(renderer, 4096)}} << '\n';
}
