#include "ui/services/ExportWriter.h"

#include "core/io/sheet/SheetJson.h"
#include "core/look/LookKey.h"

namespace cel {
namespace {

/// The files that a document depends on.
struct LinkedPaths {
    std::vector<FileStamp> inputs; ///< An export must not overwrite these files.
    QStringList reloadedPaths;     ///< An export may update these linked files, but not remove them.

    explicit LinkedPaths(const Document& document) {
        std::set<const Model*> models{nullptr};
        for (const SceneObject& object : document.scene.objects)
            if (models.insert(object.model.get()).second)
                std::ranges::copy_if(object.model->sources, std::back_inserter(inputs),
                                     [](const FileStamp& source) { return source.size >= 0; });
        for (const Look& look : document.looks) {
            for (const QString& path : listImagePaths(look))
                inputs.push_back({path});
            reloadedPaths << look.getLinkedPalettePath();
        }
        const auto addSources = [&](const auto& owner) {
            for (const ImageSource& source : owner.getLinkedFiles())
                reloadedPaths << source.file << getSheetJsonPath(source.file);
        };
        std::ranges::for_each(document.sprites, addSources);
        std::ranges::for_each(document.rooms, addSources);
    }
};

struct ExportResult {
    std::vector<OutputSet> outputs;
    bool needsConfirmation = false;
    QStringList keptNames; ///< User-modified files that were not overwritten.
    size_t writtenCount = 0;
    Warnings warnings;
};

ExportResult writeExport(const ExportWriter::ExportRequest& request, const LinkedPaths& linked,
                         const CancellationCheck& cancelled) {
    ExportResult result{request.makeOutputs()};
    for (OutputSet& output : result.outputs)
        output.preservedPaths += linked.reloadedPaths;
    OutputPlan plan(result.outputs, linked.inputs);
    if (request.policy != ConflictPolicy::Replace)
        result.keptNames = plan.listNames(FileStatus::Conflict) + plan.listNames(FileStatus::Kept);
    result.needsConfirmation =
        request.policy == ConflictPolicy::Refuse && !plan.listNames(FileStatus::Conflict).isEmpty();
    if (result.needsConfirmation || (request.cancellable && cancelled()))
        return result;
    result.writtenCount = plan.commit(request.policy);
    result.warnings = plan.describeKeptFiles(ConflictPolicy::Keep);
    return result;
}

QString formatExportResult(const ExportResult& result) {
    if (const OutputSet& firstOutput = result.outputs[0]; firstOutput.id.isEmpty())
        return ExportWriter::tr("Exported %1").arg(QDir::toNativeSeparators(firstOutput.explicitPath));
    QSet<QString> directories;
    for (const OutputSet& output : result.outputs)
        directories << output.directory;
    const QString destination = directories.size() > 1 ? ExportWriter::tr("%1 folders").arg(directories.size())
                                                       : QDir::toNativeSeparators(*directories.begin());
    return ExportWriter::tr("Exported to %1. Files written: %2")
               .arg(destination, QString::number(result.writtenCount)) +
           (result.keptNames.isEmpty() ? QString()
                                       : ExportWriter::tr(". Your files kept: %1").arg(result.keptNames.size()));
}

} // namespace

void ExportWriter::enqueueExport(const std::vector<OutputSet>& outputs) {
    enqueueExport(ExportRequest{[outputs] { return outputs; }});
}

void ExportWriter::enqueueExport(const ExportRequest& request) {
    const auto onFinished = [this, request](const ExportResult& result) {
        if (result.needsConfirmation) {
            m_pendingRequests.emplace_back(request).makeOutputs = [outputs = result.outputs] { return outputs; };
            return emit conflictsFound(m_conflictingNames += result.keptNames);
        }
        m_notifications.showWarnings(result.warnings);
        m_notifications.showStatusMessage(formatExportResult(result));
    };
    m_jobQueue.enqueue(tr("Exporting"), std::bind_front(writeExport, request, LinkedPaths(m_store.document())),
                       onFinished, JobQueue::Type::Write);
}

void ExportWriter::resolveConflicts(bool replace) {
    for (ExportRequest& request : m_pendingRequests) {
        request.policy = replace ? ConflictPolicy::Replace : ConflictPolicy::Keep;
        enqueueExport(request);
    }
    cancelPendingExports();
}

void ExportWriter::cancelPendingExports() {
    m_pendingRequests.clear();
    m_conflictingNames.clear();
}

} // namespace cel
