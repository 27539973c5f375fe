#include "ui/look/viewport/PlayModeController.h"

#include "core/scene/PartStyleResolver.h"

namespace cel {
namespace {

glm::dvec2 getKeyDirection(int key) {
    return {int(key == Qt::Key_D || key == Qt::Key_Right) - int(key == Qt::Key_A || key == Qt::Key_Left),
            int(key == Qt::Key_W || key == Qt::Key_Up) - int(key == Qt::Key_S || key == Qt::Key_Down)};
}

} // namespace

PlayModeController::PlayModeController(DocumentStore& store, const SceneTree& sceneTree, ViewportModel& viewportModel)
    : m_store(store), m_sceneTree(sceneTree), m_viewportModel(viewportModel) {
    m_timer.setInterval(std::chrono::milliseconds(16));
    m_timer.callOnTimeout(this, &PlayModeController::advance);
    connect(&store, &DocumentStore::documentReplaced, this, [this] { setActive(false); });
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (!changes.scene && !changes.activeLook)
            return;
        if (!m_store.document().scene.findObject(m_character.objectName))
            setActive(false);
        emit changed();
    });
    connect(&viewportModel, &ViewportModel::changed, this, &PlayModeController::depthSpeedChanged);
}

const SceneObject* PlayModeController::findCharacter() const {
    PartStyleResolver styles(m_store.look(), m_store.document().scene);
    return m_sceneTree.findPreferredObject([&](const SceneObject& object) {
        return object.model && object.visible && styles.getCategory(object) == ObjectCategory::Character;
    });
}

double PlayModeController::depthSpeed() const {
    return computeDepthSpeedFactor(m_store.look(), m_viewportModel.camera().pitch);
}

void PlayModeController::setActive(bool active) {
    const SceneObject* object = active ? findCharacter() : nullptr;
    if (!object && !this->active())
        return;
    m_character = {};
    m_pressedKeys.clear();
    m_timer.stop();
    if (object) {
        m_startBounds = SceneBounds({{*object}}).box;
        m_character = {.objectName = object->name, .height = m_startBounds.size().y};
        m_stepTimer.start();
        m_timer.start();
    }
    publishCharacter();
    emit changed();
}

bool PlayModeController::handleKey(int key, bool pressed) {
    if (!active() || getKeyDirection(key) == glm::dvec2(0))
        return false;
    advance();
    if (pressed)
        m_pressedKeys.insert(key);
    else
        m_pressedKeys.erase(key);
    return true;
}

glm::dvec2 PlayModeController::getInputDirection() const {
    glm::dvec2 sum(0);
    for (const int key : m_pressedKeys)
        sum += getKeyDirection(key);
    return sum == glm::dvec2(0) ? sum : glm::normalize(glm::sign(sum));
}

void PlayModeController::advance() {
    // The limit of 0.25 s keeps the character from jumping after a stall.
    const double seconds = std::min(double(m_stepTimer.restart()) / 1000, 0.25);
    m_character.elapsedSeconds += seconds;
    if (const glm::dvec2 direction = getInputDirection(); direction != glm::dvec2(0)) {
        const Camera& camera = m_viewportModel.camera();
        const SceneBounds& sceneBounds = *m_viewportModel.renderRequest().sceneBounds;
        const glm::dvec3 velocity =
            camera.axes[0] * direction.x + camera.getGroundForward() * direction.y * depthSpeed();
        m_character.heading = glm::degrees(std::atan2(velocity.x, velocity.z)); // Characters face +Z.
        // Clamps the character to the scene's bounds, extended by 6 character heights if there is a ground plane.
        const glm::dvec3 margin(sceneBounds.hasGround ? 6 * m_character.height : 0);
        const glm::dvec3 step = velocity * m_store.look().movement.speed * m_character.height * seconds;
        m_character.displacement =
            glm::clamp(m_character.displacement + step, glm::min(sceneBounds.box.min - margin - m_startBounds.min, 0.0),
                       glm::max(sceneBounds.box.max + margin - m_startBounds.max, 0.0));
    }
    publishCharacter();
}

void PlayModeController::publishCharacter() {
    const SceneObject* object = m_store.document().scene.findObject(m_character.objectName);
    if (object && object->model)
        m_character.clip = getInputDirection() == glm::dvec2(0)
                               ? findClipByKeywords(*object->model, {u"idle"_s, u"survey"_s})
                               : findDefaultClip(*object->model);
    m_viewportModel.editOverrides([this](PreviewOverrides& overrides) {
        overrides.character = active() ? std::optional(m_character) : std::nullopt;
    });
}

} // namespace cel
