#include "ui/room/RoomFileController.h"

#include "core/image/PixelRows.h"
#include "core/io/room/RoomFile.h"
#include "core/io/room/RoomImport.h"
#include "core/io/sheet/FrameSequenceFile.h"
#include "core/room/RoomEdits.h"
#include "ui/common/ItemListModel.h"
#include "ui/services/Workspaces.h"
#include "ui/skin/SpriteFileController.h"

#include <QRegularExpression>

namespace cel {
namespace {

using Role = RoomFileController::Role;

Role detectRole(const QString& path, QSize roomSize) {
    const FrameSequence frameSequence = loadFrameSequence(path);
    const QImage& image = frameSequence.frames[0].image;
    bool opaque = true;
    for (int y = 0; y < image.height(); ++y)
        opaque = opaque && std::ranges::all_of(getRow(image, y), [](glm::u8vec4 pixel) { return pixel.a > 0; });
    if (opaque)
        return image.allGray() ? Role::Depths : Role::NewRoom;
    return image.height() == roomSize.height() && image.width() % roomSize.width() == 0 ? Role::CutOut : Role::Actor;
}

/// Returns the smallest cell size along one axis that divides `image` evenly, with almost no opaque pixels on the grid
/// lines and some in every cell. Returns the full length if no size qualifies.
int estimateCellSize(const QImage& image, bool horizontal) {
    std::vector<int> opaqueCounts(horizontal ? image.width() : image.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            opaqueCounts[horizontal ? x : y] += int(getRow(image, y)[x].a >= 128);
    const int length = int(opaqueCounts.size());
    const int maxCount = std::ranges::max(opaqueCounts);
    for (int cell = 8; cell < length; ++cell) {
        bool fits = length % cell == 0;
        for (int line = 0; fits && line < length; line += cell)
            fits = (line == 0 || std::min(opaqueCounts[line - 1], opaqueCounts[line]) * 4 < maxCount) &&
                   std::ranges::max(std::span(&opaqueCounts[line], cell)) * 4 >= maxCount;
        if (fits)
            return cell;
    }
    return length;
}

/// Returns the file's base name, or its directory's name if the base name is generic: "hall/background.png" gives
/// "hall".
QString deriveRoomName(const QString& path) {
    static const QRegularExpression genericName(uR"(^(background|back|bg)\d*$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    const QString baseName = file.completeBaseName();
    return baseName.contains(genericName) && !file.dir().isRoot() ? file.dir().dirName() : baseName;
}

} // namespace

bool RoomFileController::canImport(const QUrl& file) {
    static const QRegularExpression photoSuffix(uR"(\.(jpe?g|webp|bmp)$)"_s, QRegularExpression::CaseInsensitiveOption);
    return SpriteFileController::isImageFile(file) || file.toLocalFile().contains(photoSuffix) ||
           isRoomFile(file.toLocalFile());
}

void RoomFileController::importFiles(const QList<QUrl>& files, Role role) {
    QStringList paths = SpriteFileController::listPaths(files);
    // A room file references its own images, so other files are ignored. A background must load before its layers.
    static const QRegularExpression backgroundName(u"(back|bg)[^/]*$"_s, QRegularExpression::CaseInsensitiveOption);
    if (const auto room = std::ranges::find_if(paths, isRoomFile); room != paths.end())
        paths = QStringList(*room);
    std::ranges::stable_partition(paths, [](const QString& path) { return path.contains(backgroundName); });
    loadFiles(paths, role);
}

void RoomFileController::importWithCellSize(QSize cell) {
    loadFiles(std::exchange(m_pendingPaths, {}), m_pendingRole, cell.expandedTo({1, 1}));
}

void RoomFileController::loadFiles(const QStringList& paths, Role role, QSize cell) {
    if (paths.isEmpty())
        return;
    const auto task = [=, this, effectiveRole = m_editor.empty() ? Role::NewRoom : role, room = m_editor.room()](
                          const CancellationCheck&) { return readImport(paths[0], effectiveRole, cell, room); };
    const auto onRead = [=, this, name = m_editor.room().name](const CompletionCallback& applyImport) {
        m_editor.notifications().dismissByPath(paths[0]);
        // The user may have switched workspace.
        emit m_editor.store().workspaceRequested(workspaces::rooms);
        reselectItem(m_editor, &RoomEditor::SelectionIndices::room, m_editor.store().document().rooms, name);
        m_pendingPaths.clear();
        applyImport();
        if (m_pendingPaths.isEmpty())
            return loadFiles(paths.mid(1), role);
        m_pendingPaths = paths;
        m_pendingRole = role;
    };
    m_jobQueue.enqueue(tr("Importing %1").arg(QFileInfo(paths[0]).fileName()), task, onRead);
}

RoomFileController::CompletionCallback RoomFileController::readImport(const QString& path, Role role, QSize cell,
                                                                      const Room& room) {
    const QString label = tr("Import %1").arg(QFileInfo(path).fileName());
    if (role != Role::Depths && role != Role::Background && isRoomFile(path)) {
        Warnings warnings;
        const Room loaded = loadRoom(path, warnings);
        return [=, this] {
            m_editor.add(loaded, label);
            m_editor.notifications().showWarnings(warnings);
        };
    }
    role = cell.isValid() ? Role::Actor : role == Role::Any ? detectRole(path, room.size()) : role;
    if (role == Role::NewRoom || role == Role::Background)
        return [=, this, background = loadBackground(path)] {
            if (role == Role::NewRoom)
                m_editor.add(Room::fromBackground(background, deriveRoomName(path)), label);
            else
                m_editor.edit(label, [&](Room& edited) { replaceBackground(edited, background); });
        };
    if (role == Role::Actor) {
        const SpriteInput input = SpriteInput::load(path, cell, ImageContent::Color);
        const QImage image = input.frameSequence.frames[0].image;
        if (input.frameSequence.frames.size() == 1 && cell.isEmpty())
            if (const QSize suggestedCell(estimateCellSize(image, true), estimateCellSize(image, false));
                suggestedCell != image.size())
                return [=, this] {
                    m_pendingPaths << path;
                    emit cellSizeRequested(image, image.size(), suggestedCell);
                };
        return [this, actor = createActor(input), warnings = input.frameSequence.warnings] {
            m_editor.add(actor);
            m_editor.notifications().showWarnings(warnings);
        };
    }
    return [=, this,
            regionAndBits = role == Role::Depths ? loadDepthRegion(path, room) : std::pair(loadCutOut(path, room), 8)] {
        const bool added = m_editor.edit(label, [&](Room& edited) {
            checkRoomSize(regionAndBits.first.raster.pixels.size(), edited.size(), u"layer"_s);
            edited.depthBits = std::max(edited.depthBits, regionAndBits.second);
            addRegion(edited, regionAndBits.first);
        });
        if (added)
            m_editor.select(&RoomEditor::SelectionIndices::region, INT_MAX);
    };
}

void RoomFileController::updatePreview() {
    m_fileNames = m_conversionWarnings = {};
    m_blockingError.clear();
    emit previewChanged();
    const auto task = [room = m_editor.room(), target = getTargetName()](const CancellationCheck&) {
        Warnings conversionWarnings;
        auto files = tryInvoke([&] { return encodeRoomFiles(room, target, QDir(u":/none"_s), conversionWarnings); });
        if (requireExporter(target).rooms.needsWalkableArea && RoomMaps(room).walkable().isBlank())
            conversionWarnings.push_back({tr("no walkable area is drawn, so characters can walk anywhere"),
                                          tr("Select Walkable area, and draw it")});
        return std::pair(std::move(files), conversionWarnings);
    };
    m_jobQueue.enqueue(
        tr("Converting %1").arg(m_editor.room().name), task, [this, target = m_target](const auto& result) {
            if (target != m_target)
                return;
            m_fileNames = m_conversionWarnings = {};
            for (const OutputFile& file : result.first.value_or(std::vector<OutputFile>()))
                m_fileNames << QDir(u":/none"_s).relativeFilePath(file.path);
            // Lists the actors' many frames, whose paths are longest, last.
            std::ranges::stable_sort(m_fileNames, {}, &QString::size);
            std::ranges::transform(result.second, std::back_inserter(m_conversionWarnings), formatWithoutFileName);
            m_blockingError = result.first ? QString() : formatWithoutFileName(result.first.error());
            emit previewChanged();
        });
}

void RoomFileController::exportTo(const QUrl& directory) {
    const QString target = getTargetName();
    const auto makeOutput = [=, room = m_editor.room()](const CancellationCheck&) {
        Warnings conversionWarnings;
        return makeRoomOutput({&room, 1}, target, directory.toLocalFile(), conversionWarnings);
    };
    const auto onFinished = [=, this, name = m_editor.room().name](const OutputSet& output) {
        m_editor.store().edit(tr("Export the room"), [&](Document& document) {
            for (Room& room : document.rooms)
                if (room.name == name)
                    std::tie(room.exportDirectory, room.exportTarget) = std::pair(directory.toLocalFile(), target);
        });
        m_exportWriter.enqueueExport(std::vector{output});
    };
    m_jobQueue.enqueue(tr("Exporting %1").arg(m_editor.room().name), makeOutput, onFinished, JobQueue::Type::Bake);
}

} // namespace cel
