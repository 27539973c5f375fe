#pragma once

#include "core/io/model/worker/ImportContext.h"

#include <functional>

namespace cel {

/// Decodes the images that materials use into Model::images, each once, and derives others from them.
class TextureImporter {
public:
    explicit TextureImporter(ImportContext& context) : m_context(context) {}

    /// Returns the index of the image `name`, calling `decode` on first use. If `decode` throws, adds a warning and
    /// returns -1.
    int importImage(const QString& name, const std::function<QImage()>& decode);
    /// Imports the image file that `reference` resolves to. Returns its index, or -1 with a warning.
    int importFile(const QString& reference);

    /// Sets the height map of `params` from `bump`, or from the alpha of its normal map. A `bump` that is not greyscale
    /// is treated as a normal map.
    void assignHeightMap(const TextureBinding& bump, MaterialParams& params);

    /// Returns a copy of `base`, or a white image if `base` is unset, with `channel` set to the brightness of `source`.
    /// The alpha channel is set to the alpha of `source` instead, unless `source` is opaque.
    TextureBinding replaceChannel(const TextureBinding& base, int channel, const TextureBinding& source);

    /// Returns whether the image's alpha is opaque, binary (Cutout) or partial (Blend).
    [[nodiscard]] AlphaMode classifyAlpha(const TextureBinding& binding) const;
    /// Returns whether any texel's alpha is at least `alpha`, which is from 0 to 1.
    [[nodiscard]] bool hasAlphaAtLeast(const TextureBinding& binding, float alpha) const;
    /// Returns whether the image is small enough, and has few enough colours, to be sampled without filtering.
    [[nodiscard]] bool isPixelArt(const TextureBinding& binding) const;

private:
    ImportContext& m_context;
    QHash<QString, int> m_indicesByName;
};

} // namespace cel
