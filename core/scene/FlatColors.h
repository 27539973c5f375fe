#pragma once

#include "core/color/Rgb.h"
#include "core/scene/Model.h"

namespace cel {

/// Reduces the surface colours of `model` to a few flat colours, largest area first. Gradients and texture noise merge
/// into one colour, while a small area of a distinct colour, such as an eye, keeps its own.
Palette findFlatColors(const Model& model);

} // namespace cel
