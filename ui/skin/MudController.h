#pragma once

#include "core/sprite/MudSimulation.h"
#include "ui/common/ValueConversion.h"
#include "ui/skin/SpriteEditor.h"

namespace cel {

/// Runs a short simulation that adds or removes mud, as one undo step. Mud is a layer over the sprite's texture (its
/// skin) that accumulates on the texels nearest to the ground.
class MudController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// The running simulation, or `None`.
    Q_PROPERTY(Mode mode MEMBER m_mode NOTIFY changed)
    /// True if a mud layer has any pixels.
    Q_PROPERTY(bool hasMud READ hasMud NOTIFY changed)
    /// Rate at which mud builds up, from 0 to 1.
    Q_PROPERTY(double amount READ amount WRITE setAmount NOTIFY changed)
    /// Splash height, in pixels.
    Q_PROPERTY(int height READ height WRITE setHeight NOTIFY changed)
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY changed)

public:
    enum class Mode : uint8_t { None, Mud, Water };
    Q_ENUM(Mode)

    MudController(DocumentStore& store, SpriteEditor& editor);

    [[nodiscard]] bool hasMud() const;
    [[nodiscard]] double amount() const { return m_editor.sprite().mud.amount; }
    [[nodiscard]] int height() const { return m_editor.sprite().mud.height; }
    [[nodiscard]] QColor color() const { return toQColor(m_editor.sprite().mud.color); }
    void setAmount(double amount);
    void setHeight(int height);
    void setColor(const QColor& color);
    /// Starts the simulation `mode`, which ends after a fixed number of steps. Stops the simulation if `mode` is
    /// already running.
    Q_INVOKABLE void toggleSimulation(Mode mode);
    /// Frame-sized overlay of the mud or water; null while no simulation runs.
    [[nodiscard]] const QImage& liquidImage() const { return m_liquidImage; }

signals:
    void changed();

private:
    void step();
    void stop();

    DocumentStore& m_store;
    SpriteEditor& m_editor;
    Mode m_mode = Mode::None;
    std::optional<MudSimulation> m_mudSimulation;
    int m_stepIndex = 0;
    uint32_t m_seed = 0;
    QImage m_liquidImage;
    QTimer m_timer;
};

} // namespace cel
