#pragma once

namespace cel {

class ClipPlayback;
class DisplayZoom;
class DocumentStore;
class EdgeThresholdModel;
class InspectorScope;
class NotificationModel;
class PaintController;
class PaletteEditor;
class ReadbackQueue;
class SceneTree;
class ViewportModel;

/// The models that the viewport tools are constructed from.
struct ViewportToolDependencies {
    DocumentStore& store;
    NotificationModel& notifications;
    SceneTree& sceneTree;
    ClipPlayback& playback;
    ViewportModel& viewportModel;
    ReadbackQueue& readbackQueue;
    DisplayZoom& displayZoom;
    InspectorScope& scope;
    PaletteEditor& paletteEditor;
    EdgeThresholdModel& edgeThresholds;
    PaintController& paintController;
};

} // namespace cel
