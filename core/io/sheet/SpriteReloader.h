#pragma once

#include "core/io/sheet/SpriteImport.h"

#include <map>

namespace cel {

/// Applies a file's new content to all rasters that are linked to it. Painted edits stay with their frame when frames
/// are added, removed or reordered.
class SpriteReloader {
public:
    explicit SpriteReloader(SpriteInput input);

    /// Updates `sprite`, and returns a diagnostic if part of it could not be updated. Repeated calls for the sprite's
    /// other undo states are cheap.
    std::optional<Diagnostic> applyTo(Sprite& sprite);

private:
    /// Returns the rasters linked to the file: among the frames if `forFrames` is set, otherwise among the skins,
    /// layers and map.
    [[nodiscard]] std::vector<LinkedRaster*> findLinkedRasters(Sprite& sprite, bool forFrames) const;
    void remapFrameIndices(Sprite& sprite);
    /// Rebuilds `animation` from `tag`. Returns the frames that have painted edits but are no longer in the tag.
    std::vector<SourceFrame> syncAnimationWithTag(Animation& animation, const FrameSequence::Tag& tag) const;
    std::optional<Diagnostic> syncTags(Sprite& sprite) const;

    SpriteInput m_input;
    std::vector<Raster> m_frames;           ///< The file's new frames.
    std::map<int, Raster> m_previousFrames; ///< The file's old frames as the last sprite had them, by index.
    /// The new index of each old frame; negative if the frame was removed.
    std::map<int, int> m_frameMapping;
};

} // namespace cel
