#pragma once

#include "app/cli/Command.h"
#include "core/look/Look.h"
#include "core/scene/Scene.h"

namespace cel::cli {

/// The options --look, --palette, --state and --set.
class LookOptions {
public:
    void addOptions(CLI::App& command);

    /// Returns the look that --look names, which may be a file, a built-in look or one of `projectLooks`. Without the
    /// option, returns `activeLook`.
    [[nodiscard]] Look selectLook(const Look& activeLook, const std::vector<Look>& projectLooks) const;
    /// Applies --palette, --state and --set to `look`, in that order. A palette that is to be derived comes from
    /// `scene`.
    [[nodiscard]] Look applyOverrides(Look look, const Scene& scene = {}) const;
    [[nodiscard]] bool hasAnyOption() const;
    /// Returns true if a --set option assigns `key`.
    [[nodiscard]] bool overridesKey(const QString& key) const;
    /// Returns the files that --look and --palette name, and the images that the resulting `look` links.
    [[nodiscard]] QStringList listInputPaths(const Look& look) const;

private:
    QString m_look;
    QString m_palette;
    QStringList m_states;
    QStringList m_assignments;
};

} // namespace cel::cli
