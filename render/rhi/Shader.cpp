#include "render/rhi/Shader.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <QRegularExpression>

#include <mutex>
#include <span>

namespace cel {
namespace {

void specializeSpirv(QByteArray& code, const std::map<int, int>& values) {
    // Constants from the SPIR-V specification. The first word of an instruction holds its word count and its opcode.
    constexpr size_t headerWordCount = 5;
    constexpr uint32_t opSpecConstant = 50;
    constexpr uint32_t opDecorate = 71;
    constexpr uint32_t specId = 1;
    const std::span words(reinterpret_cast<uint32_t*>(code.data()), code.size() / 4);
    std::map<uint32_t, int> valuesByResultId;
    for (size_t offset = headerWordCount; offset < words.size(); offset += words[offset] >> 16) {
        const uint32_t opcode = words[offset] & 0xffff;
        if (opcode == opDecorate && words[offset + 2] == specId && values.contains(int(words[offset + 3])))
            valuesByResultId[words[offset + 1]] = values.at(int(words[offset + 3]));
        if (opcode == opSpecConstant && valuesByResultId.contains(words[offset + 2]))
            words[offset + 3] = uint32_t(valuesByResultId[words[offset + 2]]);
    }
}

/// Sets the specialisation constants in source `code`, where each is a macro in GLSL and HLSL and a function constant
/// in Metal.
void specializeSource(QByteArray& code, const std::map<int, int>& values) {
    QString text = QString::fromUtf8(code);
    for (const auto& [id, value] : values) {
        const QString macro = u"#define SPIRV_CROSS_CONSTANT_ID_%1 "_s.arg(id);
        text.replace(macro + u'0', macro + QString::number(value));
        if (text.contains(u"function_constant"_s))
            text.replace(
                QRegularExpression(uR"(constant int (\w+)_tmp \[\[function_constant\(%1\)\]\];\n.*)"_s.arg(id)),
                uR"(constant int \1 = %1;)"_s.arg(value));
    }
    code = text.toUtf8();
}

} // namespace

Shader::Shader(const QString& name)
    : m_compiled(QShader::fromSerialized(readFile(u":/shaders/%1.qsb"_s.arg(name), limits::textBytes))) {
    static const QRegularExpression declaration(uR"(const int (\w+) = SPIRV_CROSS_CONSTANT_ID_(\d+);)"_s);
    const QString glsl = QString::fromUtf8(m_compiled.shader({QShader::GlslShader, QShaderVersion(330)}).shader());
    for (const QRegularExpressionMatch& match : declaration.globalMatch(glsl))
        m_switches[match.captured(2).toInt()] = match.captured(1).toUtf8();
}

Shader Shader::loadCached(const QString& name) {
    static std::mutex mutex;
    static std::map<QString, Shader> shaders;
    const std::scoped_lock lock(mutex);
    return shaders.try_emplace(name, name).first->second;
}

QShader Shader::specialize(const std::map<int, int>& values, bool onlySpirv) const {
    // QShader::removeShader() would change every copy.
    QShader shader = onlySpirv ? QShader() : m_compiled;
    shader.setStage(m_compiled.stage());
    shader.setDescription(m_compiled.description());
    for (const QShaderKey& key : m_compiled.availableShaders()) {
        if (onlySpirv && key.source() != QShader::SpirvShader)
            continue;
        QShaderCode code = m_compiled.shader(key);
        QByteArray bytes = code.shader();
        (key.source() == QShader::SpirvShader ? specializeSpirv : specializeSource)(bytes, values);
        code.setShader(bytes);
        shader.setShader(key, code);
    }
    return shader;
}

} // namespace cel
