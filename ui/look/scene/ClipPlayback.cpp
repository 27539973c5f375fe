#include "ui/look/scene/ClipPlayback.h"

namespace cel {
namespace {

constexpr int smoothStepsPerSecond = 60;

} // namespace

QString findClipByKeywords(const Model& model, const QStringList& keywords) {
    for (const QString& keyword : keywords) {
        const QStringList matches = model.listClipNames().filter(keyword, Qt::CaseInsensitive);
        if (!matches.isEmpty()) // Prefers "Walking_A" to "Walking_Backwards".
            return std::ranges::min(matches, {}, &QString::size);
    }
    return {};
}

QString findDefaultClip(const Model& model) {
    const QString match = findClipByKeywords(model, {u"walk"_s, u"idle"_s, u"fly"_s, u"run"_s});
    return match.isEmpty() ? model.listClipNames().value(0) : match;
}

ClipPlayback::ClipPlayback(DocumentStore& store, const SceneTree& sceneTree) : m_store(store), m_sceneTree(sceneTree) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &ClipPlayback::advanceFrame);
    connect(&store, &DocumentStore::documentReplaced, this, [this] {
        m_timer.stop();
        m_frame = 0;
        m_playRequested = true;
    });
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.scene || changes.frameRate)
            refresh();
    });
    connect(&sceneTree, &SceneTree::selectionChanged, this, &ClipPlayback::refresh);
}

const SceneObject* ClipPlayback::findTimelineObject() const {
    return m_sceneTree.findPreferredObject(
        [](const SceneObject& object) { return object.model && !object.model->clips.empty(); });
}

qsizetype ClipPlayback::countAnimatedObjects() const {
    return std::ranges::count_if(m_store.document().scene.objects, [](const SceneObject& candidate) {
        return candidate.visible && candidate.getCurrentClip() && candidate.getCurrentClip()->duration > 0;
    });
}

int ClipPlayback::clipIndex() const {
    const AnimationClip* currentClip = findTimelineObject() ? findTimelineObject()->getCurrentClip() : nullptr;
    return currentClip ? 1 + int(currentClip - findTimelineObject()->model->clips.data()) : 0;
}

int ClipPlayback::frameCount() const {
    const AnimationClip* currentClip = findTimelineObject() ? findTimelineObject()->getCurrentClip() : nullptr;
    return currentClip ? int(std::clamp(std::round(currentClip->duration * m_stepsPerSecond), 1.0, 1e9)) : 1;
}

double ClipPlayback::time() const {
    // A single animated object repeats the same poses in each loop, even if its duration is not a whole number of
    // frames.
    const bool isOnlyAnimation = countAnimatedObjects() == 1 && frameCount() > 1;
    return double(isOnlyAnimation ? frame() : m_frame) / m_stepsPerSecond;
}

void ClipPlayback::setClipIndex(int index) {
    if (!findTimelineObject() || index == clipIndex())
        return;
    const size_t objectIndex = findTimelineObject() - m_store.document().scene.objects.data();
    const QString name = findTimelineObject()->model->listClipNames().value(index - 1);
    m_timer.stop();
    m_frame = 0;
    m_store.edit(tr("Clip"), [&](Document& document) { document.scene.objects[objectIndex].clip = name; });
}

void ClipPlayback::setFrameRate(int rate) {
    m_store.edit(tr("Frame rate"), [&](Document& document) { document.frameRate = rate; });
}

void ClipPlayback::setPlaying(bool playing) {
    m_playRequested = playing;
    refresh();
}

void ClipPlayback::setActive(bool active) {
    m_active = active;
    refresh();
}

void ClipPlayback::seek(int frame) {
    m_frame = (frame % frameCount() + frameCount()) % frameCount();
    setPlaying(false);
}

void ClipPlayback::refresh() {
    QStringList names;
    if (const SceneObject* object = findTimelineObject()) {
        names << tr("Rest pose");
        for (const AnimationClip& clip : object->model->clips)
            names << clip.getShortName();
    }
    if (std::exchange(m_clips, names) != names)
        emit clipsChanged();
    if (const int steps = frameRate() > 0 ? frameRate() : smoothStepsPerSecond; steps != m_stepsPerSecond) {
        m_frame = m_frame * steps / std::exchange(m_stepsPerSecond, steps);
        m_timer.stop();
    }
    if (!playing() || !m_active) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_startFrame = m_frame;
        m_elapsedTimer.start();
        advanceFrame();
    }
    emit changed();
    emit timeChanged();
}

void ClipPlayback::advanceFrame() {
    const qint64 elapsed = m_elapsedTimer.elapsed();
    const qint64 steps = elapsed * m_stepsPerSecond / 1000;
    m_frame = m_startFrame + steps;
    m_timer.start(int((steps + 1) * 1000 / m_stepsPerSecond + 1 - elapsed));
    emit timeChanged();
}

} // namespace cel
