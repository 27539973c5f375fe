#include "render/rhi/ShaderInputs.h"

#include "core/base/Limits.h"

#include <bit>

namespace cel {
namespace {

Rgb resolveColorSource(const ColorSource& source, const Palette& palette) {
    const auto getLightness = [](Rgb color) { return oklab::fromRgb(color).x; };
    if (source.rule == ColorSource::fixed)
        return source.color;
    return InkRule(source.rule) == InkRule::Lightest ? std::ranges::max(palette, {}, getLightness)
                                                     : std::ranges::min(palette, {}, getLightness);
}

/// Returns the value of `param` in `look` as uniform components. Colours are sRGB in the range 0 to 1.
ShaderInputs::Values getParamValues(const Look& look, const Param& param) {
    using Values = ShaderInputs::Values;
    const auto toVec4 = [](Rgb color, double w) {
        return Values{color.toNormalized().r, color.toNormalized().g, color.toNormalized().b, w};
    };
    const Overloaded toValues{
        []<class T>(T* value) {
            if constexpr (std::is_arithmetic_v<T>)
                return Values{double(*value)};
            else
                return Values{0}; // No shader reads names, lists or file paths.
        },
        [](NormalizedRects* rects) {
            Values values;
            for (const glm::dvec4& rect : *rects)
                values.append(&rect.x, 4);
            return values;
        },
        [&](Rgb* color) { return toVec4(*color, 1); },
        [](ChoiceIndex* choice) { return Values{double(choice->index)}; },
        [&](ColorSource* source) {
            return toVec4(resolveColorSource(*source, look.palette.getQuantizationPalette()), source->rule);
        },
        [&](CelBands* bands) {
            constexpr double unusedThreshold = 1e6; // Above the maximum light level.
            Values values;
            for (size_t i = 0; i < limits::celBands; ++i) {
                const Values band =
                    i < bands->size() ? toVec4((*bands)[i].color, (*bands)[i].from) : toVec4({}, unusedThreshold);
                values.append(band.data(), band.size());
            }
            return values;
        }};
    return std::visit(toValues, getParamPointer(look, param));
}

} // namespace

UniformLayout::UniformLayout(const QShaderDescription::BlockVariable& member)
    : isInteger(member.type >= QShaderDescription::Int && member.type <= QShaderDescription::Int4),
      componentCount(member.type == QShaderDescription::Mat4
                         ? 16
                         : member.type - (isInteger ? QShaderDescription::Int : QShaderDescription::Float) + 1),
      elementCount(member.arrayDims.value(0, 1)), stride(member.size / elementCount) {}

ShaderInputs::Values ShaderInputs::getValues(const QByteArray& name) const {
    if (const auto iterator = m_values.constFind(name); iterator != m_values.cend())
        return *iterator;
    if (m_parent)
        return m_parent->getValues(name);
    const Param& param = requireParam(QString::fromUtf8(name).replace(u'_', u'.'));
    Values values = getParamValues(m_categoryLooks[0], param);
    if (param.perCategory)
        std::ranges::copy(getParamValues(m_categoryLooks[1], param), std::back_inserter(values));
    return values;
}

TextureInput ShaderInputs::getTexture(const QByteArray& name) const {
    return m_textures.contains(name) || !m_parent ? m_textures.value(name) : m_parent->getTexture(name);
}

QByteArray ShaderInputs::packUniformBlock(const QShaderDescription::UniformBlock& layout) const {
    QByteArray bytes(layout.size, 0);
    for (const QShaderDescription::BlockVariable& member : layout.members) {
        const Values values = getValues(member.name);
        const auto [isInteger, componentCount, elementCount, stride] = UniformLayout(member);
        // An array of vec3 holds colours, which always have four values.
        const int valuesPerElement = componentCount == 3 && elementCount > 1 ? 4 : componentCount;
        for (int i = 0; i < std::min(int(values.size()), valuesPerElement * elementCount); ++i) {
            const int32_t word = isInteger ? int32_t(values[i]) : std::bit_cast<int32_t>(float(values[i]));
            const int offset = member.offset + i / valuesPerElement * stride + i % valuesPerElement * 4;
            std::memcpy(bytes.data() + offset, &word, sizeof word);
        }
    }
    return bytes;
}

} // namespace cel
