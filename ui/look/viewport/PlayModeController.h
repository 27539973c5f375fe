#pragma once

#include "ui/look/viewport/ViewportModel.h"

namespace cel {

/// Play mode: the keyboard moves a character at the look's speeds, and the camera follows. The document is not
/// modified.
class PlayModeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Whether the scene has a visible character.
    Q_PROPERTY(bool available READ available NOTIFY changed)
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY changed)
    /// The speed factor for movement toward and away from the camera, at the current pitch.
    Q_PROPERTY(double depthSpeed READ depthSpeed NOTIFY depthSpeedChanged)

public:
    PlayModeController(DocumentStore& store, const SceneTree& sceneTree, ViewportModel& viewportModel);

    [[nodiscard]] bool available() const { return findCharacter() != nullptr; }
    [[nodiscard]] bool active() const { return !m_character.objectName.isEmpty(); }
    [[nodiscard]] double depthSpeed() const;
    void setActive(bool active);

    /// Handles the press or release of W, A, S, D or an arrow `key` while play mode is active. Returns whether the key
    /// was handled.
    Q_INVOKABLE bool handleKey(int key, bool pressed);
    Q_INVOKABLE void releaseKeys() { m_pressedKeys.clear(); }

signals:
    void changed();
    void depthSpeedChanged();

private:
    /// The selected object if it is a visible character, or else the first visible character, or null.
    [[nodiscard]] const SceneObject* findCharacter() const;
    /// The unit direction of the pressed keys, or zero: +x is right and +y is away from the viewer.
    [[nodiscard]] glm::dvec2 getInputDirection() const;
    void advance();
    /// Selects the character's clip, and writes the character into the viewport's overrides.
    void publishCharacter();

    DocumentStore& m_store;
    const SceneTree& m_sceneTree;
    ViewportModel& m_viewportModel;
    PlayedCharacter m_character; ///< Has no object name while play mode is inactive.
    Aabb m_startBounds;          ///< The character's bounds when play mode started.
    std::set<int> m_pressedKeys;
    QElapsedTimer m_stepTimer;
    QTimer m_timer;
};

} // namespace cel
