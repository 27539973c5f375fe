#include "core/io/assets/FieldCodecs.h"

#include "core/base/Limits.h"
#include "core/io/assets/PointJson.h"
#include "core/look/Param.h"

namespace cel::codecs {
namespace {

/// Returns a codec for a value that needs no assets.
template <class T>
Codec<T> makeCodec(const auto& read, const auto& write) {
    return {[read](const Json& json, const FieldAssets&) { return T(read(json)); },
            [write](const T& value, const FieldAssets&) { return Json(write(value)); }};
}

} // namespace

Codec<bool> boolean() {
    return makeCodec<bool>(&asBool, std::identity());
}

Codec<int> integer(int minimum, int maximum) {
    return makeCodec<int>(std::bind_back(&asInteger, minimum, maximum), std::identity());
}

Codec<double> number(double minimum, double maximum) {
    return makeCodec<double>(std::bind_back(&asNumber, minimum, maximum), std::identity());
}

Codec<QString> text() {
    return makeCodec<QString>(&asText, std::identity());
}

Codec<QString> oneOf(const QStringList& names) {
    return makeCodec<QString>([names](const Json& json) { return names[asChoice(json, names)]; }, std::identity());
}

Codec<ItemReference> reference() {
    return makeCodec<ItemReference>(&asText, std::mem_fn(&ItemReference::name));
}

Codec<Rgb> color() {
    return makeCodec<Rgb>(&asColor, std::mem_fn(&Rgb::toHex));
}

Codec<QSize> size(int maxSide) {
    return makeCodec<QSize>(std::bind_back(&asSize, maxSide),
                            [](QSize value) { return Json::array({value.width(), value.height()}); });
}

Codec<QPoint> point() {
    return makeCodec<QPoint>(&asPoint, &pointToJson);
}

Codec<QLine> line() {
    const auto asLine = [](const Json& json) { return QLine{asPoint(asList(json, 2, 2)[0]), asPoint(json[1])}; };
    return makeCodec<QLine>(asLine, [](QLine value) { return pointsToJson(std::array{value.p1(), value.p2()}); });
}

Codec<QPolygon> polygon() {
    return list<QPolygon>(point(), 3, limits::polygonPoints);
}

Codec<QString> path() {
    return {[](const Json& json, const FieldAssets& assets) { return assets.reader->resolvePath(json); },
            [](const QString& value, const FieldAssets& assets) { return Json(assets.writer->linkFile(value)); }};
}

Codec<Raster> raster() {
    return {[](const Json& json, const FieldAssets& assets) { return assets.reader->readRaster(json); },
            [](const Raster& value, const FieldAssets& assets) { return Json(assets.writer->store(value)); }};
}

} // namespace cel::codecs
