#include "core/bake/SkinOptimizer.h"

#include "core/image/PixelRange.h"
#include "core/image/PixelRows.h"
#include "core/paint/Rasterization.h"
#include "core/sampling/ColorClassifier.h"
#include "core/sprite/LookupShades.h"

namespace cel {
namespace {

/// Fills each transparent pixel in `area` with the colour of the nearest non-transparent pixel.
void dilateColors(Raster& colors, QRect area) {
    std::vector<QPoint> queue;
    for (const QPoint pixel : PixelRange(area))
        if (colors.getPixel(pixel).a > 0)
            queue.push_back(pixel);
    for (size_t queueIndex = 0; queueIndex < queue.size(); ++queueIndex)
        for (const QPoint offset : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            if (const QPoint from = queue[queueIndex];
                area.contains(from + offset) && colors.getPixel(from + offset).a == 0)
                colors.setPixel(queue.emplace_back(from + offset), colors.getPixel(from));
}

/// Returns colours around `color`, nearest first. They lie on a grid of 8 levels, so that texels tend to share colours.
std::vector<Rgb> getNearbyColors(Rgb color) {
    static const std::vector<glm::ivec3> offsets = [] {
        std::vector<glm::ivec3> result;
        result.reserve(343);
        for (int i = 0; i < 343; ++i)
            result.push_back(glm::ivec3(i % 7, i / 7 % 7, i / 49) * 8 - 24);
        std::ranges::stable_sort(result, {}, [](glm::ivec3 offset) { return glm::length(glm::vec3(offset)); });
        return result;
    }();
    std::vector<Rgb> colors;
    colors.reserve(offsets.size());
    for (const glm::ivec3 offset : offsets) {
        const glm::u8vec3 nearby = glm::clamp((glm::ivec3(color.r, color.g, color.b) + 4) / 8 * 8 + offset, 0, 255);
        colors.push_back({nearby.r, nearby.g, nearby.b});
    }
    return colors;
}

} // namespace

Raster renderModelSkin(const ModelUnwrapper& unwrapper, const UvLayout& layout, const BakeContext& context) {
    const std::shared_ptr<const Model> flatModel = unwrapper.makeFlattenedModel(layout);
    // An even size puts the image centre on a pixel corner.
    const QSize size((layout.size.width() + 1) / 2 * 2, (layout.size.height() + 1) / 2 * 2);
    Aabb box;
    box.add({0, 0, 0});
    box.add({size.width(), -size.height(), 1});
    RenderRequest request{.scene = {{{.model = flatModel}}, false},
                          .sceneBounds = makeSceneBounds(box),
                          .size = size,
                          .transparent = true};
    request.look.camera.pitch = request.look.camera.yaw = 0;
    request.look.camera.pixelsPerUnit = 1;
    const FrameReadback readback = context.render(request, {ReadbackLayer::Parts, ReadbackLayer::Albedo});

    Raster colors(layout.size);
    for (const QPoint texel : PixelRange(colors.rect()))
        if (readback.getPartAt(texel))
            colors.setPixel(texel, Rgba::fromRgb(readback.getColorAt(ReadbackLayer::Albedo, texel)));
    // A triangle may overlap a texel without covering its centre.
    Raster coverage = colors;
    for (const Mesh& mesh : flatModel->meshes) {
        const auto getTexel = [&](size_t vertexIndex) {
            const glm::vec3 position = mesh.vertices[mesh.indices[vertexIndex]].position;
            return QPoint(int(position.x), int(-position.y));
        };
        for (size_t i = 0; i < mesh.indices.size(); ++i)
            for (const QPoint texel : rasterizeLine(getTexel(i), getTexel(i - i % 3 + (i + 1) % 3)))
                coverage.setPixel(texel, {.a = 255});
    }
    Raster skin(layout.size);
    for (const UvLayout::Island& island : layout.islands) {
        for (const UvLayout::Face face : UvLayout::faces)
            dilateColors(colors, island.getRect(face));
        dilateColors(colors, island.bounds());
        for (const UvLayout::Face face : UvLayout::faces) {
            const QRect area = island.getRect(face);
            for (const QPoint center : PixelRange(area))
                if (coverage.getPixel(center).a > 0)
                    for (const QPoint texel : PixelRange(QRect(center - QPoint(1, 1), QSize(3, 3)) & area))
                        skin.setPixel(texel, Rgba::fromRgb(colors.getPixel(texel).rgb()));
        }
    }
    return skin;
}

void SkinOptimizer::addFrame(const QImage& lookup, const QImage& colors) {
    constexpr size_t maxTargets = 32; // Smooth lighting without a palette would give an unbounded number.
    for (const QPoint pixel : PixelRange(lookup.rect())) {
        const glm::u8vec4 encoded = getRow(lookup, pixel.y())[pixel.x()];
        const glm::u8vec4 rendered = getRow(colors, pixel.y())[pixel.x()];
        if (encoded.a == 0)
            continue;
        std::vector<ColorTarget>& targets = m_targets[encoded.g * 256 + encoded.r];
        const ColorTarget target{encoded.b, {rendered.r, rendered.g, rendered.b}};
        auto existing = std::ranges::find_if(targets, [&](const ColorTarget& candidate) {
            return candidate.shade == target.shade && candidate.color == target.color;
        });
        if (existing == targets.end() && targets.size() < maxTargets)
            existing = targets.insert(existing, target);
        if (existing != targets.end())
            ++existing->pixelCount;
        ++m_pixelCount;
    }
}

Raster SkinOptimizer::optimizeSkin(Raster skin, const Json& shading, const Palette& baseColors) const {
    LookupShades shades(shading);
    std::optional<ColorClassifier> classifier;
    if (!baseColors.empty())
        classifier.emplace(baseColors);
    for (int index = 0; index < std::ssize(m_targets); ++index) {
        const std::vector<ColorTarget>& targets = m_targets[index];
        const QPoint texel(index % 256, index / 256);
        Rgb best = skin.getPixel(texel).rgb();
        const auto countMisses = [&](Rgb color) {
            int missCount = 0;
            for (const ColorTarget& target : targets)
                missCount += shades.applyShade(color, target.shade) == target.color ? 0 : target.pixelCount;
            return missCount;
        };
        if (classifier && skin.getPixel(texel).a > 0) {
            best = baseColors[classifier->classify(best.toPacked())];
            skin.setPixel(texel, Rgba::fromRgb(best));
        }
        int minMisses = countMisses(best);
        if (minMisses == 0)
            continue;
        // Candidates: the colours in the sheet, divided by their light.
        std::vector<Rgb> candidates;
        candidates.reserve(targets.size());
        for (const ColorTarget& target : targets)
            candidates.push_back(Rgb::fromNormalized(glm::min(
                target.color.toNormalized() / glm::max(shades.getLightColor(target.shade).toNormalized(), 0.05), 1.0)));
        const auto tryColors = [&](const std::vector<Rgb>& colors) {
            for (size_t i = 0; i < colors.size() && minMisses > 0; ++i)
                if (const int misses = countMisses(colors[i]); misses < minMisses)
                    std::tie(best, minMisses) = std::pair(colors[i], misses);
        };
        if (classifier) {
            tryColors(baseColors);
            skin.setPixel(texel, Rgba::fromRgb(best));
            continue;
        }
        if (shading.contains("palette"))
            tryColors(getNearbyColors(best));
        const Rgb previousBest = best;
        tryColors(candidates);
        if (shading.contains("palette") && best != previousBest)
            tryColors(getNearbyColors(best));
        skin.setPixel(texel, Rgba::fromRgb(best));
    }
    return skin;
}

double SkinOptimizer::measureMatch(const Raster& skin, const Json& shading) const {
    LookupShades shades(shading);
    qint64 matchCount = 0;
    for (int index = 0; index < std::ssize(m_targets); ++index)
        for (const ColorTarget& target : m_targets[index])
            if (const Rgba texel = skin.getPixel({index % 256, index / 256});
                texel.a == 255 && shades.applyShade(texel.rgb(), target.shade) == target.color)
                matchCount += target.pixelCount;
    return double(matchCount) / double(std::max<qint64>(m_pixelCount, 1));
}

} // namespace cel
