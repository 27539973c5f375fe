#include "core/io/project/ProjectFile.h"

#include "core/base/Files.h"
#include "core/base/JsonFile.h"
#include "core/base/JsonKeys.h"
#include "core/base/NameGeneration.h"
#include "core/document/References.h"
#include "core/io/project/DocumentFields.h"
#include "core/io/project/Migration.h"
#include "core/io/project/RoomFields.h"
#include "core/io/sheet/SpriteImport.h"
#include "core/scene/LightInstance.h"

namespace cel {
namespace {

constexpr QLatin1StringView projectFormat("celsmith.project");

void transferProject(FieldTable& table, Document& document, EditorSession& session, Warnings& warnings) {
    QString format = projectFormat;
    int version = getProjectVersion();
    table.required("format", format, codecs::text());
    table.required("version", version, codecs::integer(1, version));
    transferDocument(table, document, session, warnings);
}

Document readProject(const QString& path, EditorSession& session, Warnings& warnings) {
    Warnings fileWarnings;
    Document document =
        withErrorFile(path, [&] { return projectFromJson(loadJson(path), path, session, fileWarnings); });
    appendWarnings(warnings, fileWarnings, path);
    return document;
}

} // namespace

Document projectFromJson(Json json, const QString& path, EditorSession& session, Warnings& warnings) {
    checkFormat(json, projectFormat, getProjectVersion());
    migrateProject(json, asInteger(json["version"], 1, INT_MAX));
    FieldTable::warnAboutUnknownKeys(json, warnings, [&](FieldTable& table) {
        Document unusedDocument;
        EditorSession unusedSession;
        transferProject(table, unusedDocument, unusedSession, warnings);
    });
    AssetReader assets(path);
    assets.preload(json);
    Document document;
    const auto rows = [&](FieldTable& table) { transferProject(table, document, session, warnings); };
    reportMisspellings(warnings, [&] { FieldTable::read(json, &assets, rows); });
    if (path == sampleProjectPath) {
        document.sprites.push_back(loadSampleSprite());
        document.rooms.push_back(loadSampleRoom());
    }
    resolveReferences(document);
    return document;
}

bool isProjectFile(const QString& path) {
    return path.endsWith(projectSuffix, Qt::CaseInsensitive);
}

Document openWithoutModels(const QString& path, Warnings& warnings) {
    EditorSession session;
    return readProject(path, session, warnings);
}

void loadModels(OpenedDocument& opened, const CancellationCheck& isCancelled) {
    QHash<QString, std::shared_ptr<const Model>> models;
    for (SceneObject& object : opened.document.scene.objects) {
        if (object.light)
            continue;
        if (!models.contains(object.file)) {
            const auto model = tryInvoke([&] { return loadModel(object.file, isCancelled); });
            models.insert(object.file, model.value_or(nullptr));
            if (model)
                appendWarnings(opened.warnings, (*model)->warnings, object.file);
            else
                opened.missingModelErrors.push_back(model.error());
        }
        object.model = models.value(object.file);
        if (object.model && !object.clip.isEmpty() && !object.getCurrentClip())
            opened.warnings.push_back(
                {u"there is no clip named \"%1\", so the object stays in its rest pose"_s.arg(object.clip),
                 suggestName(object.clip, object.model->listClipNames()), object.file});
    }
    if (const std::optional<Diagnostic> warning = checkLightCount(opened.document.scene))
        opened.warnings.push_back(*warning);
}

OpenedDocument openDocument(const QString& path, const CancellationCheck& isCancelled) {
    OpenedDocument opened;
    if (isProjectFile(path)) {
        opened.document = readProject(path, opened.session, opened.warnings);
        loadModels(opened, isCancelled);
    } else {
        const QFileInfo file(path);
        const std::shared_ptr<const Model> model = loadModel(path, isCancelled);
        opened.document.scene.objects.push_back(
            {.name = file.baseName(), .file = file.absoluteFilePath(), .model = model});
        appendWarnings(opened.warnings, model->warnings, path);
        if (const std::optional<Diagnostic> warning = checkLightCount(opened.document.scene))
            appendWarnings(opened.warnings, {*warning}, path);
    }
    return opened;
}

Json projectToJson(Document document, EditorSession session, AssetWriter& assets) {
    Warnings warnings;
    return FieldTable::write(&assets, [&](FieldTable& table) { transferProject(table, document, session, warnings); });
}

void saveProject(const Document& document, const QString& path, const EditorSession& session) {
    AssetWriter assets(path);
    const Json json = projectToJson(document, session, assets);
    std::vector<OutputFile> files = assets.encodeNewFiles();
    files.push_back({path, formatJson(json)});
    writeFiles(files);
}

} // namespace cel
