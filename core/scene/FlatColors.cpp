#include "core/scene/FlatColors.h"

#include "core/color/MaterialRamp.h"
#include "core/image/PixelRows.h"
#include "core/scene/Pose.h"

#include <map>

namespace cel {
namespace {

constexpr size_t maxFlatColorCount = 28;
/// A colour that covers less of the surface than this is noise.
constexpr double minAreaFraction = 2e-4;

/// The surface area of each colour, by Rgb::toPacked().
using ColorAreas = std::map<uint32_t, double>;

int wrapTexelIndex(float coordinate, int size, Wrap wrap) {
    if (wrap == Wrap::Mirror)
        coordinate = 1 - std::abs(glm::mod(coordinate, 2.F) - 1);
    const float fraction = wrap == Wrap::Repeat ? glm::fract(coordinate) : coordinate;
    return std::isfinite(fraction) ? int(std::clamp(fraction * float(size), 0.F, float(size - 1))) : 0;
}

/// Returns the texel of `map` at the interpolated `uv` sets, from 0 to 1, or white if there is no texture.
glm::dvec4 sampleTexture(const Model& model, const TextureBinding& map, glm::vec4 uv) {
    if (!map)
        return glm::dvec4(1);
    const QImage& image = model.images[map.image];
    const glm::vec2 point = map.transform * glm::vec3(uv[2 * map.uvSet], uv[2 * map.uvSet + 1], 1);
    const std::span row = getRow(image, wrapTexelIndex(point.y, image.height(), map.wrapV));
    return glm::dvec4(row[wrapTexelIndex(point.x, image.width(), map.wrapU)]) / 255.0;
}

/// Returns the sRGB colour of `material`, with its emission, and its alpha.
glm::dvec4 sampleMaterial(const Model& model, const MaterialParams& material, glm::vec4 uv, glm::dvec4 vertexColor) {
    const glm::dvec4 texel = sampleTexture(model, material.colorMap, uv);
    const glm::dvec3 linear =
        glm::dvec3(material.color) * srgbToLinear(glm::dvec3(texel)) * srgbToLinear(glm::dvec3(vertexColor)) +
        glm::dvec3(material.emission) * srgbToLinear(glm::dvec3(sampleTexture(model, material.emissionMap, uv)));
    return {linearToSrgb(glm::min(linear, 1.0)), material.color.a * texel.a * vertexColor.a};
}

/// Adds the colours of `mesh` to `areas`, from at most about `sampleBudget` points.
void sampleMesh(const Model& model, const Mesh& mesh, std::span<const glm::vec3> positions, size_t sampleBudget,
                ColorAreas& areas) {
    const MaterialParams& material = model.materials[mesh.material].params;
    const size_t triangleCount = (mesh.indices.size() - mesh.inwardIndexCount) / 3;
    const size_t stride = 1 + triangleCount / sampleBudget;
    const size_t pointCount = std::clamp<size_t>(sampleBudget / std::max<size_t>(triangleCount, 1), 1, 256);
    for (size_t first = mesh.inwardIndexCount; first < mesh.indices.size(); first += 3 * stride) {
        const std::array corners{mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]};
        const double area = glm::length(glm::cross(glm::dvec3(positions[corners[1]] - positions[corners[0]]),
                                                   glm::dvec3(positions[corners[2]] - positions[corners[0]])));
        for (size_t point = 0; point < pointCount; ++point) {
            // The R2 low-discrepancy sequence, folded into the triangle.
            glm::dvec2 offset = glm::fract(0.33 + double(point) * glm::dvec2(0.7548777, 0.5698403));
            offset = offset.x + offset.y > 1 ? 1.0 - offset : offset;
            const glm::dvec3 weights(1 - offset.x - offset.y, offset);
            glm::dvec4 uv(0);
            glm::dvec4 vertexColor(0);
            for (int corner = 0; corner < 3; ++corner) {
                uv += glm::dvec4(mesh.attributes[corners[corner]].uv) * weights[corner];
                vertexColor += glm::dvec4(mesh.attributes[corners[corner]].color) / 255.0 * weights[corner];
            }
            const glm::dvec4 color = sampleMaterial(model, material, uv, vertexColor);
            const double minAlpha = material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : 0.05;
            if (area > 0 && (material.alphaMode == AlphaMode::Opaque || color.a >= minAlpha))
                areas[Rgb::fromNormalized(color).toPacked()] += area * double(stride) / double(pointCount);
        }
    }
}

ColorAreas measureColorAreas(const Model& model) {
    constexpr size_t totalSampleBudget = 24'000;
    const Pose restPose(model, glm::mat4(1));
    size_t instanceCount = 1;
    for (const Node& node : model.skeleton.nodes)
        instanceCount += node.meshes.size();
    ColorAreas areas;
    std::vector<Vertex> vertices;
    std::vector<glm::vec3> positions;
    for (int node = 0; node < std::ssize(model.skeleton.nodes); ++node) {
        for (const int index : model.skeleton.nodes[node].meshes) {
            const Mesh& mesh = model.meshes[index];
            vertices.resize(mesh.vertices.size());
            restPose.deform(node, mesh, vertices);
            positions.clear();
            for (const glm::mat4 toWorld = restPose.getMeshToWorld(node, mesh); const Vertex& vertex : vertices)
                positions.emplace_back(toWorld * glm::vec4(vertex.position, 1));
            sampleMesh(model, mesh, positions, std::max<size_t>(totalSampleBudget / instanceCount, 16), areas);
        }
    }
    return areas;
}

struct WeightedColor {
    Rgb color;
    glm::vec3 point; ///< In toMaterialSpace().
    double area = 0;
};

/// Merges the colours in each cell of a fine grid, which bounds the cost of clustering. The largest represents a cell.
std::vector<WeightedColor> mergeNearDuplicates(const ColorAreas& areas) {
    std::map<std::array<int, 3>, std::pair<WeightedColor, double>> cells;
    for (const auto& [packed, area] : areas) {
        const glm::vec3 point = toMaterialSpace(Rgb::fromPacked(packed));
        const glm::ivec3 cell = glm::floor(point / (materialTolerance / 4));
        auto& [merged, largestArea] = cells[{cell.x, cell.y, cell.z}];
        merged.area += area;
        if (area > largestArea) {
            merged = {Rgb::fromPacked(packed), point, merged.area};
            largestArea = area;
        }
    }
    return cells | std::views::values | std::views::keys | std::ranges::to<std::vector>();
}

} // namespace

Palette findFlatColors(const Model& model) {
    std::vector<WeightedColor> remaining = mergeNearDuplicates(measureColorAreas(model));
    double totalArea = 0;
    for (const WeightedColor& entry : remaining)
        totalArea += entry.area;
    // Repeatedly takes the mode of the area's density, and removes the colours within the tolerance of it.
    Palette colors;
    while (!remaining.empty() && colors.size() < maxFlatColorCount) {
        const auto computeDensity = [&](const WeightedColor& center) {
            double density = 0;
            for (const WeightedColor& entry : remaining)
                density += entry.area * std::max(1 - glm::distance(entry.point, center.point) / materialTolerance, 0.F);
            return density;
        };
        std::vector<double> densities(remaining.size());
        std::ranges::transform(remaining, densities.begin(), computeDensity);
        const auto maximum = std::ranges::max_element(densities);
        if (*maximum < minAreaFraction * totalArea)
            break;
        const WeightedColor mode = remaining[maximum - densities.begin()];
        colors.push_back(mode.color);
        std::erase_if(remaining, [&](const WeightedColor& entry) {
            return glm::distance(entry.point, mode.point) < materialTolerance;
        });
    }
    return colors;
}

} // namespace cel
