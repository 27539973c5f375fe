#pragma once

namespace cel {

/// How baked frames are packed, and which formats are written in addition to the sheet.
struct SheetLayout {
    int padding = 0;   ///< Transparent pixels between frames.
    int extrusion = 0; ///< Width in pixels of the repeated edge around each frame.
    bool trim = false;
    int columns = 0; ///< Frames per row; 0 for automatic.
    /// Maximum width and height of a sheet page, in pixels.
    int pageSide = 4096;
    /// Also writes each frame as a separate image.
    bool looseFrames = false;
    bool gif = false;
    bool aseprite = false;
    bool operator==(const SheetLayout&) const = default;
};

} // namespace cel
