#pragma once

#include "core/io/room/DepthImage.h"
#include "core/io/sheet/SpriteImport.h"
#include "core/room/Room.h"

#include <map>

/// Imports image files into a room as linked rasters.
namespace cel {

/// Loads the image at `path` as a room background that is linked to its file.
LinkedRaster loadBackground(const QString& path);

/// Loads an image as a region, whose shape is the image's alpha and whose art is its colour. From an image that is
/// several rooms wide, loads the first frame.
Region loadCutOut(const QString& path, const Room& room);
/// Loads a greyscale image as a region with per-pixel depths. Returns the region and the bit depth that it requires.
std::pair<Region, int> loadDepthRegion(const QString& path, const Room& room);
/// Adds `region` to `room`. Throws Error if the room already has `limits::regions` regions.
void addRegion(Room& room, Region region);
/// Adds `actor` on the walkable area near the front, next to the existing actors. Throws Error if the room already has
/// `limits::actors` actors.
void addActor(Room& room, Actor actor);

/// Creates an actor with one animation per tag of `input` or, without tags, per row of its grid.
Actor createActor(const SpriteInput& input);
/// Creates an actor from the animations of `sprite`, rendered with the skin named `skin`.
Actor createActor(const Sprite& sprite, const QString& skin);
/// Updates the frames of each actor in `room` that is linked to one of `sprites`.
void updateActorFrames(Room& room, const std::vector<Sprite>& sprites);

/// Reloads a linked file once for each way that some rooms use it. The rooms that it is applied to share the pixels.
class RoomReloader {
public:
    RoomReloader(const ImageSource& source, std::span<const Room> rooms);
    /// Replaces the pixels in `room` that are linked to the file.
    void applyTo(Room& room) const;

    /// The stamps of the files that were read.
    std::vector<FileStamp> stamps;

private:
    ImageSource m_source;
    std::optional<LinkedRaster> m_background;
    std::map<Region::SourceType, std::pair<Region, int>> m_regions;
    std::optional<Actor> m_actor;
};

} // namespace cel
