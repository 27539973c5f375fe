#include "ui/skin/MudController.h"

#include "core/base/NameGeneration.h"
#include "core/paint/PixelOperator.h"
#include "ui/services/Workspaces.h"

namespace cel {

MudController::MudController(DocumentStore& store, SpriteEditor& editor) : m_store(store), m_editor(editor) {
    m_timer.setInterval(std::chrono::milliseconds(80));
    m_timer.callOnTimeout(this, &MudController::step);
    connect(&store, &DocumentStore::undoGroupEnded, this, &MudController::stop);
    connect(&store, &DocumentStore::documentReplaced, this, &MudController::stop);
    connect(&editor, &SpriteEditor::changed, this, &MudController::changed);
    // The sprite or its shape has changed.
    connect(&editor, &SpriteEditor::bakeUpdated, this, [this] { m_mudSimulation.reset(); });
}

bool MudController::hasMud() const {
    return std::ranges::any_of(m_editor.sprite().layers,
                               [](const SkinImage& layer) { return layer.isMud && !layer.raster.pixels.isBlank(); });
}

void MudController::setAmount(double amount) {
    m_editor.edit(tr("Mud"), [&](Sprite& sprite) { sprite.mud.amount = std::clamp(amount, 0.0, 1.0); });
}

void MudController::setHeight(int height) {
    m_editor.edit(tr("Splash height"),
                  [&](Sprite& sprite) { sprite.mud.height = std::clamp(height, 1, sprite.frameSize().height()); });
}

void MudController::setColor(const QColor& color) {
    m_editor.edit(tr("Mud colour"), [&](Sprite& sprite) { sprite.mud.color = toRgb(color); });
}

void MudController::toggleSimulation(Mode mode) {
    const bool alreadyRunning = mode == m_mode;
    m_store.endUndoGroup();
    if (alreadyRunning)
        return;
    m_mode = mode;
    emit changed();
    const auto task = [currentBake = std::make_shared<const IncrementalBake>(m_editor.bake())](const Sprite& sprite) {
        IncrementalBake bake = *currentBake;
        bake.update(sprite);
        return std::pair(MudSimulation(bake), sprite.name);
    };
    m_editor.runTask(
        tr("Preparing the simulation"), task, [this, mode](const std::pair<MudSimulation, QString>& result) {
            if (m_mode != mode || m_timer.isActive()) // Stopped meanwhile, or already started by another request.
                return;
            if (result.second != m_editor.sprite().name || m_store.workspace != workspaces::skins)
                return stop();
            m_store.beginUndoGroup();
            m_mode = mode;
            m_mudSimulation = result.first;
            m_stepIndex = 0;
            m_timer.start();
            step();
        });
}

void MudController::step() {
    const int stepCount = m_mode == Mode::Mud ? 32 : 20;
    if (++m_stepIndex > stepCount || !m_mudSimulation)
        return m_store.endUndoGroup();
    const MudSimulation mudSimulation = *m_mudSimulation;
    double depth = 2;
    m_editor.edit(m_mode == Mode::Mud ? tr("Run through mud") : tr("Wash"), [&](Sprite& sprite) {
        if (!std::ranges::any_of(sprite.layers, &SkinImage::isMud))
            sprite.layers.push_back({.name = makeUniqueName(sprite.layers, tr("Mud")),
                                     .raster = {Raster(sprite.skinSize())},
                                     .isMud = true});
        for (SkinImage& layer : sprite.layers | std::views::filter(&SkinImage::isMud)) {
            layer.visible = true;
            if (m_mode == Mode::Mud)
                mudSimulation.addMud(layer.raster.pixels, sprite.mud, double(m_stepIndex) / stepCount, ++m_seed);
            else
                depth = mudSimulation.removeMud(layer.raster.pixels, double(m_stepIndex) / stepCount);
        }
    });
    const Rgba liquidColor =
        m_mode == Mode::Mud ? Rgba::fromRgb(m_editor.sprite().mud.color, 230) : Rgba{70, 140, 220, 110};
    Raster overlay(m_editor.frameSize());
    for (int x = 0; x < overlay.size().width(); ++x) {
        // Scrolling ripples.
        const int top = mudSimulation.groundRow() + 1 - int(depth) + int((x + 2 * m_stepIndex) % 7 < 3);
        for (int y = top; y < overlay.size().height(); ++y)
            overlay.setPixel({x, y}, y == top ? blendOver({255, 255, 255, 50}, liquidColor) : liquidColor);
    }
    m_liquidImage = overlay.toImage();
    emit changed();
}

void MudController::stop() {
    m_timer.stop();
    m_liquidImage = {};
    if (std::exchange(m_mode, Mode::None) != Mode::None)
        emit changed();
}

} // namespace cel
