#include "ui/skin/SpriteFileController.h"

#include "core/base/Limits.h"
#include "core/io/sheet/SheetJson.h"
#include "core/sprite/SkinExtraction.h"
#include "ui/common/ItemListModel.h"

#include <QCollator>

namespace cel {
namespace {

/// Returns the base name of `file`, without a trailing frame or skin number.
QString deriveSpriteName(const QFileInfo& file) {
    static const QRegularExpression trailingNumber(uR"((?<=[^\d_ -])[_ -]\d+$)"_s);
    return file.completeBaseName().remove(trailingNumber);
}

} // namespace

bool SpriteFileController::isImageFile(const QUrl& file) {
    const QString suffix = QFileInfo(file.toLocalFile()).suffix().toLower();
    if (suffix == u"json")
        return tryInvoke([&] { return loadSheetJson(file.toLocalFile()).contains("frames"); }).value_or(false);
    if (suffix == u"ase") // Adobe swatch files use this suffix too.
        return tryInvoke([&] { return !readFile(file.toLocalFile(), limits::imageBytes).startsWith("ASEF"); })
            .value_or(true);
    return suffix == u"png" || suffix == u"aseprite" || suffix == u"gif";
}

QStringList SpriteFileController::listPaths(const QList<QUrl>& files) {
    auto paths = files | std::views::transform(&QUrl::toLocalFile) | std::ranges::to<QStringList>();
    for (const QString& path : QStringList(paths))
        if (getSheetJsonPath(path) != path)
            paths.removeAll(getSheetJsonPath(path));
    return paths;
}

void SpriteFileController::importFiles(const QList<QUrl>& files, Role role) {
    QStringList paths = listPaths(files);
    QCollator collator{QLocale(QLocale::English)}; // Sorts frame 10 after frame 9.
    collator.setNumericMode(true);
    std::ranges::sort(paths, collator);
    if (!paths.isEmpty())
        loadFiles(paths, role, {});
}

void SpriteFileController::importWithCellSize(QSize cell) {
    loadFiles({m_pendingPath}, m_pendingRole, cell.expandedTo({1, 1}));
}

void SpriteFileController::loadFiles(const QStringList& paths, Role role, QSize cell) {
    const auto readInputs = [paths, cell](const CancellationCheck& cancelled) {
        std::vector<SpriteInput> inputs;
        for (const QString& path : paths)
            if (!cancelled())
                inputs.push_back(SpriteInput::load(path, cell));
        return inputs;
    };
    const QString name = m_editor.empty() ? QString() : m_editor.sprite().name;
    const auto onRead = [=, this](const std::vector<SpriteInput>& inputs) {
        reselectItem(m_editor, &SpriteEditor::SelectionIndices::sprite, m_store.document().sprites, name);
        const std::vector<FrameSequence::Frame>& frames = inputs[0].frameSequence.frames;
        const QSize size = frames[0].image.size();
        const QSize frameSize = m_editor.frameSize();
        const bool hasFrames = m_editor.frameCount() > 1 || !m_editor.animation().frames[0].raster.pixels.isBlank();
        if (role < Role::Frames || cell.isValid() || inputs.size() > 1 || frames.size() > 1 ||
            (hasFrames && size == frameSize))
            return linkInputs(inputs, role);
        m_pendingPath = paths[0];
        m_pendingRole = role;
        const int side = std::min(size.width(), size.height());
        const auto divides = [&](QSize candidate) {
            return size.width() % candidate.width() == 0 && size.height() % candidate.height() == 0;
        };
        const QSize squareCell = divides({side, side}) ? QSize(side, side) : size;
        emit cellSizeRequested(frames[0].image, size, hasFrames && divides(frameSize) ? frameSize : squareCell);
    };
    m_jobQueue.enqueue(tr("Importing %1").arg(QFileInfo(paths[0]).fileName()), readInputs, onRead);
}

void SpriteFileController::linkInputs(const std::vector<SpriteInput>& inputs, Role role) {
    const QFileInfo firstFile(inputs[0].source.file);
    m_store.edit(tr("Import %1").arg(firstFile.fileName()), [&](Document& document) {
        Sprite& sprite = m_editor.empty()
                             ? document.sprites.emplace_back(Sprite::makeBlank(deriveSpriteName(firstFile)))
                             : *m_editor.findSprite(document);
        importIntoSprite(sprite, SpriteRole(role == Role::ColoredFrames ? Role::Frames : role), inputs,
                         m_editor.selection().animation);
        if (role == Role::ColoredFrames)
            extractSkinFromFrames(sprite);
    });
    using Indices = SpriteEditor::SelectionIndices;
    const auto imageIndex = role == Role::Skin ? &Indices::skin : &Indices::layer;
    if (role != Role::Map && role != Role::Guide)
        m_editor.select(role <= Role::Layer ? imageIndex : &Indices::animation, INT_MAX);
    Warnings warnings;
    for (const SpriteInput& input : inputs) {
        m_notifications.dismissByPath(input.source.file);
        appendWarnings(warnings, input.frameSequence.warnings, input.source.file);
    }
    m_notifications.showWarnings(warnings);
    if (role == Role::ColoredFrames)
        m_notifications.showStatusMessage(
            tr("Made a skin and a map. Duplicate the skin, and repaint the copy, for another outfit."));
    else if (inputs.size() > 1)
        m_notifications.showStatusMessage(
            tr("Linked %1 files. They reload when they are saved, and what you paint stays on top.")
                .arg(inputs.size()));
    else
        m_notifications.showStatusMessage(
            tr("Linked %1. It reloads when it is saved, and what you paint stays on top.").arg(firstFile.fileName()));
}

void SpriteFileController::exportTo(const QUrl& url) {
    const QString directory = url.toLocalFile();
    const SpriteExportOptions options{m_withLayers, m_colored, m_sources};
    const auto makeOutput = [=, sprite = m_editor.sprite()](const CancellationCheck&) {
        return makeSpriteOutput(sprite, directory, options);
    };
    const auto onFinished = [=, this, name = m_editor.sprite().name](const OutputSet& output) {
        m_store.edit(tr("Export the sprite"), [&](Document& document) {
            for (Sprite& sprite : document.sprites)
                if (sprite.name == name)
                    std::tie(sprite.exportDirectory, sprite.exportOptions) = std::tie(directory, options);
        });
        m_exportWriter.enqueueExport(std::vector{output});
    };
    m_jobQueue.enqueue(tr("Exporting %1").arg(m_editor.sprite().name), makeOutput, onFinished, JobQueue::Type::Bake);
}

} // namespace cel
