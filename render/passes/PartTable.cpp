#include "render/passes/PartTable.h"

#include "core/base/Limits.h"

namespace cel {
namespace {

constexpr size_t partTableWidth = 1024;

void setPointLightInputs(FrameContext& frame, std::vector<LightInstance> pointLights) {
    std::ranges::stable_sort(pointLights, std::greater(), &LightInstance::range);
    pointLights.resize(std::min<size_t>(pointLights.size(), limits::pointLights));
    std::vector<glm::vec4> rows;
    for (const LightInstance& pointLight : pointLights)
        rows.insert(rows.end(), {{pointLight.position, pointLight.range * frame.request.look.pointLights.rangeScale},
                                 {pointLight.color, pointLight.brightness}});
    frame.inputs.set("lampCount", pointLights.size());
    frame.inputs.set("lamps", rows);
}

} // namespace

void PartTable::run(FrameContext& frame, const MeshPartList& parts, const PaletteUploader& palette) {
    if (!parts.pointLights().empty())
        setPointLightInputs(frame, parts.pointLights());
    const bool hasOverrides =
        frame.request.expectsOverrides ||
        std::ranges::any_of(frame.request.look.overrides, [](const auto& entry) { return isPartOwner(entry.first); });
    if (!hasOverrides && !frame.isEnabled("outline_object_enabled") && !frame.isEnabled("dither_anchor"))
        return;

    std::vector<glm::vec4> texels{{-1, 1, -1, 0}, glm::vec4(0)}; // Entry 0: the sky and the ground.
    QHash<QString, int> groupIds;
    for (const MeshPart& part : parts.list()) {
        const PartParams& style = part.style.params;
        const auto ramp = std::ranges::find(palette.ramps(), style.ramp, &Ramp::name);
        int& groupId = groupIds[style.group.isEmpty() ? u'\n' + part.objectName : style.group];
        groupId = groupId > 0 ? groupId : int(groupIds.size());
        texels.emplace_back(style.shade.rule == ColorSource::fixed ? float(style.shade.color.toPacked()) : -1,
                            style.dither, ramp == palette.ramps().end() ? -1 : ramp - palette.ramps().begin(), groupId);
        // The rounding offset is not 0.5, at which objects aligned to the pixel grid would flicker between two pixels.
        const glm::dvec2 pixel =
            frame.camera.project(part.origin) - glm::dvec2(frame.camera.center() - frame.camera.pan);
        texels.emplace_back(glm::mod(glm::floor(pixel + 0.37), 8.0), 0, 0);
    }
    texels.resize((texels.size() + partTableWidth - 1) / partTableWidth * partTableWidth);
    if (texels != m_texels) {
        m_texels = std::move(texels);
        frame.gpu.uploadFloatTexture(m_texture, m_texels, partTableWidth);
    }
    frame.inputs.set("hasPartTable", true);
    frame.inputs.setTexture("partMap", m_texture.toInput());
}

} // namespace cel
