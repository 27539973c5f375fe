#pragma once

#include "core/image/ColorProfile.h"
#include "core/sprite/Sprite.h"

namespace cel {

/// The part of a sprite that a file's frames are imported as.
enum class SpriteRole : uint8_t { Skin, Layer, Map, Frames, Guide };

/// The frames of one file that is imported into a sprite.
struct SpriteInput {
    ImageSource source;
    FrameSequence frameSequence;

    /// Loads the file with loadFrameSequence(), or throws Error.
    static SpriteInput load(const QString& path, QSize cellSize = {}, ImageContent content = ImageContent::Data);

    /// Returns the tags with unique names or, if there are none, one unnamed tag that spans all frames.
    [[nodiscard]] std::vector<FrameSequence::Tag> listUniqueTags() const;
    /// Returns the image of `frame` as a raster that is linked to the file.
    [[nodiscard]] LinkedRaster makeLinkedRaster(int frame) const;
    /// Returns the error for a frame size other than `expectedSize`: that of the sprite's frames if `forFrames` is set,
    /// otherwise that of its skins.
    [[nodiscard]] Diagnostic diagnoseSizeMismatch(QSize expectedSize, bool forFrames) const;
};

/// Appends to `sprite` an animation that is linked to `tag` of `input`, and returns it.
Animation& addAnimation(Sprite& sprite, const SpriteInput& input, const FrameSequence::Tag& tag);

/// Imports `inputs` into `sprite` as linked files. Each frame of a skin or layer file becomes a skin or a layer. Each
/// tag becomes an animation, and several single-frame files form one animation. Guides are assigned to the animations
/// that their tags name, or else to the one at `animationIndex`. Blank frames or blank skins are resized to the files;
/// any other size mismatch throws Error.
void importIntoSprite(Sprite& sprite, SpriteRole role, const std::vector<SpriteInput>& inputs,
                      size_t animationIndex = 0);

/// Loads the built-in sample character.
Sprite loadSampleSprite();

} // namespace cel
