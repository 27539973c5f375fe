#pragma once

#include "core/document/Document.h"
#include "core/io/model/ModelLoader.h"
#include "core/scene/Camera.h"

namespace cel {

class AssetWriter;

inline constexpr QLatin1StringView projectSuffix(".celsmith");
inline constexpr QLatin1StringView sampleProjectPath(":/samples/hall/hall.celsmith");
inline constexpr int maxFrameRate = 120;
inline constexpr int maxResolution = 4096;

/// The studio's view state when a project was saved. It is not part of the document, of undo or of exports.
struct EditorSession {
    CameraOverride cameraOverride;
    std::optional<int> pausedFrame; ///< The clip frame at which playback is paused, if it is.
    int workspace = 0;
};

/// A loaded document, with the diagnostics from loading its files.
struct OpenedDocument {
    Document document;
    Warnings warnings;
    /// The error for each object whose model failed to load. Such an object keeps its index and its settings.
    Warnings missingModelErrors;
    EditorSession session;
};

/// Returns whether `path` has the project file extension.
bool isProjectFile(const QString& path);

/// Loads a project with its models, or a single model into a new document with a ground plane.
OpenedDocument openDocument(const QString& path, const CancellationCheck& isCancelled = {});
/// Loads a project without its models.
Document openWithoutModels(const QString& path, Warnings& warnings);

/// Saves `document` atomically. Models are linked by relative path. Rasters and built-in models are written to
/// `NAME.assets/` before the project file.
void saveProject(const Document& document, const QString& path, const EditorSession& session = {});

/// Parses `json`, the content of the project file at `path`, without loading models. Links are relative to `path`.
Document projectFromJson(Json json, const QString& path, EditorSession& session, Warnings& warnings);
/// Loads the model of each scene object. Failures are added to `opened.missingModelErrors`.
void loadModels(OpenedDocument& opened, const CancellationCheck& isCancelled = {});
/// Serializes `document` and `session`, and registers their rasters and linked files with `assets`.
Json projectToJson(Document document, EditorSession session, AssetWriter& assets);

} // namespace cel
