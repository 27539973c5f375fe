#pragma once

#include "core/sprite/Lookup.h"
#include "core/sprite/Sprite.h"

namespace cel {

/// Replaces the sprite's map with `map`. A frame pixel that referred to texel t takes the new colour of
/// `remapTexel(t)`. An unmapped pixel must not become mapped by accident, so if the new map contains its colour, it
/// takes the next colour that the map lacks.
void replaceMap(Sprite& sprite, const Raster& map, const std::function<QPoint(QPoint)>& remapTexel);
/// Generates a new map from the skins' shape and recolours the frames, so that each pixel keeps its texel. If the skins
/// and the map are blank, extracts both from the frames.
void regenerateMap(Sprite& sprite);
/// Assigns new colours to the texels that the map lacks, and to each texel that repeats an earlier colour.
void extendMap(Sprite& sprite);

/// Whether resizing scales the content, or crops and pads it around an anchor.
enum class ResizeMode : uint8_t { Scale, AnchorTopLeft, AnchorCenter };

/// Resizes the skins, the layers and the map to `size`, and remaps the frames to match. A pixel whose texel is cropped
/// becomes unmapped. The changed rasters are unlinked from their files.
void resizeSkins(Sprite& sprite, QSize size, ResizeMode mode);
/// Resizes the frames to `size`, moves their pixels and the anchor by `offset`, and unlinks them from their files.
void moveFrames(Sprite& sprite, QSize size, QPoint offset);
/// Resizes the frames to `size`, anchored at the centre of the bottom edge, where the feet are.
void resizeFrames(Sprite& sprite, QSize size);

/// Sets the unmapped `pixel` of `frame` to the nearest colour of `map`, or erases it if its alpha is below 128.
void fixUnmappedPixel(Raster& frame, QPoint pixel, const Raster& map, const MapIndex& index);

} // namespace cel
