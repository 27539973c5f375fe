#pragma once

#include "app/cli/LookOptions.h"
#include "core/document/Document.h"
#include "core/evaluation/SceneEvaluation.h"
#include "render/rhi/Device.h"

namespace cel::cli {

/// Adds the option --backend.
void addBackendOption(CLI::App& command, Backend& backend);
/// Adds the option --time, in seconds.
void addTimeOption(CLI::App& command, std::optional<double>& time, const std::string& help);

/// The command-line options that build a RenderRequest.
class RenderOptions {
public:
    /// Adds the scene argument, --hide and the look options.
    void addSceneOptions(CLI::App& command);
    /// Adds the scene options, --size and --clip.
    void addFramingOptions(CLI::App& command);
    /// Adds the framing options, --time, --pan, --transparent, --view and --backend.
    void addRenderOptions(CLI::App& command);
    void addDeviceOptions(CLI::App& command) { addBackendOption(command, m_backend); }

    /// Loads the scene, applies the options, and prints any warnings.
    [[nodiscard]] RenderRequest loadRequest() const;
    /// Overload that also stores the loaded project in `document`.
    [[nodiscard]] RenderRequest loadRequest(Document& document) const;
    /// Returns the scene argument, or the sample project's path if it was omitted.
    [[nodiscard]] QString scenePath() const;
    /// Returns stamps of the files that were read for the loaded `look` and `scene`.
    [[nodiscard]] std::vector<FileStamp> collectInputs(const Look& look, const Scene& scene) const;
    [[nodiscard]] bool hasLookOptions() const { return m_lookOptions.hasAnyOption(); }
    [[nodiscard]] bool overridesKey(const QString& key) const { return m_lookOptions.overridesKey(key); }
    [[nodiscard]] bool hidesNodes() const { return !m_hiddenNodes.isEmpty(); }
    [[nodiscard]] Backend backend() const { return m_backend; }

private:
    QString m_scenePath;
    LookOptions m_lookOptions;
    QString m_clip;
    QStringList m_hiddenNodes;
    QSize m_size;
    std::optional<double> m_time;
    bool m_transparent = false;
    PreviewOverrides m_overrides;
    Backend m_backend = getDefaultBackend();
};

} // namespace cel::cli
