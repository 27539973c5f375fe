#include "core/base/Files.h"
#include "core/export/SpriteExport.h"
#include "core/sprite/MudSimulation.h"
#include "tests/support/Conformance.h"
#include "tests/support/RoomFixtures.h"

namespace cel::test {
namespace {

constexpr int mudSkinSide = 8;

/// Returns a sprite whose frames refer to random texels, and whose skin has texels with each of `alphas`.
Sprite generateMudSprite(ConformanceVectors& vectors, const QString& name, const Json& alphas) {
    const QSize frameSize(5, 16);
    Sprite sprite = Sprite::makeBlank(name, {mudSkinSide, mudSkinSide}, frameSize);
    sprite.map.pixels = Raster(makePattern(sprite.skinSize()));
    const auto getTexel = [](int index) { return QPoint(index % mudSkinSide, index / mudSkinSide); };
    for (int i = 0; i < mudSkinSide * mudSkinSide; ++i)
        if (const auto alpha = vectors.generateChoice(alphas).get<uint8_t>(); alpha > 0)
            sprite.skins[0].raster.pixels.setPixel(getTexel(i), {200, 210, 220, alpha});
    sprite.animations[0].frames.resize(2, sprite.animations[0].frames[0]);
    // The top and bottom rows stay transparent, so the ground is not the frame's edge.
    for (SourceFrame& frame : sprite.animations[0].frames)
        for (int y = 2; y < frameSize.height() - 2; ++y)
            for (int x = 0; x < frameSize.width(); ++x)
                if (vectors.generateBool())
                    frame.raster.pixels.setPixel({x, y}, sprite.map.pixels.getPixel(getTexel(vectors.generateInteger(
                                                             0, mudSkinSide * mudSkinSide - 1))));
    sprite.layers.push_back({.name = u"Mud"_s, .raster = {Raster(sprite.skinSize())}, .isMud = true});
    sprite.mud = {.color = Rgb::fromPacked(vectors.generateInteger(0, 0x7fffff)),
                  .amount = vectors.generateNumber(0.5, 1),
                  .height = vectors.generateInteger(1, 14)};
    return sprite;
}

/// Exports `sprite`, and returns the input that names its files and its mud parameters.
Json exportMudSprite(const ConformanceVectors& vectors, const Sprite& sprite) {
    writeFiles(encodeSpriteFiles(sprite, vectors.directory, {.colored = false}));
    return {{"sheet", QString(sprite.name + ".lookup.json")},
            {"skin", QFileInfo(SpritePaths(sprite, vectors.directory).getSkinPath(0)).fileName()},
            {"color", sprite.mud.color.toHex()},
            {"amount", sprite.mud.amount},
            {"height", sprite.mud.height}};
}

/// Returns the RGBA bytes of the skin of `sprite`, composited with its mud.
std::vector<uint8_t> getCompositedBytes(const Sprite& sprite) {
    const QImage image = sprite.compositeSkin(0).toImage();
    return {image.constBits(), image.constBits() + image.sizeInBytes()};
}

MudSimulation makeMudSimulation(const Sprite& sprite) {
    IncrementalBake bake;
    bake.update(sprite);
    return MudSimulation(bake);
}

/// The runtimes have their own random number generators. This amount makes every probability above 0 exceed 1.
void addSaturatedMudVectors(ConformanceVectors& vectors) {
    for (int i = 0; i < 16; ++i) {
        Sprite sprite = generateMudSprite(vectors, u"saturated%1"_s.arg(i), {0, 128, 255});
        sprite.mud.amount = 1e9;
        const double splashProgress = std::array{1.0, 0.0, 0.5, 0.8}[i % 4];
        const double washProgress = std::array{0.25, 0.0, 1.0, 0.4}[i / 4];
        Json input = exportMudSprite(vectors, sprite);
        input.update({{"splash", splashProgress}, {"wash", washProgress}});
        const MudSimulation simulation = makeMudSimulation(sprite);
        simulation.addMud(sprite.layers[0].raster.pixels, sprite.mud, splashProgress, 1);
        Json expected{{"splashed", getCompositedBytes(sprite)}};
        simulation.removeMud(sprite.layers[0].raster.pixels, washProgress);
        expected["washed"] = getCompositedBytes(sprite);
        vectors.addVector("mud", input, expected);
    }
}

/// Expects the mean fraction of the skin that is dry and wet after three splashes, by colour.
void addMudStatisticVectors(ConformanceVectors& vectors) {
    constexpr int trialCount = 150;
    constexpr int splashCount = 3;
    for (int i = 0; i < 2; ++i) {
        Sprite sprite = generateMudSprite(vectors, u"random%1"_s.arg(i), Json::array({255}));
        sprite.mud.height = 12;
        Json input = exportMudSprite(vectors, sprite);
        input.update({{"trialCount", trialCount}, {"splashCount", splashCount}});
        const MudSimulation simulation = makeMudSimulation(sprite);
        std::map<std::string, double> fractions;
        for (int trial = 0; trial < trialCount; ++trial) {
            Raster& mud = sprite.layers[0].raster.pixels = Raster(sprite.skinSize());
            for (int splash = 0; splash < splashCount; ++splash)
                simulation.addMud(mud, sprite.mud, 1, trial * splashCount + splash);
            const std::vector<uint8_t> bytes = getCompositedBytes(sprite);
            for (size_t offset = 0; offset < bytes.size(); offset += 4)
                fractions[Rgb{bytes[offset], bytes[offset + 1], bytes[offset + 2]}.toHex().toStdString()] +=
                    1.0 / (trialCount * mudSkinSide * mudSkinSide);
        }
        vectors.addVector("mudStatistics", input, fractions, 0.025);
    }
}

} // namespace

void addMudVectors(ConformanceVectors& vectors) {
    addSaturatedMudVectors(vectors);
    addMudStatisticVectors(vectors);
}

} // namespace cel::test
