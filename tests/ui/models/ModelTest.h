#pragma once

#include "core/scene/ScenePalette.h"
#include "tests/support/Test.h"
#include "ui/shell/AppContext.h"

#include <QSettings>

namespace cel::test {

/// Provides the studio's models without a window. Each test function starts paused, with the objects "Left" and
/// "Right". Both have the nodes "Base" and "Slider", and play a clip of 1 second.
class ModelTest : public Test {
    Q_OBJECT

protected:
    void setUp() override {
        qputenv("XDG_DATA_HOME", getTempPath("data").toUtf8());
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, getTempPath("settings"));
        const std::shared_ptr<const Model> model = makeBlocksModel().loadAsModel();
        m_app = std::make_unique<AppContext>();
        Document opened{.scene = {{{.name = "Left", .model = model, .clip = "Move"},
                                   {.name = "Right", .model = model, .position = {4, 0, 0}, .clip = "Move"}}}};
        deriveScenePalette(opened.look(), opened.scene);
        store().reset(opened);
        look().playback()->seek(0);
    }

    [[nodiscard]] AppContext& app() const { return *m_app; }
    [[nodiscard]] const Document& document() const { return store().document(); }
    [[nodiscard]] DocumentStore& store() const { return *m_app->store(); }
    [[nodiscard]] LookContext& look() const { return *m_app->look(); }

private slots:
    void cleanup() { m_app.reset(); }

private:
    std::unique_ptr<AppContext> m_app;
};

} // namespace cel::test
