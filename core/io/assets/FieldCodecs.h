#pragma once

#include "core/base/ItemId.h"
#include "core/color/Rgb.h"
#include "core/io/assets/Assets.h"
#include "core/io/assets/JsonArray.h"

#include <QLine>
#include <QPolygon>

namespace cel {

/// Where codecs read or store rasters and linked files. Only the member for the current direction is set.
struct FieldAssets {
    AssetReader* reader = nullptr;
    AssetWriter* writer = nullptr;
};

/// Converts a field of type `T` from and to JSON. `read` throws an Error for an invalid value.
template <class T>
struct Codec {
    std::function<T(const Json&, const FieldAssets&)> read;
    std::function<Json(const T&, const FieldAssets&)> write;
};

/// The codecs for the rows of a FieldTable. Limits are inclusive.
namespace codecs {

Codec<bool> boolean();
Codec<int> integer(int minimum, int maximum);
Codec<double> number(double minimum, double maximum);
Codec<QString> text();
/// One of `names`, in any letter case.
Codec<QString> oneOf(const QStringList& names);
/// The name of the item.
Codec<ItemReference> reference();
Codec<Rgb> color();
Codec<QSize> size(int maxSide);
Codec<QPoint> point();
Codec<QLine> line();
Codec<QPolygon> polygon();
/// An absolute path, stored relative to the project.
Codec<QString> path();
Codec<Raster> raster();

/// An index or an enumerator, stored as the entry of `names` at that index.
template <class Enum>
Codec<Enum> choice(const QStringList& names) {
    return {[names](const Json& json, const FieldAssets&) { return Enum(asChoice(json, names)); },
            [names](Enum value, const FieldAssets&) { return Json(names[int(value)]); }};
}

/// A list of `minSize` to `maxSize` values, held in any container.
template <class List>
Codec<List> list(const Codec<typename List::value_type>& item, size_t minSize = 0, size_t maxSize = SIZE_MAX) {
    return {[=](const Json& json, const FieldAssets& assets) {
                List values;
                readItems(asList(json, minSize, maxSize),
                          [&](const Json& value) { values.insert(values.end(), item.read(value, assets)); });
                return values;
            },
            [=](const List& values, const FieldAssets& assets) {
                return mapToJsonArray(values, [&](const auto& value) { return item.write(value, assets); });
            }};
}

/// A GLM vector, stored as a list of its components.
template <class Vector>
Codec<Vector> vector(const Codec<typename Vector::value_type>& component) {
    return {[=](const Json& json, const FieldAssets& assets) {
                Vector value;
                for (int axis = 0; axis < Vector::length(); ++axis)
                    value[axis] = component.read(asList(json, Vector::length(), Vector::length())[axis], assets);
                return value;
            },
            [=](const Vector& value, const FieldAssets& assets) {
                Json json = Json::array();
                for (int axis = 0; axis < Vector::length(); ++axis)
                    json.push_back(component.write(value[axis], assets));
                return json;
            }};
}

} // namespace codecs
} // namespace cel
