#pragma once

#include "ui/look/inspector/ParamModel.h"
#include "ui/look/viewport/ReadbackQueue.h"
#include "ui/services/Services.h"

namespace cel {

/// One palette of the built-in library.
struct PaletteLibraryEntry {
    Q_GADGET
    QML_VALUE_TYPE(paletteLibraryEntry)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QList<QColor> colors MEMBER colors CONSTANT)

public:
    QString name;
    QString author;
    QList<QColor> colors;
};

/// Loads and saves palette files, applies library palettes, and extracts palettes from an image or the scene.
class PaletteIo : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    Q_PROPERTY(QList<cel::PaletteLibraryEntry> library READ library CONSTANT)
    /// The path of the linked palette file, or empty.
    Q_PROPERTY(QString linkedFile READ linkedFile NOTIFY changed)
    Q_PROPERTY(bool linkIsBroken READ linkIsBroken NOTIFY changed)
    /// The palette's name and author if it equals a library palette, otherwise empty.
    Q_PROPERTY(QString attribution READ attribution NOTIFY changed)
    /// The name filter of the save dialog.
    Q_PROPERTY(QString saveFilter READ saveFilter CONSTANT)

public:
    PaletteIo(Services& services, const InspectorScope& scope, ViewportModel& viewportModel,
              ReadbackQueue& readbackQueue);

    [[nodiscard]] static QList<PaletteLibraryEntry> library();
    [[nodiscard]] QString linkedFile() const { return m_scope.look().getLinkedPalettePath(); }
    [[nodiscard]] bool linkIsBroken() const { return !linkedFile().isEmpty() && !QFileInfo::exists(linkedFile()); }
    [[nodiscard]] QString attribution() const;
    [[nodiscard]] static QString saveFilter();

    /// Loads the palette at `path` in a job, and links the look's palette to that file.
    void loadFile(const QString& path);
    Q_INVOKABLE void unlinkFile();
    Q_INVOKABLE void saveFile(const QUrl& file);
    /// Previews the library palette at `index` in the viewport. An `index` of -1 ends the preview.
    Q_INVOKABLE void previewLibraryPalette(int index);
    /// Replaces the look's palette with the library palette at `index`.
    Q_INVOKABLE void applyLibraryPalette(int index);
    /// Replaces the look's palette with at most `colorCount` colours that represent the image `file`.
    Q_INVOKABLE void extractFromImage(const QUrl& file, int colorCount);
    /// Extracts at most `colorCount` colours from the viewport's image before quantization. If outlines are enabled,
    /// the darkest existing colour is retained for their ink.
    Q_INVOKABLE void extractFromScene(int colorCount);

signals:
    void changed();

private:
    void replacePalette(const QString& label, const Palette& colors, const QString& path = {});
    void startExtraction(const std::function<QImage()>& getImage, int colorCount, const Palette& retainedColors = {});

    Services& m_services;
    const InspectorScope& m_scope;
    ViewportModel& m_viewportModel;
    ReadbackQueue& m_readbackQueue;
};

} // namespace cel
