// Bakes third-party models with the default settings, and prints their fault rates as a Markdown table. The argument is
// the directory of the models. Exits with 1 if a rate at a cell of 32 exceeds its limit.

#include "core/bake/SheetBaker.h"
#include "core/base/Platform.h"
#include "core/evaluation/SceneEvaluation.h"
#include "core/image/PixelRows.h"
#include "core/io/project/ProjectFile.h"
#include "render/renderer/OffscreenRenderer.h"
#include "tests/bench/SpriteFaults.h"

#include <QGuiApplication>

#include <print>

namespace cel::bench {
namespace {

struct SpriteCase {
    const char* path;
    const char* clip;
    const char* hiddenNodes = ""; ///< Separated by spaces.
};

constexpr std::array spriteCases{
    SpriteCase{"kaykit_knight/Knight.glb", "Walking_A",
               "1H_Sword_Offhand Badge_Shield Rectangle_Shield Spike_Shield 2H_Sword"},
    SpriteCase{"quaternius_woman/Female_Casual.fbx", "Female_Walk"},
    SpriteCase{"fox/Fox.glb", "Walk"},
    SpriteCase{"quaternius_monsters/Dragon.fbx", "Dragon_Flying"},
    SpriteCase{"kenney_platformer/character.glb", "walk"},
    SpriteCase{"cesium_man/glTF-Binary/CesiumMan.glb", ""},
    SpriteCase{"quaternius_animation_library/AnimationLibrary_Godot_Standard.gltf", "Walk_Loop"}};

constexpr std::array<double, FaultCount> maxPercentages{0, 2, 6, 4, 1, 0.5};
constexpr int borderWidth = 4;

/// Bakes each direction of `baker` into frames of `size`, with the anchor at `anchor`.
std::vector<std::vector<QImage>> bakeAligned(SheetBaker& baker, QSize size, QPoint anchor) {
    const QSize cell = baker.plan().cellSize();
    const glm::ivec2 cellAnchor = glm::round(baker.plan().anchor() * glm::dvec2(cell.width(), cell.height()));
    std::vector<std::vector<QImage>> directions;
    baker.bakeAnimations([&](const SheetAnimation& animation) {
        std::vector<QImage>& frames = directions.emplace_back();
        for (const QImage& frame : animation.layers.at({}))
            frames.push_back(frame.copy({QPoint(cellAnchor.x, cellAnchor.y) - anchor, size}));
    });
    return directions;
}

FaultRates measureSprite(SheetBakeRequest request, const BakeContext& context) {
    SheetBaker baker(request, context);
    const QSize cell = request.settings.cellSize;
    const QSize size = cell + QSize(2, 2) * borderWidth;
    const glm::ivec2 anchor = glm::round(baker.plan().anchor() * double(cell.width())) + double(borderWidth);
    const auto frames = bakeAligned(baker, size, {anchor.x, anchor.y});
    request.look = {};
    request.look.light.ambient = request.look.light.sun;
    request.settings.pixelsPerUnit = baker.plan().pixelsPerUnit() * referenceScale;
    SheetBaker referenceBaker(request, context);
    const auto references =
        bakeAligned(referenceBaker, size * referenceScale, QPoint(anchor.x, anchor.y) * referenceScale);
    FaultRates rates;
    for (size_t direction = 0; direction < frames.size(); ++direction)
        addFaults(frames[direction], references[direction], rates);
    return rates;
}

bool runSpriteCases(const QDir& modelDirectory) {
    OffscreenRenderer renderer;
    const BakeContext context{std::bind_front(&OffscreenRenderer::readLayers, &renderer)};
    bool passed = true;
    std::println("| Model | Cell | Broken | Lost thin parts | Inked | Hue errors | Orphans | Flicker |");
    for (const auto& [path, clip, hiddenNodes] : spriteCases) {
        Document document = openDocument(modelDirectory.filePath(QString::fromUtf8(path))).document;
        for (const QString& node : QString::fromUtf8(hiddenNodes).split(u' ', Qt::SkipEmptyParts))
            hideNode(document.scene, node);
        for (const int side : {32, 48, 64}) {
            const SheetSettings settings{.clips = QString::fromUtf8(clip).split(u' ', Qt::SkipEmptyParts),
                                         .cellSize = {side, side}};
            const FaultRates rates =
                measureSprite({document.scene.objects[0], evaluateScene(document).look, settings}, context);
            std::print("| {} | {} |", document.scene.objects[0].name.toStdString(), side);
            for (const auto& [rate, maximum] : std::views::zip(rates, maxPercentages)) {
                const bool isMissed = side == 32 && rate.percentage() > maximum;
                std::print(" {:.2f}{} |", rate.percentage(), isMissed ? ": MISSED" : "");
                passed = passed && !isMissed;
            }
            std::println("");
        }
    }
    return passed;
}

} // namespace
} // namespace cel::bench

int main(int argc, char** argv) {
    cel::platform::selectHeadlessPlugin(false);
    const QGuiApplication application(argc, argv);
    const auto passed =
        cel::tryInvoke([] { return cel::bench::runSpriteCases(QCoreApplication::arguments().value(1)); });
    if (!passed)
        qCritical().noquote() << passed.error().toString();
    return passed.value_or(false) ? 0 : 1;
}
