#include "ui/skin/BakeErrorModel.h"

#include "core/sprite/MapGeneration.h"
#include "core/sprite/SkinExtraction.h"
#include "core/sprite/SpriteEdits.h"

namespace cel {
namespace {

constexpr size_t maxListedErrors = 500;

QString formatPixel(QPoint pixel) {
    return u"(%1, %2)"_s.arg(pixel.x()).arg(pixel.y());
}

/// Gives each later occurrence of a duplicate colour in `map` a new colour. If `onlyTexel` is set, changes only that
/// texel.
void recolorDuplicates(Raster& map, std::optional<QPoint> onlyTexel = {}) {
    const Raster recolored(completeMap(map.toImage(), map.toImage()));
    if (onlyTexel)
        map.setPixel(*onlyTexel, recolored.getPixel(*onlyTexel));
    else
        map = recolored;
}

/// Returns true if most source pixels are unmapped and at least 32 are, which suggests frames drawn for another map.
bool isMapMismatched(const IncrementalBake& bake) {
    const qsizetype unmappedCount = bake.countUnmappedPixels();
    qsizetype mappedCount = 0;
    for (const IncrementalBake::Frame& frame : bake.frames() | std::views::join) {
        if (unmappedCount < 32 || mappedCount >= unmappedCount)
            return false;
        Raster::forEachRun(frame.lookup.computeWrittenBounds(), [&](QPoint start, size_t length) {
            mappedCount += std::ranges::count(frame.lookup.getRun(start, length), 255, &Rgba::a);
        });
    }
    return mappedCount < unmappedCount;
}

} // namespace

BakeErrorModel::BakeErrorModel(SpriteEditor& editor) : m_editor(editor) {
    connect(&editor, &SpriteEditor::changed, this, &BakeErrorModel::rebuild);
}

void BakeErrorModel::rebuild() {
    const IncrementalBake& bake = m_editor.bake();
    QStringList rows;
    m_errors.clear();
    for (const MapIndex::DuplicateColor& duplicate :
         bake.mapIndex().duplicateColors() | std::views::take(maxListedErrors)) {
        m_errors.push_back({.pixel = duplicate.second, .firstOccurrence = duplicate.first});
        rows << tr("Map: %1 has the colour of %2").arg(formatPixel(duplicate.second), formatPixel(duplicate.first));
    }
    const QStringList formats{tr("%1 %2: %3 is not on the map"), tr("%1 %2: %3 is on the map twice"),
                              tr("%1 %2: %3 is partly transparent")};
    for (int a = 0; a < std::ssize(bake.frames()) && m_editor.hasMap(); ++a) {
        for (int f = 0; f < std::ssize(bake.frames()[a]); ++f) {
            const QString& name = m_editor.sprite().animations[a].name;
            for (const UnmappedPixel& unmapped :
                 bake.frames()[a][f].unmappedPixels | std::views::take(maxListedErrors - m_errors.size())) {
                m_errors.push_back({.animation = a, .frame = f, .pixel = unmapped.pixel, .cause = unmapped.cause});
                rows << formats[int(unmapped.cause)].arg(name, QString::number(f + 1), formatPixel(unmapped.pixel));
            }
        }
    }
    int count = int(bake.countUnmappedPixels() + std::ssize(bake.mapIndex().duplicateColors()));
    if (!m_editor.hasMap() && count > 0) {
        rows << tr("Generate or import a map");
        count = 1;
    } else if (isMapMismatched(bake)) {
        m_errors.clear();
        rows = QStringList(tr("Import the map of these frames"));
    }
    if (rows == m_rows && count == m_count && m_current < 0)
        return;
    m_current = int(rows.indexOf(m_rows.value(m_current)));
    m_rows = rows;
    m_count = count;
    emit changed();
}

void BakeErrorModel::selectRow(int row) {
    m_current = row < std::ssize(m_errors) ? row : -1;
    if (const BakeError error = selectedError() ? *selectedError() : BakeError(); error.animation >= 0) {
        m_editor.select(&SpriteEditor::SelectionIndices::animation, error.animation);
        m_editor.select(&SpriteEditor::SelectionIndices::frame, error.frame);
    }
    emit changed();
    emit revealRequested();
}

QString BakeErrorModel::fixText() const {
    const BakeError* error = selectedError();
    if (!error)
        return {};
    if (error->animation < 0)
        return tr("Give %1 a unique colour").arg(formatPixel(error->pixel));
    const Rgba sourceColor = m_editor.bake().frames()[error->animation][error->frame].source.getPixel(error->pixel);
    const std::optional<QPoint> nearest = m_editor.bake().mapIndex().findNearest(sourceColor.rgb());
    if (sourceColor.a < 128)
        return tr("Erase it");
    if (!nearest)
        return {};
    return (error->cause == UnmappedPixel::Cause::Ambiguous ? tr("Map that colour to texel %1")
                                                            : tr("Use the nearest, texel %1"))
        .arg(formatPixel(*nearest));
}

void BakeErrorModel::fixSelected() {
    if (!selectedError())
        return;
    const BakeError error = *selectedError();
    const int row = m_current;
    const MapIndex& index = m_editor.bake().mapIndex();
    m_editor.edit(tr("Fix a pixel"), [&](Sprite& sprite) {
        if (error.animation < 0)
            return recolorDuplicates(sprite.map.pixels, error.pixel);
        Raster& frame = sprite.animations[error.animation].frames[error.frame].raster.pixels;
        if (error.cause != UnmappedPixel::Cause::Ambiguous)
            return fixUnmappedPixel(frame, error.pixel, sprite.map.pixels, index);
        for (const MapIndex::DuplicateColor& duplicate : index.duplicateColors())
            if (duplicate.color == frame.getPixel(error.pixel).rgb())
                recolorDuplicates(sprite.map.pixels, duplicate.second);
    });
    selectRow(std::min(row, int(m_errors.size()) - 1));
}

void BakeErrorModel::fixAll() {
    const auto currentBake = std::make_shared<const IncrementalBake>(m_editor.bake());
    m_editor.editAsync(tr("Fix all pixels"), [currentBake](Sprite& sprite) {
        if (sprite.map.pixels.isBlank() && Raster(sprite.computeShape()).isBlank())
            return extractSkinFromFrames(sprite);
        if (sprite.map.pixels.isBlank())
            throw Error(tr("there is no map to take colours from"), tr("Generate or import one"));
        IncrementalBake bake = *currentBake;
        bake.update(sprite);
        if (isMapMismatched(bake))
            throw Error(tr("most of the frames' colours are not on this map, so the nearest would scramble the sprite"),
                        tr("Import the map that they were drawn with. For frames in their own colours, start a new "
                           "sprite from them"));
        for (size_t a = 0; a < sprite.animations.size(); ++a)
            for (size_t f = 0; f < sprite.animations[a].frames.size(); ++f)
                for (const UnmappedPixel& unmappedPixel : bake.frames()[a][f].unmappedPixels)
                    fixUnmappedPixel(sprite.animations[a].frames[f].raster.pixels, unmappedPixel.pixel,
                                     sprite.map.pixels, bake.mapIndex());
        recolorDuplicates(sprite.map.pixels);
    });
}

} // namespace cel
