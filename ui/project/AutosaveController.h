#pragma once

#include "ui/project/ProjectController.h"

namespace cel {

/// Autosaves a modified document 2 seconds after a change, and lists the autosaves that crashed sessions left.
class AutosaveController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// One map with `title` and `time` for each autosave of a crashed session.
    Q_PROPERTY(QVariantList recoverable READ recoverable NOTIFY changed)

public:
    AutosaveController(Services& services, ProjectController& projectController);
    /// Keeps the autosave, unless the document was saved or the user discarded the changes.
    ~AutosaveController() override;
    Q_DISABLE_COPY_MOVE(AutosaveController)

    [[nodiscard]] QVariantList recoverable() const;
    /// Opens entry `index` of `recoverable` as the current document.
    Q_INVOKABLE void recoverAutosave(int index);
    /// Deletes entry `index` of `recoverable` from disk.
    Q_INVOKABLE void discardAutosave(int index);

    /// Writes the autosave now if the document is modified, and blocks until done. Returns false if the write failed.
    bool flush();

signals:
    void changed();

private:
    void syncWithProject();
    void writeAutosave();

    Services& m_services;
    ProjectController& m_projectController;
    std::vector<std::shared_ptr<Autosave>> m_recoverable;
    std::shared_ptr<Autosave> m_currentAutosave; ///< Null while the document is unmodified.
    std::atomic<bool> m_lastWriteFailed = false;
    QTimer m_delayTimer;
    QThreadPool m_threadPool;
};

} // namespace cel
