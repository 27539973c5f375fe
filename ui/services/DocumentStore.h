#pragma once

#include "core/document/ChangeSet.h"
#include "core/document/PackedDocument.h"

#include <QUndoStack>
#include <QtQmlIntegration>

namespace cel {

/// Owns the open document and its undo stack. Every editor modifies the document through edit().
class DocumentStore : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QString undoText READ undoText NOTIFY undoStackChanged)
    Q_PROPERTY(QString redoText READ redoText NOTIFY undoStackChanged)

public:
    DocumentStore();

    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const Look& look() const { return m_document.look(); }

    /// Applies `change` to a copy of the document and commits the copy as the undo step `label`. If `change` throws,
    /// the document is unmodified.
    void edit(const QString& label, const std::function<void(Document&)>& change);
    /// Applies `change` to the document and to every state on the undo stack, without adding an undo step.
    void applyToAllStates(const std::function<void(Document&)>& change);
    /// Returns the document from before the open undo group, or from before the last undo step if no group is open.
    [[nodiscard]] const Document& getPreviousDocument() const;
    [[nodiscard]] bool isInUndoGroup() const { return m_documentBeforeGroup.has_value(); }
    /// Index of the active workspace, recorded in each undo step. Undoing or redoing a step from another workspace
    /// emits workspaceRequested().
    int workspace = 0;
    /// Replaces the document and clears the undo stack.
    void reset(Document document);

    /// All edits until endUndoGroup() form one undo step, which takes the last non-empty label.
    Q_INVOKABLE void beginUndoGroup();
    Q_INVOKABLE void endUndoGroup();
    /// Ends the open undo group while the mouse button is still down, and emits undoGroupInterrupted().
    void interruptUndoGroup();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// Label of the step that undo() reverts; empty if there is none.
    [[nodiscard]] QString undoText() const { return m_undoStack.undoText(); }
    [[nodiscard]] QString redoText() const { return m_undoStack.redoText(); }

signals:
    /// `changes` is never empty. After reset(), it marks every member.
    void changed(const cel::ChangeSet& changes);
    /// Emitted by reset(), before changed().
    void documentReplaced();
    void undoStackChanged();
    /// Emitted by applyToAllStates(), before changed(), so that holders of a document copy can apply `change` too.
    void allStatesChanged(const std::function<void(cel::Document&)>& change);
    void undoGroupEnded();
    /// The item that has grabbed the mouse must release the grab.
    void undoGroupInterrupted();
    /// Asks AppContext to activate `workspace`.
    void workspaceRequested(int workspace);

private:
    class UndoCommand;

    void setDocument(Document document);
    /// Pushes an undo command whose result is the current document.
    void pushUndoCommand(const QString& label);

    Document m_document;
    /// The state after the last applied command. Adjacent commands share the state between them.
    std::shared_ptr<PackedDocument> m_packedDocument = std::make_shared<PackedDocument>(m_document, nullptr);
    mutable std::optional<Document> m_previousDocument; ///< Cache of getPreviousDocument(), unpacked on demand.
    std::optional<Document> m_documentBeforeGroup;
    QString m_groupLabel;
    QUndoStack m_undoStack;
};

} // namespace cel
