#include "ui/export/GameExporter.h"

#include "core/base/Limits.h"
#include "core/base/TextFormatting.h"
#include "core/export/GameAssets.h"
#include "render/export/ReferenceFrame.h"
#include "render/export/ShaderExport.h"
#include "render/renderer/OffscreenRenderer.h"

#include <QLocale>

namespace cel {
namespace {

/// Returns the game's window size. Clamped, because an upscaled fixed resolution can exceed the image size limit. The
/// size is unused in that case, but is still saved.
QSize getWindowSize(const ViewportModel& viewportModel) {
    return viewportModel.documentRequest().size.boundedTo({limits::imageSide, limits::imageSide});
}

GameFiles encodeProject(const Document& document, const QString& directory, AsyncRenderer& asyncRenderer) {
    const auto encodeReferenceFrame = [&](const RenderRequest& request, const QDir& referenceDirectory) {
        ReferenceFrame reference;
        const auto render = [&](OffscreenRenderer& renderer) {
            return (reference = renderer.renderReference(request)).image;
        };
        if (const Result<QImage> rendered = asyncRenderer.render(render).result(); !rendered)
            throw Error(rendered.error());
        return reference.encodeFiles(referenceDirectory);
    };
    return encodeGameFiles(document.gameExport.target,
                           {document, makeGameRequest(document), directory, encodeShaderFiles, encodeReferenceFrame});
}

QVariantList listPreviewRows(const OutputPlan& plan) {
    const std::vector<std::pair<FileStatus, QString>> labels{
        {FileStatus::Conflict, GameExporter::tr("modified: asks to overwrite")},
        {FileStatus::Kept, GameExporter::tr("modified: kept")},
        {FileStatus::StaleEdited, GameExporter::tr("no longer exported, but modified: kept")},
        {FileStatus::Stale, GameExporter::tr("no longer exported: will be removed")},
        {FileStatus::Updated, GameExporter::tr("updated")},
        {FileStatus::New, GameExporter::tr("new")},
        {FileStatus::Same, GameExporter::tr("unchanged")}};
    QVariantList rows;
    for (const auto& [status, statusText] : labels) {
        QStringList names = plan.listNames(status);
        names.sort(Qt::CaseInsensitive);
        std::ranges::stable_sort(
            names, {}, [](const QString& name) { return name.endsWith(u".look.json") ? -1 : name.count(u'/'); });
        for (const QString& name : names)
            rows << QVariantMap{{u"name"_s, name},
                                {u"statusText"_s, statusText},
                                {u"userOwned"_s, status >= FileStatus::Kept && status != FileStatus::Stale}};
    }
    return rows;
}

QString formatExportSummary(const OutputPlan& plan) {
    qint64 bytes = 0;
    for (const OutputPlan::Entry& entry : plan.entries())
        bytes += entry.file.bytes.size();
    return GameExporter::tr("%1 files, %2: %3 new and %4 updated")
        .arg(std::ranges::count_if(plan.entries(), [](const auto& entry) { return entry.status < FileStatus::Stale; }))
        .arg(QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat))
        .arg(plan.listNames(FileStatus::New).size())
        .arg(plan.listNames(FileStatus::Updated).size());
}

} // namespace

GameExporter::GameExporter(Services& services, const ViewportModel& viewportModel)
    : m_services(services), m_viewportModel(viewportModel) {
    connect(&services.store, &DocumentStore::changed, this, [this, current = GameExportSettings()]() mutable {
        const GameExportSettings before = std::exchange(current, settings());
        emit changed();
        if (before.exportOnSave == current.exportOnSave)
            updatePreview();
    });
}

void GameExporter::editSettings(const QString& label, const std::function<void(GameExportSettings&)>& change) {
    m_services.store.edit(label, [&](Document& document) { change(document.gameExport); });
}

void GameExporter::setTarget(int target) {
    editSettings(tr("Choose the engine"),
                 [&](GameExportSettings& game) { game.target = listTargets(&Exporter::game).names.at(target); });
}

void GameExporter::setDirectory(const QUrl& directory) {
    editSettings(tr("Choose the game's folder"), [&](GameExportSettings& game) {
        game.directory = directory.toLocalFile();
        game.size = getWindowSize(m_viewportModel);
    });
}

void GameExporter::setDirectoryFromText(const QString& text) {
    static const QRegularExpression homePrefix(uR"(^~(/|$))"_s);
    if (const QString path = QDir::fromNativeSeparators(text.trimmed()).remove(homePrefix); !text.trimmed().isEmpty())
        setDirectory(QUrl::fromLocalFile(QDir::cleanPath(QDir::home().absoluteFilePath(path))));
}

void GameExporter::setExportOnSave(bool enabled) {
    editSettings(tr("Export on every save"), [&](GameExportSettings& game) { game.exportOnSave = enabled; });
}

void GameExporter::setPreviewEnabled(bool previewEnabled) {
    m_previewEnabled = previewEnabled;
    updatePreview();
}

void GameExporter::updatePreview() {
    m_previewJob.cancel();
    if (!m_previewEnabled)
        return;
    m_preview = {};
    emit previewChanged();
    Document snapshot = m_services.store.document();
    snapshot.gameExport.size = getWindowSize(m_viewportModel);
    const QString directory = settings().directory.isEmpty() ? u":/nowhere"_s : settings().directory;
    const auto computePreview = [&asyncRenderer = m_services.asyncRenderer, directory, document = std::move(snapshot)] {
        const GameFiles game = encodeProject(document, directory, asyncRenderer);
        const OutputPlan plan({game.output});
        ExportPreview preview{listPreviewRows(plan), formatExportSummary(plan)};
        for (const Diagnostic& warning : game.warnings)
            preview.warnings << capitalize(warning.toString());
        return preview;
    };
    m_previewJob = m_services.jobQueue.enqueue(
        tr("Preparing the export"),
        [computePreview](const CancellationCheck&) { return tryInvoke(std::cref(computePreview)); },
        [this](const Result<ExportPreview>& preview) {
            m_preview = preview ? *preview : ExportPreview{.blockingError = preview.error().toString()};
            emit previewChanged();
        },
        JobQueue::Type::Bake);
}

void GameExporter::exportGame() {
    editSettings(tr("Export"), [&](GameExportSettings& game) { game.size = getWindowSize(m_viewportModel); });
    startExport(true);
}

void GameExporter::startExport(bool cancellable) {
    // The document is shared, because the request is copied several times and a large document is slow to copy.
    const auto document = std::make_shared<const Document>(m_services.store.document());
    const auto makeOutputs = [&asyncRenderer = m_services.asyncRenderer, document] {
        return std::vector{encodeProject(*document, document->gameExport.directory, asyncRenderer).output};
    };
    if (!settings().directory.isEmpty())
        m_services.exportWriter.enqueueExport(
            ExportWriter::ExportRequest{.makeOutputs = makeOutputs, .cancellable = cancellable});
}

} // namespace cel
