#pragma once

#include "core/look/ParamTypes.h"

namespace cel {

enum class CategoryOverride : uint8_t { Auto, Character, Background };
enum class OutlineOverride : uint8_t { Auto, On, Off };
/// How readily a surface wins a pixel that it shares with others in a bake.
enum class DetailPriority : uint8_t { Normal, High, Low };

/// The values that the overrides under `objects` and `materials` can set for a mesh part.
struct PartParams {
    Choice<CategoryOverride> category;
    ColorSource shade;
    QString ramp;
    double dither = 1;
    Choice<OutlineOverride> lines;
    QString group;
    double roughness = 1;
    double metal = 0;
    Choice<DetailPriority> priority;

    bool operator==(const PartParams&) const = default;
};

} // namespace cel
