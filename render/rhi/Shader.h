#pragma once

#include <rhi/qshader.h>

#include <map>

namespace cel {

/// A precompiled shader whose SWITCH constants are set before the driver compiles it, so that disabled features have no
/// cost. QRhi has no API for specialisation constants, so this class patches their default values in each shading
/// language.
class Shader {
public:
    /// `name` is the name of a file in render/shaders.
    explicit Shader(const QString& name);
    /// Returns the shader `name`, which is loaded only once per process. Thread-safe.
    static Shader loadCached(const QString& name);

    [[nodiscard]] QShaderDescription description() const { return m_compiled.description(); }
    /// Names of the switches, by constant ID.
    [[nodiscard]] const std::map<int, QByteArray>& switches() const { return m_switches; }
    [[nodiscard]] QByteArray getCode(const QShaderKey& language) const { return m_compiled.shader(language).shader(); }
    /// Returns a copy with the switches set to `values`, which is keyed by constant ID. With `onlySpirv`, all other
    /// shading languages are omitted.
    [[nodiscard]] QShader specialize(const std::map<int, int>& values, bool onlySpirv = false) const;

private:
    QShader m_compiled;
    std::map<int, QByteArray> m_switches;
};

} // namespace cel
