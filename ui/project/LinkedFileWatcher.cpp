#include "ui/project/LinkedFileWatcher.h"

#include "core/document/SceneEdits.h"
#include "core/io/model/ModelLoader.h"
#include "core/io/palette/PaletteFile.h"
#include "core/io/room/RoomImport.h"
#include "core/io/sheet/SpriteReloader.h"
#include "core/look/LookEdits.h"

namespace cel {
namespace {

template <class Items>
std::vector<ImageSource> listLinkedImages(const Items& items) {
    std::vector<ImageSource> sources;
    for (const auto& item : items)
        sources.append_range(item.getLinkedFiles());
    return sources;
}

QString makeStampKey(const QString& consumer, const ImageSource& source) {
    return u"%1 %2x%3 "_s.arg(consumer).arg(source.cellSize.width()).arg(source.cellSize.height()) + source.file;
}

} // namespace

LinkedFileWatcher::LinkedFileWatcher(Services& services, ViewportModel& viewportModel)
    : m_store(services.store), m_viewportModel(viewportModel), m_jobQueue(services.jobQueue),
      m_notifications(services.notifications) {
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::milliseconds(300));
    m_debounceTimer.callOnTimeout(this, &LinkedFileWatcher::checkFiles);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&m_store, &DocumentStore::documentReplaced, this, [this] { m_lastStamps.clear(); });
    connect(&m_store, &DocumentStore::changed, this, &LinkedFileWatcher::syncWithDocument);
}

QStringList LinkedFileWatcher::listLookImagePaths() const {
    QStringList paths;
    Look look = m_store.look();
    mapImagePaths(look, [&](const QString& path) { return paths.emplace_back(path); });
    return paths;
}

void LinkedFileWatcher::syncWithDocument() {
    const Document& document = m_store.document();
    const QStringList images = listLookImagePaths();
    QSet<QString> paths(images.begin(), images.end());
    for (const SceneObject& object : document.scene.objects) {
        paths << object.file;
        for (const FileStamp& source : object.model ? std::span(object.model->sources) : std::span<const FileStamp>())
            paths << source.path;
    }
    for (const Look& look : document.looks)
        paths << look.getLinkedPalettePath();
    for (const auto& sources : {listLinkedImages(document.sprites), listLinkedImages(document.rooms)})
        for (const ImageSource& source : sources)
            for (const QString& path : m_companionPaths.value(source.file, {source.file}))
                paths << path;
    paths.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(u':'); });
    if (std::exchange(m_paths, paths) != paths)
        m_debounceTimer.start();
    const auto sizes = document.rooms | std::views::transform(&Room::size) | std::ranges::to<QList<QSize>>();
    if (std::exchange(m_roomSizes, sizes) == sizes)
        return;
    for (const QString& key : std::exchange(m_rejectedRoomKeys, {}))
        m_lastStamps.remove(key);
    m_debounceTimer.start();
}

void LinkedFileWatcher::checkFiles() {
    // QFileSystemWatcher drops a replaced file and cannot watch a missing one, so the nearest existing parent directory
    // is watched too.
    QSet<QString> watched;
    for (const QString& path : std::as_const(m_paths)) {
        QFileInfo ancestor(path);
        if (ancestor.exists())
            watched << path;
        for (ancestor.setFile(ancestor.path()); !ancestor.exists() && ancestor.path() != ancestor.filePath();)
            ancestor.setFile(ancestor.path());
        if (ancestor.isReadable())
            watched << ancestor.filePath();
    }
    if (const QStringList before = m_watcher.files() + m_watcher.directories(); !before.isEmpty())
        m_watcher.removePaths(before);
    if (!watched.isEmpty())
        m_watcher.addPaths(watched.values());

    for (const SceneObject& object : m_store.document().scene.objects)
        if (m_paths.contains(object.file))
            checkModel(object);
    for (const Look& look : m_store.document().looks)
        if (m_paths.contains(look.getLinkedPalettePath()))
            checkPalette(look.getLinkedPalettePath());
    for (const ImageSource& source : listLinkedImages(m_store.document().sprites))
        checkSpriteImage(source);
    for (const ImageSource& source : listLinkedImages(m_store.document().rooms))
        checkRoomImage(source);
    for (const QString& path : listLookImagePaths())
        if (updateStamps(path, {FileStamp::fromFile(path)}))
            emit m_viewportModel.changed(); // The renderer reloads the image itself.
}

bool LinkedFileWatcher::updateStamps(const QString& name, const Stamps& stamps) {
    return std::exchange(m_lastStamps[name], stamps) != stamps && stamps.front().size >= 0;
}

void LinkedFileWatcher::enqueueReload(const QString& path, const auto& load, const auto& apply) {
    const QString name = QFileInfo(path).fileName();
    const auto onFinished = [this, apply, name](const auto& loaded) {
        if (apply(loaded))
            m_notifications.showStatusMessage(tr("Reloaded %1").arg(name));
    };
    m_jobQueue.enqueue(tr("Reloading %1").arg(name), load, onFinished, JobQueue::Type::Reload);
}

void LinkedFileWatcher::checkModel(const SceneObject& object) {
    const Stamps loadedStamps = object.model ? object.model->sources : Stamps(1, FileStamp{object.file});
    Stamps currentStamps;
    for (const FileStamp& source : loadedStamps)
        currentStamps.push_back(FileStamp::fromFile(source.path));
    if (currentStamps == loadedStamps || !updateStamps(object.file, currentStamps))
        return;
    const QString path = object.file;
    const auto load = [path](const CancellationCheck& cancelled) { return loadModel(path, cancelled); };
    enqueueReload(path, load, [this, path](const std::shared_ptr<const Model>& model) {
        m_store.applyToAllStates([&](Document& document) { relinkModel(document.scene, path, path, model); });
        Warnings warnings;
        appendWarnings(warnings, model->warnings, path);
        m_notifications.dismissByPath(path);
        m_notifications.showWarnings(warnings);
        return true;
    });
}

void LinkedFileWatcher::checkPalette(const QString& path) {
    if (!updateStamps(path, {FileStamp::fromFile(path)}))
        return;
    const auto load = [path](const CancellationCheck&) { return loadPalette(path); };
    enqueueReload(path, load, [this, path](const Palette& colors) {
        const Palette before = m_store.look().palette.colors;
        m_store.applyToAllStates([&](Document& document) {
            for (Look& look : document.looks) {
                if (look.getLinkedPalettePath() == path) {
                    applyEditedPalette(look, colors);
                    look.paletteLink.colors = colors;
                }
            }
        });
        if (before == m_store.look().palette.colors)
            return false;
        m_notifications.dismissByPath(path);
        return true;
    });
}

bool LinkedFileWatcher::hasImageChanged(const QString& consumer, const ImageSource& source) {
    Stamps currentStamps;
    for (const QString& path : m_companionPaths.value(source.file, {source.file}))
        currentStamps.push_back(FileStamp::fromFile(path));
    const Stamps before = m_lastStamps.value(makeStampKey(consumer, source));
    if (currentStamps.front().size < 0 && !before.empty() && before.front().size >= 0)
        m_notifications.showWarnings({{tr("the linked file is missing, so its last pixels are kept"),
                                       tr("Restore the file to resume reloading"), source.file}});
    return updateStamps(makeStampKey(consumer, source), currentStamps);
}

void LinkedFileWatcher::storeStamps(const QString& consumer, const ImageSource& source, const Stamps& stamps) {
    m_lastStamps[makeStampKey(consumer, source)] = stamps;
    QStringList& paths = m_companionPaths[source.file] = {};
    std::ranges::transform(stamps, std::back_inserter(paths), &FileStamp::path);
    syncWithDocument();
}

void LinkedFileWatcher::checkRoomImage(const ImageSource& source) {
    if (!hasImageChanged(u"room"_s, source))
        return;
    m_rejectedRoomKeys << makeStampKey(u"room"_s, source);
    const auto load = [source, rooms = m_store.document().rooms](const auto&) { return RoomReloader(source, rooms); };
    enqueueReload(source.file, load, [this, source](const RoomReloader& reloader) {
        m_rejectedRoomKeys.remove(makeStampKey(u"room"_s, source));
        storeStamps(u"room"_s, source, reloader.stamps);
        m_notifications.dismissByPath(source.file);
        const auto apply = [&](Document& document) {
            for (Room& room : document.rooms)
                reloader.applyTo(room);
        };
        Document next = m_store.document();
        apply(next);
        if (next == m_store.document())
            return false;
        m_store.applyToAllStates(apply);
        return true;
    });
}

void LinkedFileWatcher::checkSpriteImage(const ImageSource& source) {
    if (!hasImageChanged(u"sprite"_s, source))
        return;
    const auto load = [source](const CancellationCheck&) { return SpriteInput::load(source.file, source.cellSize); };
    enqueueReload(source.file, load, [this](const SpriteInput& input) {
        if (m_companionPaths.contains(input.source.file)) // The first load keeps the warnings from the import.
            m_notifications.dismissByPath(input.source.file);
        storeStamps(u"sprite"_s, input.source, input.frameSequence.sources);
        SpriteReloader reloader(input);
        std::vector<Sprite> sprites = m_store.document().sprites;
        for (Sprite& sprite : sprites)
            if (const std::optional<Diagnostic> error = reloader.applyTo(sprite))
                m_notifications.showError(*error);
        if (sprites == m_store.document().sprites)
            return false;
        m_store.applyToAllStates([&](Document& document) {
            for (Sprite& sprite : document.sprites)
                reloader.applyTo(sprite);
        });
        return true;
    });
}

} // namespace cel
