#pragma once

#include "tests/support/Test.h"
#include "ui/shell/AppContext.h"
#include "ui/shell/StudioWindow.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace cel::test {

/// Drives the real studio window with simulated input. Controls are identified by their objectName. Each test function
/// starts with a new 1280x720 window, default settings, and a scene in which a red block slides along a green block.
class StudioTest : public Test {
    Q_OBJECT

protected:
    void setUp() override;
    /// Autosave data is retained after Crash and deleted after Quit.
    enum class ExitMode : uint8_t { Quit, Crash };
    /// Restarts the studio on `file`, preserving its settings.
    void restartStudio(const QString& file, ExitMode exitMode = ExitMode::Quit);

    /// Waits until the control `name` is visible, scrolls it into view and returns it.
    QQuickItem* waitForControl(const QString& name);
    [[nodiscard]] bool isControlVisible(const QString& name) const;
    QString getControlText(const QString& name);
    /// Returns a window position in the control `name`. `relativePosition` is a fraction of the control's size, from 0
    /// to 1.
    QPoint getControlPoint(const QString& name, QPointF relativePosition = {0.5, 0.5});

    void clickControl(const QString& name, QPointF relativePosition = {0.5, 0.5});
    /// Clicks the controls `names` in order, such as a menu and then its item.
    void clickControls(std::initializer_list<QString> names);
    /// Clicks the control `name`, and waits for the job that it starts.
    void clickAndWait(const QString& name);
    void hoverControl(const QString& name) { QTest::mouseMove(window(), getControlPoint(name)); }
    /// Drags from the centre of the control `name` by `delta` logical pixels.
    void dragControl(const QString& name, QPoint delta, Qt::MouseButton button = Qt::LeftButton);
    /// Drags with the left button between the window positions `from` and `to`, and waits for pending readbacks.
    void dragMouse(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Clicks at the window position `point`, and waits for pending readbacks.
    void clickAt(QPoint point, Qt::KeyboardModifiers modifiers = {});
    /// Returns the window position at which the viewport displays `worldPosition`.
    QPoint projectToWindow(glm::dvec3 worldPosition);
    /// Waits until all pending readback requests have completed.
    void waitForReadbacks();
    void scrollWheel(QPoint point, int notches);
    /// Sends the key sequence `keys`, such as "Ctrl+Z".
    void pressKeys(const QString& keys);
    /// Sends `keys`, and waits for the job that they start.
    void pressKeysAndWait(const QString& keys);
    void typeText(const QString& text);
    /// Clicks the field `name`, replaces its contents with `text` and presses Enter.
    void enterText(const QString& name, const QString& text);
    /// Selects the option `label` in the combo box `name`.
    void selectOption(const QString& name, const QString& label);
    void expandSection(const QString& section);
    /// Drops `files` on the control `targetName`.
    void dropFiles(const QStringList& files, const QString& targetName = u"viewport"_s);
    /// Enters `path` in the open file dialog and accepts it. An empty `path` cancels the dialog.
    void pickFile(const QString& path);
    /// Saves an untitled project as `name` in the temporary directory, with Ctrl+S and the file dialog.
    void saveProjectAs(const QString& name);
    /// Waits until no job is running or a gesture is in progress, and then until the window starts a frame.
    void waitUntilIdle();

    /// Returns a screenshot of the viewport, in device pixels.
    QImage grabViewport();
    /// Renders `model` at `size` with `celsmith render`, which must succeed without warnings.
    QImage renderLookFile(const QString& model, const QString& lookPath, const QString& clip, QSize size);
    /// Fills the first skin of the first sprite with red and removes the sprite's layers, as the undo step "Paint".
    void fillSkinWithRed();

    [[nodiscard]] Json getLookValue(const QString& key) const { return readParam(store().look(), requireParam(key)); }
    [[nodiscard]] const Document& document() const { return store().document(); }
    [[nodiscard]] const Sprite& sprite() const { return document().sprites.at(0); }
    [[nodiscard]] DocumentStore& store() const { return *app().store(); }
    [[nodiscard]] ViewportModel& viewportModel() const { return *app().look()->viewportModel(); }
    [[nodiscard]] const QList<Notification>& notifications() const { return app().notifications()->items(); }
    [[nodiscard]] AppContext& app() const { return m_studioWindow->app(); }
    [[nodiscard]] QQuickWindow* window() const { return &m_studioWindow->window(); }

    QString blocksModelPath; ///< Path of the scene's model file.

private slots:
    void cleanup() { m_studioWindow.reset(); }

private:
    [[nodiscard]] QQuickItem* findControl(const QString& name) const;

    std::unique_ptr<StudioWindow> m_studioWindow;
};

} // namespace cel::test
