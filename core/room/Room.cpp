#include "core/room/Room.h"

#include "core/base/NameGeneration.h"

namespace cel {

Room Room::fromBackground(LinkedRaster background, const QString& name) {
    const int width = background.pixels.size().width();
    const int height = background.pixels.size().height();
    Room room{.name = name, .background = std::move(background), .depthBits = height < 255 ? 8 : 16};
    room.floor.farDepthReference = {height / 2, height - height / 2};
    room.floor.nearDepthReference = {height, 0};
    room.floor.farScaleReference.position = {width * 3 / 5, height * 3 / 5};
    room.floor.nearScaleReference.position = {width * 2 / 5, height * 19 / 20};
    room.walkable.raster.pixels = Raster(room.size());
    room.walkable.depthSource = Region::DepthSource::Painted;
    room.walkable.depth = 1;
    return room;
}

Region Room::makeEmptyRegion(const QString& requestedName) const {
    Region region{.name = makeUniqueName(regions, requestedName), .raster = {Raster(size())}};
    const int row = size().height() * 3 / 4;
    region.baseline = {size().width() / 3, row, size().width() * 2 / 3, row};
    region.depth = floor.getRowDepth(row, maxDepth());
    region.ramp = {region.baseline, region.depth, region.depth};
    return region;
}

std::vector<ImageSource> Room::getLinkedFiles() const {
    std::vector<ImageSource> files;
    const auto addFile = [&](const ImageSource& source) {
        if (!source.file.isEmpty() && !std::ranges::contains(files, source))
            files.push_back(source);
    };
    addFile(background.source);
    for (const Region& region : regions)
        addFile(region.raster.source);
    for (const Actor& actor : actors)
        addFile(actor.source);
    return files;
}

} // namespace cel
