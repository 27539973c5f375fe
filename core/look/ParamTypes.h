#pragma once

#include "core/color/Ramps.h"

namespace cel {

/// The index of the selected option of a parameter.
struct ChoiceIndex {
    int index = 0;
    bool operator==(const ChoiceIndex&) const = default;
};

/// A choice whose options are the values of `Enum`, in order.
template <class Enum>
struct Choice : ChoiceIndex {
    Choice(Enum value = {}) : ChoiceIndex{int(value)} {}
    [[nodiscard]] Enum get() const { return Enum(index); }
    [[nodiscard]] bool is(Enum value) const { return get() == value; }
};

/// A parameter value that is either a named rule or a fixed colour.
struct ColorSource {
    static constexpr int fixed = -1;
    /// An index into Param::options, or `fixed` to use `color`.
    int rule = 0;
    Rgb color;
    bool operator==(const ColorSource&) const = default;
};

/// One flat step of cel (toon) shading. It covers the light levels from `from` up to the start of the next band.
struct CelBand {
    double from = 0;
    Rgb color;
    bool operator==(const CelBand&) const = default;
};
using CelBands = std::vector<CelBand>;

/// The absolute path of an image, or empty. A file stores the path relative to its own directory.
struct ImageLink {
    QString path;
    bool operator==(const ImageLink&) const = default;
};

/// Rectangles as x, y, width and height, in fractions of the image size from 0 to 1.
using NormalizedRects = std::vector<glm::dvec4>;

/// Named camera angles in degrees.
struct SavedView {
    QString name;
    double pitch = 0;
    double yaw = 0;
    bool operator==(const SavedView&) const = default;
};
using SavedViews = std::vector<SavedView>;

} // namespace cel
