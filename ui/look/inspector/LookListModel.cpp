#include "ui/look/inspector/LookListModel.h"

#include "core/base/NameGeneration.h"
#include "core/base/TextFormatting.h"
#include "core/look/LookEdits.h"
#include "core/scene/ScenePalette.h"

namespace cel {
namespace {

enum Role : uint16_t { Name = Qt::UserRole, Thumbnail, Current };

} // namespace

LookListModel::LookListModel(Source source, DocumentStore& store, const ViewportModel& viewportModel,
                             AsyncRenderer& asyncRenderer)
    : m_source(source), m_store(store), m_viewportModel(viewportModel), m_asyncRenderer(asyncRenderer) {
    for (const QString& name : source == Source::BuiltIn ? listBuiltInLookNames() : QStringList())
        m_entries.insert(name == defaultLookName ? m_entries.begin() : m_entries.end(), {loadBuiltInLook(name)});
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::milliseconds(700));
    m_debounceTimer.callOnTimeout(this, &LookListModel::renderThumbnails);
    connect(&store, &DocumentStore::changed, this, [this](const ChangeSet& changes) {
        if (changes.scene || changes.looks || changes.activeLook)
            syncWithDocument();
    });
}

void LookListModel::syncWithDocument() {
    if (m_source == Source::Project) {
        const std::vector<Look>& projectLooks = m_store.document().looks;
        const size_t count = hasMultipleLooks() ? projectLooks.size() : 0;
        if (count != m_entries.size()) {
            beginResetModel();
            m_entries.resize(count);
            endResetModel();
        }
        for (size_t row = 0; row < count; ++row)
            m_entries[row].look = projectLooks[row];
    }
    emit changed();
    if (m_entries.empty())
        return;
    m_debounceTimer.start();
    emit dataChanged(index(0), index(rowCount() - 1), {Name, Current});
}

LookListModel::~LookListModel() {
    for (Entry& entry : m_entries)
        entry.pendingImage.cancel();
}

int LookListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_entries.size());
}

QHash<int, QByteArray> LookListModel::roleNames() const {
    return {{Name, "name"}, {Thumbnail, "thumbnail"}, {Current, "current"}};
}

QVariant LookListModel::data(const QModelIndex& index, int role) const {
    const Entry& entry = m_entries[index.row()];
    const QString& name = entry.look.name;
    if (m_source == Source::Project)
        return QVariantList{name, entry.thumbnail, index.row() == m_store.document().activeLook}.value(role - Name);
    const bool isCurrent = !hasMultipleLooks() && name == m_store.look().name;
    return QVariantList{capitalize(name), entry.thumbnail, isCurrent}.value(role - Name);
}

void LookListModel::applyLook(int row) {
    if (!hasIndex(row, 0))
        return;
    m_store.edit(tr("%1 look").arg(data(index(row), Name).toString()), [&](Document& document) {
        if (m_source == Source::Project) {
            document.activeLook = row;
            return;
        }
        document.look() = substituteLook(m_entries[row].look, m_store.look());
        if (document.looks.size() > 1 || !listBuiltInLookNames().contains(m_store.look().name))
            document.look().name = m_store.look().name;
    });
}

void LookListModel::duplicateActiveLook() {
    m_store.edit(tr("Copy the look"), [&](Document& document) {
        document.activeLook = int(document.looks.size());
        document.looks.emplace_back(m_store.look()).name = makeUniqueName(m_store.document().looks, name());
    });
}

void LookListModel::renameActiveLook(const QString& requestedName) {
    if (const QString name = requestedName.trimmed(); !name.isEmpty() && name != m_store.look().name)
        m_store.edit(tr("Rename the look"),
                     [&](Document& document) { document.look().name = makeUniqueName(document.looks, name); });
}

void LookListModel::removeActiveLook() {
    m_store.edit(tr("Remove the look"), [](Document& document) {
        if (document.looks.size() > 1)
            document.looks.erase(document.looks.begin() + document.activeLook);
        document.activeLook = std::max(document.activeLook - 1, 0);
    });
}

void LookListModel::setThumbnailSize(QSize size) {
    m_thumbnailSize = size;
    m_debounceTimer.start();
}

void LookListModel::renderThumbnails() {
    for (int row = 0; row < rowCount() && !m_thumbnailSize.isEmpty(); ++row) {
        Entry& entry = m_entries[row];
        const RenderRequest& source = m_viewportModel.documentRequest();
        // Rendered at 4 times the size and scaled down, because outlines would cover everything at thumbnail size.
        RenderRequest request{.scene = source.scene, .sceneBounds = source.sceneBounds, .size = m_thumbnailSize * 4};
        request.look = m_source == Source::Project ? entry.look : substituteLook(entry.look, m_store.look());
        deriveScenePalette(request.look, source.scene);
        request.look.camera.pixelsPerUnit = 0;
        request.look.pixel.scale = 1;
        request.cameraOverride.zoom = request.scene.hasGround ? 1.2 : 2;
        if (request == entry.request)
            continue;
        entry.request = request;
        entry.pendingImage.cancel();
        entry.pendingImage = m_asyncRenderer.render(request);
        entry.pendingImage.then(this, [this, row](const Result<QImage>& image) {
            if (!hasIndex(row, 0))
                return;
            m_entries[row].thumbnail =
                image ? image->scaled(m_thumbnailSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation) : QImage();
            emit dataChanged(index(row), index(row), {Thumbnail});
        });
    }
}

} // namespace cel
