#pragma once

#include "core/io/output/OutputPlan.h"
#include "core/sprite/Sprite.h"

#include <QDir>

namespace cel {

/// The paths of a sprite's exported images, as listed in docs/skins.md.
class SpritePaths {
public:
    SpritePaths(const Sprite& sprite, const QDir& directory);

    /// Returns the path "STEM.TYPE.png".
    [[nodiscard]] QString getPath(const QString& type) const { return m_stem + u'.' + type + u".png"_s; }
    [[nodiscard]] QString getSkinPath(size_t skinIndex, const QString& type = u"skin"_s) const {
        return getPath(type + u'.' + m_skinStems[qsizetype(skinIndex)]);
    }
    [[nodiscard]] QString getLayerPath(size_t layerIndex) const {
        return getPath(u"layer."_s + m_layerStems[qsizetype(layerIndex)]);
    }

private:
    QString m_stem;
    QStringList m_skinStems;
    QStringList m_layerStems;
};

/// Encodes the lookup sheet with its JSON, the skins, the layers, and the further files that `options` selects. Throws
/// if a frame has an unmapped pixel, or if an output would overwrite a linked file.
std::vector<OutputFile> encodeSpriteFiles(const Sprite& sprite, const QDir& directory, SpriteExportOptions options);
/// Returns encodeSpriteFiles() as an output set, for a sprite that is exported without a game.
OutputSet makeSpriteOutput(const Sprite& sprite, const QString& directory, SpriteExportOptions options);

} // namespace cel
