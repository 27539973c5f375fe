#pragma once

#include "core/base/FileStamp.h"
#include "core/io/model/worker/ObjText.h"

#include <QDir>
#include <assimp/IOSystem.hpp>

namespace cel {

/// Resolves a model's file `reference` relative to `directory`, or returns an empty string. Accepts percent-encoding,
/// Windows separators, any letter case, and absolute paths from another machine.
QString findReferencedFile(const QDir& directory, const QString& reference);

/// Returns the stamps of all files looked up so far. The state is global because the process imports only one model.
std::vector<FileStamp>& getReferencedFiles();

/// Serves the model to Assimp from memory, and resolves the files that the model references.
class ModelIoSystem : public Assimp::IOSystem {
public:
    ModelIoSystem(const QString& path, QByteArray bytes);

    /// The file name to pass to Assimp. It has no directory, so references reach this class unmodified.
    [[nodiscard]] std::string mainFileName() const { return m_mainFileName.toStdString(); }
    /// The references that could not be opened, except those for which Assimp's retry or fallback succeeded.
    [[nodiscard]] const QStringList& missingFiles() const { return m_missingFiles; }
    [[nodiscard]] const MtlDetails& mtlDetails() const { return m_mtlDetails; }

    bool Exists(const char* name) const override;
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    /// Removes from `m_missingFiles` the references that Assimp has replaced with `openedReference`.
    void removeReplacedReferences(const QString& openedReference);

    QDir m_directory;
    QString m_mainFileName;
    QHash<QString, QByteArray> m_contents;
    QStringList m_missingFiles;
    MtlDetails m_mtlDetails;
};

} // namespace cel
