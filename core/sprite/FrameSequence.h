#pragma once

#include "core/base/FileStamp.h"
#include "core/base/Json.h"

#include <QImage>
#include <glm/glm.hpp>

namespace cel {

/// The frames of a sprite, with the tags that group them into animations.
struct FrameSequence {
    /// One image and its display duration.
    struct Frame {
        QImage image;       ///< RGBA8888. All frames have one size.
        int duration = 100; ///< In ms.
        bool operator==(const Frame&) const = default;
    };
    /// Playback direction of a tag, as in Aseprite.
    enum class Direction : uint8_t { Forward, Reverse, PingPong, PingPongReverse };
    /// A named range of frames that plays as one animation.
    struct Tag {
        QString name;
        int from = 0;
        int to = 0; ///< Index of the last frame, inclusive.
        Direction direction{};
        int repeatCount = 0; ///< Number of times that the tag plays, or 0 to loop.
        bool operator==(const Tag&) const = default;
    };

    std::vector<Frame> frames;
    std::vector<Tag> tags;
    glm::dvec2 anchor{0.5, 1}; ///< Normalized frame coordinates from 0 to 1, with the origin at the top left.
    /// The members of the sheet JSON's "meta" that Aseprite does not define, such as shades, ramps and palette.
    Json meta = Json::object();
    /// Stamps of all source files, taken before reading, including the path of an image's JSON sidecar even if that is
    /// missing. The requested file is first.
    std::vector<FileStamp> sources;
    Warnings warnings;
};

/// Returns the frame indices of one cycle of `tag`. Ping-pong playback does not repeat the first and last frames.
std::vector<int> getPlaybackOrder(const FrameSequence::Tag& tag);

} // namespace cel
