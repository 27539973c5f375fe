#include "ui/project/AutosaveController.h"

#include <QLocale>

namespace cel {
namespace {

QString getAutosaveDirectory() {
    return getAppDataDirectory(u"recovery"_s);
}

} // namespace

AutosaveController::AutosaveController(Services& services, ProjectController& projectController)
    : m_services(services), m_projectController(projectController),
      m_recoverable(Autosave::findAbandoned(getAutosaveDirectory())) {
    m_threadPool.setMaxThreadCount(1);
    m_delayTimer.setSingleShot(true);
    m_delayTimer.setInterval(std::chrono::seconds(2));
    m_delayTimer.callOnTimeout(
        this, [this] { m_threadPool.activeThreadCount() > 0 ? m_delayTimer.start() : writeAutosave(); });
    connect(&projectController, &ProjectController::changed, this, &AutosaveController::syncWithProject);
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a valueless variant throws, and no look value can be one.
AutosaveController::~AutosaveController() {
    if (!m_projectController.isClosing())
        flush();
    m_threadPool.waitForDone();
    if (m_currentAutosave && m_projectController.isClosing())
        m_currentAutosave->remove();
}

void AutosaveController::syncWithProject() {
    if (m_projectController.modified()) {
        if (!m_delayTimer.isActive())
            m_delayTimer.start();
        return;
    }
    m_delayTimer.stop();
    if (m_currentAutosave)
        m_threadPool.start([this, autosave = std::exchange(m_currentAutosave, {})] {
            autosave->remove();
            m_lastWriteFailed = false;
        });
}

void AutosaveController::writeAutosave() {
    m_delayTimer.stop();
    if (!m_currentAutosave)
        m_currentAutosave = std::make_shared<Autosave>(getAutosaveDirectory());
    m_threadPool.start([this, autosave = m_currentAutosave, document = m_services.store.document(),
                        session = m_projectController.captureSession(), origin = m_projectController.origin()] {
        const Result<void> result = tryInvoke([&] { autosave->write(document, session, origin); });
        if (m_lastWriteFailed.exchange(!result) || result)
            return;
        const Diagnostic error{
            tr("cannot write the recovery file: %1").arg(result.error().cause),
            tr("Save often, or free disk space in %1").arg(QDir::toNativeSeparators(getAutosaveDirectory())),
            tr("Autosave")};
        QMetaObject::invokeMethod(this, [this, error] { m_services.notifications.showError(error); });
    });
}

bool AutosaveController::flush() {
    if (m_projectController.modified())
        writeAutosave();
    m_threadPool.waitForDone();
    return !m_projectController.modified() || !m_lastWriteFailed;
}

QVariantList AutosaveController::recoverable() const {
    QVariantList entries;
    for (const auto& autosave : m_recoverable)
        entries << QVariantMap{{u"title"_s, autosave->origin().title},
                               {u"time"_s, QLocale().toString(autosave->time(), u"d MMM, HH:mm"_s)}};
    return entries;
}

void AutosaveController::recoverAutosave(int index) {
    const std::shared_ptr<Autosave> autosave = m_recoverable.at(index);
    // This session takes over the autosave's directory, so that the document also survives a second crash.
    const auto onRestored = [this, autosave] {
        if (const auto previous = std::exchange(m_currentAutosave, autosave); previous && previous != autosave)
            m_threadPool.start([previous] { previous->remove(); });
        std::erase(m_recoverable, autosave);
        emit changed();
    };
    m_services.jobQueue.enqueue(
        tr("Recovering %1").arg(autosave->origin().title),
        [autosave](const CancellationCheck& cancelled) { return openDocument(autosave->path(), cancelled); },
        [=, this](const auto& opened) { m_projectController.restoreAutosave(opened, autosave->origin(), onRestored); });
}

void AutosaveController::discardAutosave(int index) {
    m_threadPool.start([autosave = m_recoverable.at(index)] { autosave->remove(); });
    m_recoverable.erase(m_recoverable.begin() + index);
    emit changed();
}

} // namespace cel
