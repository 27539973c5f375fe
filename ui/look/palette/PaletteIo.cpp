#include "ui/look/palette/PaletteIo.h"

#include "core/base/Files.h"
#include "core/image/PaletteExtraction.h"
#include "core/io/image/ImageFile.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/palette/PaletteLibrary.h"
#include "core/look/LookEdits.h"
#include "ui/common/ValueConversion.h"
#include "ui/services/SavePath.h"

namespace cel {

PaletteIo::PaletteIo(Services& services, const InspectorScope& scope, ViewportModel& viewportModel,
                     ReadbackQueue& readbackQueue)
    : m_services(services), m_scope(scope), m_viewportModel(viewportModel), m_readbackQueue(readbackQueue) {
    connect(&scope, &InspectorScope::changed, this, &PaletteIo::changed);
}

QList<PaletteLibraryEntry> PaletteIo::library() {
    QList<PaletteLibraryEntry> entries;
    for (const LibraryPalette& palette : getPaletteLibrary())
        entries.append({palette.name, palette.author, toQColors(palette.colors)});
    return entries;
}

QString PaletteIo::attribution() const {
    if (const PaletteParams& palette = m_scope.look().palette; palette.fromScene && !palette.ramps.empty())
        return tr("From the scene's colours");
    const auto match = std::ranges::find(getPaletteLibrary(), m_scope.look().palette.colors, &LibraryPalette::colors);
    return match == getPaletteLibrary().end() ? QString() : tr("%1, by %2").arg(match->name, match->author);
}

QString PaletteIo::saveFilter() {
    return tr("Palettes (*.%1)").arg(listWritablePaletteExtensions().join(u" *."_s));
}

void PaletteIo::replacePalette(const QString& label, const Palette& colors, const QString& path) {
    m_scope.editLook(label, [&](Look& look) {
        activatePalette(look, colors);
        look.paletteLink = {path, colors};
    });
}

void PaletteIo::loadFile(const QString& path) {
    const QFileInfo file(path);
    const auto readPalette = [path](const CancellationCheck&) {
        std::pair<Palette, Warnings> loaded;
        loaded.first = loadPalette(path, &loaded.second);
        return loaded;
    };
    const auto applyPalette = [this, file](const std::pair<Palette, Warnings>& loaded) {
        const auto& [colors, warnings] = loaded;
        replacePalette(tr("Load palette"), colors, file.absoluteFilePath());
        m_services.notifications.showWarnings(warnings);
        m_services.notifications.showStatusMessage(
            tr("Loaded %1 colours from %2").arg(colors.size()).arg(file.fileName()));
    };
    m_services.jobQueue.enqueue(tr("Reading %1").arg(file.fileName()), readPalette, applyPalette);
}

void PaletteIo::unlinkFile() {
    m_services.store.edit(tr("Unlink palette"), [](Document& document) { document.look().paletteLink = {}; });
}

void PaletteIo::saveFile(const QUrl& file) {
    m_services.notifications.runReportingErrors([&] {
        const QString path =
            QFileInfo(file.fileName()).suffix().isEmpty() ? resolveSavePath(file, u".gpl"_s) : file.toLocalFile();
        writeFiles({{path, encodePalette(m_scope.look().palette.colors, path)}});
        m_services.notifications.showStatusMessage(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

void PaletteIo::previewLibraryPalette(int index) {
    m_viewportModel.editOverrides([index](PreviewOverrides& overrides) {
        overrides.palette = index < 0 ? std::nullopt : std::optional(getPaletteLibrary().at(index).colors);
    });
}

void PaletteIo::applyLibraryPalette(int index) {
    replacePalette(getPaletteLibrary().at(index).name, getPaletteLibrary().at(index).colors);
    previewLibraryPalette(-1);
}

void PaletteIo::startExtraction(const std::function<QImage()>& getImage, int colorCount,
                                const Palette& retainedColors) {
    const auto extractColors = [getImage, colorCount, retainedColors](const CancellationCheck&) {
        Palette colors = retainedColors;
        for (const Rgb color : extractPalette(getImage(), colorCount - int(retainedColors.size())))
            if (!std::ranges::contains(retainedColors, color))
                colors.push_back(color);
        return colors;
    };
    m_services.jobQueue.enqueue(tr("Extracting colours"), extractColors, [this](const Palette& colors) {
        replacePalette(tr("Extract palette"), colors);
        m_services.notifications.showStatusMessage(tr("Extracted %1 colours").arg(colors.size()));
    });
}

void PaletteIo::extractFromImage(const QUrl& file, int colorCount) {
    startExtraction([path = file.toLocalFile()] { return loadSrgbImage(path); }, colorCount);
}

void PaletteIo::extractFromScene(int colorCount) {
    const auto extractFromReadback = [this, colorCount](const FrameReadback& readback) {
        const Look& look = readback.request.look;
        const OutlineParams& outline = look.outline;
        const bool hasOutlines = outline.depth || outline.object || outline.crease || outline.color || outline.geometry;
        const Rgb darkest =
            std::ranges::min(look.palette.colors, {}, [](Rgb color) { return oklab::fromRgb(color).x; });
        startExtraction([image = readback.layers.at(ReadbackLayer::Unquantized)] { return image; }, colorCount,
                        hasOutlines && colorCount > 2 ? Palette{darkest} : Palette());
    };
    m_readbackQueue.requestReadback({ReadbackLayer::Unquantized}, extractFromReadback);
}

} // namespace cel
