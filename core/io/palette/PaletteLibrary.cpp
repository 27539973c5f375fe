#include "core/io/palette/PaletteLibrary.h"

#include "core/base/JsonFile.h"
#include "core/look/Param.h"
#include "core/look/effects/PaletteParams.h"

namespace cel {

const std::vector<LibraryPalette>& getPaletteLibrary() {
    static const std::vector<LibraryPalette> library = [] {
        std::vector<LibraryPalette> list{{u"Hearth"_s, u"Celsmith"_s, getDefaultPalette()}};
        for (const Json& entry : loadJson(u":/palettes/library.json"_s)) {
            LibraryPalette& palette = list.emplace_back(asText(entry["name"]), asText(entry["author"]));
            std::ranges::transform(entry["colors"], std::back_inserter(palette.colors), asColor);
        }
        std::ranges::stable_sort(list, {}, [](const LibraryPalette& palette) { return palette.colors.size(); });
        return list;
    }();
    return library;
}

} // namespace cel
