#include "ui/services/DocumentStore.h"

#include "core/document/References.h"
#include "core/scene/ScenePalette.h"
#include "ui/services/AsyncDestroy.h"

namespace cel {
namespace {

/// Applies `change` to `document`, whose scene was `sceneBefore`, and gives new models their ramps.
void applyChange(Document& document, const Scene& sceneBefore, const std::function<void(Document&)>& change) {
    change(document);
    for (Look& look : document.looks)
        updateScenePalette(look, sceneBefore, document.scene);
}

} // namespace

class DocumentStore::UndoCommand : public QUndoCommand {
public:
    using State = std::shared_ptr<PackedDocument>;

    UndoCommand(DocumentStore& store, const QString& label, State from, State to)
        : QUndoCommand(label), before(std::move(from)), after(std::move(to)), m_store(store),
          m_workspace(store.workspace) {}

    void undo() override { restoreState(before); }
    void redo() override { restoreState(after); }

    const State before;
    const State after;

private:
    void restoreState(const State& state) {
        if (std::exchange(m_store.m_packedDocument, state) == state) // QUndoStack::push() calls redo().
            return;
        m_store.m_previousDocument.reset();
        if (m_workspace != m_store.workspace)
            emit m_store.workspaceRequested(m_workspace);
        Document document = state->toDocument();
        resolveReferences(document); // States share equal items, whose ids may differ.
        m_store.setDocument(std::move(document));
    }

    DocumentStore& m_store;
    int m_workspace;
};

DocumentStore::DocumentStore() {
    m_undoStack.setUndoLimit(1000);
    connect(&m_undoStack, &QUndoStack::undoTextChanged, this, &DocumentStore::undoStackChanged);
    connect(&m_undoStack, &QUndoStack::redoTextChanged, this, &DocumentStore::undoStackChanged);
}

void DocumentStore::edit(const QString& label, const std::function<void(Document&)>& change) {
    Document next = m_document;
    applyChange(next, m_document.scene, change);
    resolveReferences(next);
    Q_ASSERT(next.activeLook >= 0 && next.activeLook < std::ssize(next.looks));
    if (m_documentBeforeGroup) {
        m_groupLabel = label.isEmpty() ? m_groupLabel : label;
        setDocument(std::move(next));
    } else if (const ChangeSet changes = compareDocuments(m_document, next); !changes.isEmpty()) {
        m_document = std::move(next);
        pushUndoCommand(label);
        emit changed(changes);
    }
}

void DocumentStore::pushUndoCommand(const QString& label) {
    const UndoCommand::State before =
        std::exchange(m_packedDocument, std::make_shared<PackedDocument>(m_document, m_packedDocument.get()));
    m_previousDocument.reset();
    m_undoStack.push(new UndoCommand(*this, label, before, m_packedDocument));
}

void DocumentStore::applyToAllStates(const std::function<void(Document&)>& change) {
    const auto getCommandAt = [this](int index) { return static_cast<const UndoCommand*>(m_undoStack.command(index)); };
    const auto applyToState = [&](Document& document) { applyChange(document, Scene(document.scene), change); };
    const PackedDocument* neighbor = nullptr;
    for (int i = 0; i <= m_undoStack.count(); ++i) {
        PackedDocument& state = i < m_undoStack.count() ? *getCommandAt(i)->before
                                : i > 0                 ? *getCommandAt(i - 1)->after
                                                        : *m_packedDocument;
        Document document = state.toDocument();
        applyToState(document);
        state = {std::move(document), neighbor};
        neighbor = &state;
    }
    m_previousDocument.reset();
    if (m_documentBeforeGroup)
        applyToState(*m_documentBeforeGroup);
    emit allStatesChanged(applyToState);
    Document next = m_document;
    applyChange(next, m_document.scene, change);
    setDocument(std::move(next));
}

const Document& DocumentStore::getPreviousDocument() const {
    if (m_documentBeforeGroup)
        return *m_documentBeforeGroup;
    if (m_undoStack.canUndo() && !m_previousDocument)
        m_previousDocument =
            static_cast<const UndoCommand*>(m_undoStack.command(m_undoStack.index() - 1))->before->toDocument();
    return m_previousDocument ? *m_previousDocument : m_document;
}

void DocumentStore::reset(Document document) {
    m_documentBeforeGroup.reset();
    m_undoStack.clear();
    resolveReferences(document);
    destroyAsync(std::exchange(m_document, std::move(document)));
    destroyAsync(std::exchange(m_packedDocument, std::make_shared<PackedDocument>(m_document, nullptr)));
    m_previousDocument.reset();
    emit documentReplaced();
    emit changed(ChangeSet());
}

void DocumentStore::beginUndoGroup() {
    endUndoGroup();
    m_documentBeforeGroup = m_document;
}

void DocumentStore::endUndoGroup() {
    if (const auto before = std::exchange(m_documentBeforeGroup, std::nullopt); before && *before != m_document)
        pushUndoCommand(m_groupLabel);
    emit undoGroupEnded();
}

void DocumentStore::interruptUndoGroup() {
    const bool wasInGroup = isInUndoGroup();
    endUndoGroup();
    if (wasInGroup)
        emit undoGroupInterrupted();
}

void DocumentStore::undo() {
    interruptUndoGroup();
    m_undoStack.undo();
    m_previousDocument.reset(); // A slot may have filled the cache before the stack's index changed.
}

void DocumentStore::redo() {
    interruptUndoGroup();
    m_undoStack.redo();
    m_previousDocument.reset();
}

void DocumentStore::setDocument(Document document) {
    const ChangeSet changes = compareDocuments(m_document, document);
    if (changes.isEmpty())
        return;
    m_document = std::move(document);
    emit changed(changes);
}

} // namespace cel
