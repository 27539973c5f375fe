#pragma once

#include "core/scene/Model.h"

/// A shell is a connected set of triangles.
namespace cel {

/// Sorts the triangles of `mesh` by shell type (inward-facing, closed, open), and stores in `mesh` where the first two
/// ranges end.
void sortShells(Mesh& mesh, bool doubleSided);

/// Returns the fraction of the triangles of `mesh` that belong to an inward-facing shell, such as an inverted hull.
double measureInwardFraction(const Mesh& mesh);

/// Returns the fraction of the triangles of `mesh` that have a boundary edge. It is high for leaf and hair cards, and
/// low for solids.
double measureBorderFraction(const Mesh& mesh);

} // namespace cel
