#pragma once

#include "render/frame/MeshPartList.h"
#include "render/passes/PaletteUploader.h"

namespace cel {

/// Provides per-part parameters and the point lights to the screen passes. Writes "partMap", which partTable.glsl
/// reads, and the uniform "lamps".
class PartTable {
public:
    void run(FrameContext& frame, const MeshPartList& parts, const PaletteUploader& palette);
    /// The content of "partMap": two texels for each part.
    [[nodiscard]] const std::vector<glm::vec4>& texels() const { return m_texels; }

private:
    std::vector<glm::vec4> m_texels;
    VersionedTexture m_texture;
};

} // namespace cel
