#include "tests/support/SheetFixtures.h"

#include "core/image/PixelRows.h"

namespace cel::test {

SheetAnimation makeBoxAnimation(const QString& name, int frameCount, QSize cellSize, int seed,
                                const QStringList& extraLayers) {
    SheetAnimation animation{name};
    const QStringList layers = QStringList{QString()} + extraLayers;
    for (int frame = 0; frame < frameCount; ++frame) {
        animation.durations.push_back(83 + frame % 3);
        const QRect box = QRect({}, cellSize).adjusted(frame % 3, (frame + seed) % 4, -(seed % 3), -(frame % 2));
        for (int layer = 0; layer < layers.size(); ++layer) {
            QImage& image = animation.layers[layers[layer]].emplace_back(makeZeroedImage(cellSize));
            for (int y = box.top(); y <= box.bottom(); ++y)
                for (int x = box.left(); x <= box.right(); ++x)
                    image.setPixel(x, y, qRgb(x + 64 * layer, y + 16 * seed, 3 * frame));
        }
    }
    return animation;
}

std::vector<OutputFile> makeSheetFiles(const QString& pngPath, const std::vector<SheetAnimation>& animations,
                                       const SheetLayout& layout, glm::dvec2 anchor) {
    SheetWriter::Options options{pngPath, layout, animations[0].layers.at({})[0].size(), anchor};
    for (const SheetAnimation& animation : animations)
        options.frameCounts.push_back(int(animation.durations.size()));
    SheetWriter writer(options);
    for (const SheetAnimation& animation : animations)
        writer.addAnimation(animation);
    return writer.finishEncoding({{"pixelsPerUnit", 16}}, {{"shades", Json::array({{{"ink", "#102030"}}})}});
}

} // namespace cel::test
