#pragma once

#include "core/look/Look.h"
#include "render/rhi/Resources.h"

#include <QHash>

namespace cel {

/// Memory layout of one member of a uniform block.
struct UniformLayout {
    explicit UniformLayout(const QShaderDescription::BlockVariable& member);

    bool isInteger;
    int componentCount;
    int elementCount;
    int stride; ///< Bytes between array elements.
};

/// Uniforms, switches and textures, looked up by their names in the shaders. A name that is not set here is looked up
/// in the parent, and finally as a look key with underscores in place of dots. A per-category key yields the background
/// values followed by the character values.
class ShaderInputs {
public:
    using Values = QVarLengthArray<double, 16>;

    explicit ShaderInputs(const std::array<Look, 2>& categoryLooks) : m_categoryLooks(categoryLooks) {}
    explicit ShaderInputs(const ShaderInputs* parent) : m_categoryLooks(parent->m_categoryLooks), m_parent(parent) {}

    /// `value` is a number, a GLM vector or matrix, or a std::vector of them.
    template <class T>
    void set(const QByteArray& name, const T& value) {
        Values& values = m_values[name];
        values.clear();
        append(values, value);
    }
    void setTexture(const QByteArray& name, TextureInput texture) { m_textures[name] = texture; }

    /// Returns the components of the input `name`. Throws Error if there is no such input or look key.
    [[nodiscard]] Values getValues(const QByteArray& name) const;
    /// Returns the maximum component of the input `name`, which is the value of a switch over both categories.
    [[nodiscard]] int getMaxValue(const QByteArray& name) const { return int(std::ranges::max(getValues(name))); }
    /// Returns a null texture if the pass that writes `name` has not run.
    [[nodiscard]] TextureInput getTexture(const QByteArray& name) const;

    /// Returns the contents of the uniform block `layout`, with each member looked up by name.
    [[nodiscard]] QByteArray packUniformBlock(const QShaderDescription::UniformBlock& layout) const;

private:
    template <class T>
    static void append(Values& values, const T& value) {
        if constexpr (requires { T::length(); })
            for (int i = 0; i < T::length(); ++i)
                append(values, value[i]);
        else if constexpr (std::ranges::range<T>)
            for (const auto& item : value)
                append(values, item);
        else
            values.append(double(value));
    }

    const std::array<Look, 2>& m_categoryLooks;
    const ShaderInputs* m_parent = nullptr;
    QHash<QByteArray, Values> m_values;
    QHash<QByteArray, TextureInput> m_textures;
};

} // namespace cel
