#include "render/export/ShaderExport.h"

#include "core/base/Limits.h"
#include "core/look/LookFile.h"
#include "render/frame/ScreenPassDescriptor.h"
#include "render/rhi/Shader.h"
#include "render/rhi/ShaderInputs.h"

#include <QRegularExpression>

#include <set>

namespace cel {
namespace {

QString readShaderSource(const QString& name) {
    return decodeText(readFile(u":/glsl/"_s + name, limits::textBytes));
}

/// Returns the source of the shader `name` with each #include directive replaced recursively by the included file.
QString expandIncludes(const QString& name) {
    static const QRegularExpression include(u"^#include \"(.+)\"$"_s);
    QStringList lines;
    for (const QString& line : readShaderSource(name).split(u'\n'))
        if (const QRegularExpressionMatch match = include.match(line); match.hasMatch())
            lines << expandIncludes(QDir::cleanPath(QFileInfo(name).dir().filePath(match.captured(1))));
        else if (!line.startsWith(u"#extension GL_GOOGLE_include"))
            lines << line;
    return lines.join(u'\n');
}

QString getEsslSource(const QString& name) {
    return QString::fromUtf8(Shader::loadCached(name).getCode({QShader::GlslShader, {300, QShaderVersion::GlslEs}}));
}

std::set<QString> listScreenShaders() {
    std::set<QString> names;
    for (const ScreenPassDescriptor& pass : getScreenPasses())
        names.insert(QString::fromUtf8(pass.shader) + u".frag");
    return names;
}

/// Returns the switches, uniform blocks and samplers of the shader `name`.
Json describeLayout(const QString& name) {
    const Shader shader = Shader::loadCached(name);
    Json json{{"switches", Json::object()}, {"blocks", Json::array()}, {"samplers", Json::object()}};
    for (const auto& [id, switchName] : shader.switches())
        json["switches"][switchName.toStdString()] = id;
    for (const auto& sampler : shader.description().combinedImageSamplers())
        json["samplers"][sampler.name.toStdString()] = sampler.binding;
    for (const auto& block : shader.description().uniformBlocks()) {
        Json members;
        for (const auto& member : block.members) {
            const UniformLayout layout(member);
            members[member.name.toStdString()] = {{"type", layout.isInteger ? "int" : "float"},
                                                  {"width", layout.componentCount},
                                                  {"count", layout.elementCount},
                                                  {"offset", member.offset},
                                                  {"stride", layout.stride}};
        }
        json["blocks"].push_back({{"name", block.blockName.toStdString()},
                                  {"instance", block.structName.toStdString()},
                                  {"binding", block.binding},
                                  {"size", block.size},
                                  {"members", members}});
    }
    return json;
}

Json paramsToJson(const std::vector<const Param*>& paramList) {
    // In the order of the alternatives of ParamPointer.
    constexpr std::array types{"bool",  "int",  "number", "color", "choice", "ink",  "colors",
                               "bands", "text", "image",  "areas", "ramps",  "views"};
    static_assert(types.size() == std::variant_size_v<ParamPointer>);
    Json keys;
    for (const Param* param : paramList) {
        Json& key =
            keys[param->key] = {{"type", types[param->field.index()]}, {"default", valueToJson(*param, param->field)}};
        if (!param->options.empty())
            key["options"] = param->listOptionNames();
        if (std::holds_alternative<int*>(param->field) || std::holds_alternative<double*>(param->field))
            key["range"] = {param->range.min, param->range.max};
        if (*param->zeroLabel)
            key["zeroMeans"] = param->zeroLabel;
        if (param->perCategory)
            key["perKind"] = true;
        if (param->mayCauseDiscomfort)
            key["mayBother"] = true;
    }
    return keys;
}

Json passesToJson() {
    const auto toStringList = [](const QByteArrayList& list) { return QStringList(list.begin(), list.end()); };
    Json passes;
    for (const ScreenPassDescriptor& pass : getScreenPasses()) {
        if (pass.isReadbackOnly())
            continue;
        Json overrides = Json::object();
        for (const auto& [name, value, condition] : pass.overrides)
            overrides[name.toStdString()] = condition.isEmpty() ? Json(value) : Json(condition.toStdString());
        passes.push_back({{"shader", pass.shader.toStdString() + ".frag"},
                          {"when", toStringList(pass.conditions)},
                          {"set", overrides},
                          {"writes", toStringList(pass.outputs)}});
        if (pass.format != QRhiTexture::RGBA8)
            passes.back()["format"] = getFormatName(pass.format);
        if (pass.downscale != 1)
            passes.back()["downscale"] = pass.downscale;
    }
    return passes;
}

/// Returns the contents of passes.json. `emitCode` returns the members that hold or locate the code of one shader.
Json buildManifest(const std::set<QString>& shaders, const std::function<Json(const QString&)>& emitCode) {
    const auto describeTable = [](int tableType, const char* outputName, int width, int height) {
        return Json{{"shader", "paletteTable.frag"},
                    {"set", {{"tableType", tableType}}},
                    {"writes", Json::array({outputName})},
                    {"size", {width, height}}};
    };
    std::vector<const Param*> partParams;
    for (const Param& param : getPartEffect().params)
        partParams.push_back(&param);
    Json json{{"format", "celsmith.passes"},
              {"version", 1},
              {"tables",
               {describeTable(0, "pointMap", 256, 2), describeTable(1, "paletteMap", 1024, 38),
                describeTable(2, "rampMap", 256, 257)}},
              {"passes", passesToJson()},
              {"keys", paramsToJson(getLookParams())},
              {"partKeys", paramsToJson(partParams)},
              {"states", lookToJson({}, {})["states"]}};
    for (const QString& name : shaders)
        (json["shaders"][name.toStdString()] = describeLayout(name)).update(emitCode(name));
    return json;
}

} // namespace

std::vector<OutputFile> encodeShaderFiles(ShaderPackage package, const QDir& directory) {
    std::set<QString> shaders = listScreenShaders();
    shaders.insert({u"screen.vert"_s, u"paletteTable.frag"_s});
    std::vector<OutputFile> files;
    QStringList libraryFiles{u"include/surface.glsl"_s};
    for (const QString& name : QDir(u":/glsl/lib"_s).entryList())
        libraryFiles << u"lib/"_s + name;
    if (package == ShaderPackage::Web) {
        for (const char* name : {"mesh.vert", "mesh.frag", "overlay.frag", "shadow.vert", "shadow.frag",
                                 "backdrop.vert", "backdrop.frag", "geometryLine.vert", "geometryLine.frag"})
            shaders.insert(QString::fromUtf8(name));
        Json json = buildManifest(shaders, [](const QString& name) { return Json{{"source", getEsslSource(name)}}; });
        for (const QString& name : libraryFiles)
            json["lib"][QFileInfo(name).baseName().toStdString()] = readShaderSource(name);
        return {{directory.filePath(u"passes.mjs"_s), "export default " + formatJson(json).trimmed() + ";\n"}};
    }
    if (package == ShaderPackage::Godot) {
        for (const QString& name : libraryFiles)
            if (name.startsWith(u"lib/"))
                files.emplace_back(directory.filePath(name.chopped(4) + u"gdshaderinc"),
                                   readShaderSource(name).toUtf8());
        Json json = buildManifest(shaders, [](const QString& name) { return Json{{"source", expandIncludes(name)}}; });
        for (const QString& name : {u"lib/color.glsl"_s, libraryFiles[0]})
            json["lib"][QFileInfo(name).baseName().toStdString()] = readShaderSource(name);
        files.emplace_back(directory.filePath(u"passes.json"_s), formatJson(json));
        return files;
    }
    for (const QString& name : libraryFiles)
        files.emplace_back(directory.filePath(u"lib/"_s + QFileInfo(name).fileName()), readShaderSource(name).toUtf8());
    const Json json = buildManifest(shaders, [&](const QString& name) {
        const Shader shader = Shader::loadCached(name);
        Json paths;
        const auto addFile = [&](const char* language, const char* suffix, const QByteArray& code) {
            const QString path = u"%1/%2%3"_s.arg(language, name, suffix);
            files.emplace_back(directory.filePath(path), code);
            paths[language] = path;
        };
        addFile("glsl", "", expandIncludes(name).toUtf8());
        addFile("essl", "", getEsslSource(name).toUtf8());
        addFile("hlsl", ".hlsl", shader.getCode({QShader::HlslShader, 50}));
        addFile("msl", ".metal", shader.getCode({QShader::MslShader, 12}));
        return Json{{"files", paths}};
    });
    files.emplace_back(directory.filePath(u"passes.json"_s), formatJson(json));
    return files;
}

QString getFormatName(QRhiTexture::Format format) {
    static const std::map<QRhiTexture::Format, QString> names{
        {QRhiTexture::RGBA8, u"rgba8"_s}, {QRhiTexture::RGBA16F, u"rgba16f"_s}, {QRhiTexture::RGBA32F, u"rgba32f"_s}};
    return names.at(format);
}

QByteArrayList listScreenInputNames() {
    std::set<QByteArray> names;
    for (const QString& name : listScreenShaders()) {
        const Shader shader = Shader::loadCached(name);
        for (const auto& [id, switchName] : shader.switches())
            names.insert(switchName);
        for (const auto& block : shader.description().uniformBlocks())
            for (const auto& member : block.members)
                names.insert(member.name);
    }
    for (const ScreenPassDescriptor& pass : getScreenPasses())
        for (const ScreenPassDescriptor::SwitchOverride& switchOverride : pass.overrides)
            if (!pass.isReadbackOnly())
                names.erase(switchOverride.name);
    names.erase("listsPalette");
    return {names.begin(), names.end()};
}

} // namespace cel
