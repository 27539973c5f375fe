#include "app/cli/RenderOptions.h"

#include "app/cli/OutputWriting.h"
#include "app/cli/TerminalProgressBar.h"
#include "core/base/NameGeneration.h"
#include "core/io/project/ProjectFile.h"
#include "core/look/LookKey.h"

namespace cel::cli {
namespace {

std::optional<double> parseNumber(const QString& text, double maxMagnitude) {
    bool ok = false;
    const double number = text.toDouble(&ok);
    return ok && std::abs(number) <= maxMagnitude ? std::optional(number) : std::nullopt;
}

glm::dvec2 parsePan(const std::string& option) {
    const QString text = QString::fromStdString(option);
    const std::optional<double> x = parseNumber(text.section(u',', 0, 0), 1e6);
    const std::optional<double> y = parseNumber(text.section(u',', 1), 1e6);
    if (!x || !y)
        throw makeUsageError("--pan", text, u"DX,DY, each within a million pixels"_s);
    return {*x, *y};
}

/// Returns a warning for each object or material that --set overrides but `scene` lacks. Overrides in `baseLook` are
/// not reported, because a look may be shared between scenes.
Warnings findUnmatchedNames(const Scene& scene, const Look& baseLook, const Look& adjustedLook) {
    QStringList knownNames;
    for (const SceneObject& object : scene.objects) {
        knownNames << u"objects."_s + object.name;
        if (!object.model)
            continue;
        for (const Node& node : object.model->skeleton.nodes)
            knownNames << u"objects."_s + node.name;
        for (const Material& material : object.model->materials)
            knownNames << u"materials."_s + material.name;
    }
    Warnings warnings;
    for (const auto& [key, value] : adjustedLook.overrides)
        if (const QString owner = LookKey(key).owner;
            isPartOwner(owner) && !baseLook.overrides.contains(key) && !knownNames.contains(owner))
            warnings.push_back(
                {u"nothing in the scene is named by \"%1\""_s.arg(owner), suggestName(owner, knownNames)});
    return warnings;
}

} // namespace

void addBackendOption(CLI::App& command, Backend& backend) {
    addChoiceOption(
        command, "--backend", getBackendNames(), [&backend](int index) { backend = Backend(index); },
        "Default " + getBackendNames()[int(backend)].toStdString());
}

void addTimeOption(CLI::App& command, std::optional<double>& time, const std::string& help) {
    const auto parseTime = [&time](const std::string& text) {
        time = parseNumber(QString::fromStdString(text), 1e9);
        if (!time)
            throw makeUsageError("--time", QString::fromStdString(text), u"a number of seconds, such as 0.5"_s);
    };
    command.add_option_function<std::string>("--time", parseTime, help)->type_name("SECONDS")->take_last();
}

void RenderOptions::addSceneOptions(CLI::App& command) {
    addStringOption(command, "scene", m_scenePath, "A project or a model; without it, the sample project")
        ->type_name("FILE");
    addStringListOption(command, "--hide", m_hiddenNodes, "Hides a node and its descendants; repeatable")
        ->type_name("NODE");
    m_lookOptions.addOptions(command);
}

void RenderOptions::addFramingOptions(CLI::App& command) {
    addSceneOptions(command);
    addSizeOption(command, "--size", m_size, "Output size; default 1920x1080, or a project's game resolution upscaled");
    addStringOption(command, "--clip", m_clip, "The clip to play; without it, a single model is in its rest pose")
        ->type_name("NAME");
}

void RenderOptions::addRenderOptions(CLI::App& command) {
    addFramingOptions(command);
    addTimeOption(command, m_time, "Time in the clip, which loops");
    const auto setPan = [this](const std::string& text) { m_overrides.camera.pan = parsePan(text); };
    command.add_option_function<std::string>("--pan", setPan, "Moves the camera right and down, in rendered pixels")
        ->type_name("DX,DY")
        ->take_last();
    command.add_flag("--transparent", m_transparent, "Omits the ground and the sky");
    addChoiceOption(
        command, "--view", listDebugViewNames(), [this](int index) { m_overrides.debugView = DebugView(index); },
        "The debug view to show");
    addDeviceOptions(command);
}

QString RenderOptions::scenePath() const {
    return m_scenePath.isNull() ? QString(sampleProjectPath) : m_scenePath;
}

std::vector<FileStamp> RenderOptions::collectInputs(const Look& look, const Scene& scene) const {
    return cli::collectInputs(m_lookOptions.listInputPaths(look) << scenePath(), scene);
}

RenderRequest RenderOptions::loadRequest() const {
    Document document;
    return loadRequest(document);
}

RenderRequest RenderOptions::loadRequest(Document& document) const {
    OpenedDocument opened = [&] {
        // An import reports no progress, so the bar approaches its end asymptotically.
        TerminalProgressBar progressBar;
        int pollCount = 0;
        return openDocument(scenePath(), [&] {
            progressBar.setProgress(1 - 50.0 / (50 + ++pollCount));
            return false;
        });
    }();
    if (!opened.missingModelErrors.empty())
        throw Error(opened.missingModelErrors.front());
    printWarnings(opened.warnings);
    Scene& scene = opened.document.scene;
    withErrorFile(m_scenePath, [&] {
        if (!m_clip.isNull())
            playClip(scene, m_clip);
        for (const QString& name : m_hiddenNodes)
            hideNode(scene, name);
    });
    const Look baseLook = m_lookOptions.selectLook(opened.document.look(), opened.document.looks);
    Document renderedDocument = opened.document;
    renderedDocument.look() = m_lookOptions.applyOverrides(baseLook, scene);
    printWarnings(findUnmatchedNames(scene, baseLook, renderedDocument.look()));
    RenderRequest request = evaluateScene(renderedDocument, m_time.value_or(0), m_overrides);
    request.transparent = m_transparent;
    if (m_size.isValid())
        request.size = m_size;
    document = std::move(opened.document);
    return request;
}

} // namespace cel::cli
