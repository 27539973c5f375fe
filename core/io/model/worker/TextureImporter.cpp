#include "core/io/model/worker/TextureImporter.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/image/PixelRows.h"
#include "core/io/image/ImageFile.h"
#include "core/io/model/worker/ModelIoSystem.h"

namespace cel {

int TextureImporter::importImage(const QString& name, const std::function<QImage()>& decode) {
    if (!m_indicesByName.contains(name)) {
        const Result<QImage> image = tryInvoke(std::cref(decode));
        m_indicesByName.insert(name, image ? int(m_context.model.images.size()) : -1);
        if (image)
            m_context.model.images.push_back(*image);
        else
            m_context.addWarning(u"the texture \"%1\" was skipped: %2"_s.arg(name, image.error().cause),
                                 image.error().remedy);
    }
    return m_indicesByName.value(name);
}

int TextureImporter::importFile(const QString& reference) {
    return importImage(reference, [&] {
        const QString path = findReferencedFile(m_context.directory, reference);
        if (path.isEmpty())
            throw Error(u"the file is missing"_s, u"Put it beside the model"_s);
        return decodeTexture(readFile(path, limits::imageBytes), QFileInfo(path).suffix().toUtf8());
    });
}

void TextureImporter::assignHeightMap(const TextureBinding& bump, MaterialParams& params) {
    const auto isGray = [](glm::u8vec4 pixel) { return std::abs(pixel.r - pixel.b) < 24; };
    if (bump && std::ranges::all_of(getPixels(m_context.model.images[bump.image]), isGray))
        params.heightMap = replaceChannel({}, 3, bump);
    else if (bump && !params.normalMap)
        params.normalMap = bump; // Blender writes a normal map as an OBJ's bump map.
    // glTF has no height map, so heights are stored in the normal map's alpha.
    if (!params.heightMap && classifyAlpha(params.normalMap) != AlphaMode::Opaque)
        params.heightMap = params.normalMap;
}

TextureBinding TextureImporter::replaceChannel(const TextureBinding& base, int channel, const TextureBinding& source) {
    const std::vector<QImage>& images = m_context.model.images;
    TextureBinding binding = base ? base : source;
    binding.image = importImage(u"%1+%2 in channel %3"_s.arg(base.image).arg(source.image).arg(channel), [&] {
        const int sourceChannel = channel == 3 && classifyAlpha(source) != AlphaMode::Opaque ? 3 : 1;
        QImage merged(images[source.image].size(), QImage::Format_RGBA8888);
        merged.fill(Qt::white);
        if (base)
            merged = images[base.image].scaled(merged.size().expandedTo(images[base.image].size()));
        const QImage scaledSource = images[source.image].scaled(merged.size());
        uchar* output = merged.bits();
        for (const glm::u8vec4 pixel : getPixels(scaledSource)) {
            output[channel] = pixel[sourceChannel];
            output += 4;
        }
        return merged;
    });
    return binding;
}

AlphaMode TextureImporter::classifyAlpha(const TextureBinding& binding) const {
    if (!binding)
        return AlphaMode::Opaque;
    const std::span pixels = getPixels(m_context.model.images[binding.image]);
    const auto transparentCount = std::ranges::count_if(pixels, [](glm::u8vec4 p) { return p.a < 8; });
    const auto partialCount = std::ranges::count_if(pixels, [](glm::u8vec4 p) { return p.a >= 8 && p.a < 248; });
    if (transparentCount + partialCount == 0)
        return AlphaMode::Opaque;
    // A cut-out has partial alpha only along its edges.
    return partialCount > transparentCount / 2 ? AlphaMode::Blend : AlphaMode::Cutout;
}

bool TextureImporter::hasAlphaAtLeast(const TextureBinding& binding, float alpha) const {
    return std::ranges::any_of(getPixels(m_context.model.images[binding.image]),
                               [&](glm::u8vec4 p) { return float(p.a) >= 255 * alpha; });
}

bool TextureImporter::isPixelArt(const TextureBinding& binding) const {
    if (!binding)
        return false;
    const QImage& image = m_context.model.images[binding.image];
    const int side = std::max(image.width(), image.height());
    if (side > 256)
        return false;
    QSet<uint32_t> colors;
    for (const glm::u8vec4 pixel : getPixels(image))
        colors << (pixel.a == 0 ? 0 : std::bit_cast<uint32_t>(pixel));
    return side <= 32 || colors.size() <= (side <= 128 ? 256 : 64);
}

} // namespace cel
