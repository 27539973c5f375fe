#include "core/io/sheet/UvLayoutJson.h"

#include "core/base/Limits.h"

namespace cel {

void transferUvLayout(FieldTable& table, UvLayout& layout) {
    table.required("size", layout.size, codecs::size(limits::skinSide));
    table.list("parts", layout.islands, {1, 10000}, [&](FieldTable& item, UvLayout::Island& island) {
        item.required("name", island.name, codecs::text());
        item.required("corner", island.topLeft, codecs::point());
        item.required("box", island.size, codecs::vector<glm::ivec3>(codecs::integer(1, limits::skinSide)));
        if (item.isReading() && !QRect({}, layout.size).contains(island.bounds()))
            throw Error(u"the part lies outside the skin"_s, u"Make a new layout"_s);
    });
}

Json uvLayoutToJson(UvLayout layout) {
    return FieldTable::write(nullptr, [&](FieldTable& table) { transferUvLayout(table, layout); });
}

UvLayout uvLayoutFromJson(const Json& json) {
    UvLayout layout;
    FieldTable::read(json, nullptr, [&](FieldTable& table) { transferUvLayout(table, layout); });
    return layout;
}

} // namespace cel
