#include "core/sprite/FrameSequenceValidation.h"

#include "core/base/Limits.h"
#include "core/image/PixelRows.h"

namespace cel {

void checkFrameLimits(qint64 count, QSize size) {
    if (count == 0)
        throw Error(u"there are no frames"_s, u"Give at least one"_s);
    if (count > limits::frames)
        throw Error(u"there are %1 frames"_s.arg(count), u"Use at most %1"_s.arg(limits::frames));
    if (size.isEmpty() || std::max(size.width(), size.height()) > limits::imageSide)
        throw Error(u"the frame size is %1 pixels"_s.arg(formatSize(size)),
                    u"Use 1 to %1 pixels per side"_s.arg(limits::imageSide));
    if (count * size.width() * size.height() > limits::framePixels)
        throw Error(u"%1 frames of %2 are more than the limit of %3 pixels in all"_s.arg(count)
                        .arg(formatSize(size))
                        .arg(limits::framePixels),
                    u"Use fewer or smaller frames"_s);
}

void clampTags(FrameSequence& frameSequence) {
    const int lastIndex = int(frameSequence.frames.size()) - 1;
    qint64 taggedFrameCount = 0;
    std::vector<FrameSequence::Tag> validTags;
    for (FrameSequence::Tag tag : frameSequence.tags) {
        const bool hasFrames = tag.from <= std::min(tag.to, lastIndex);
        if (!hasFrames || tag.to > lastIndex)
            frameSequence.warnings.push_back(
                {u"the tag \"%1\" runs from frame %2 to %3 of 0 to %4, and was %5"_s.arg(
                     tag.name, QString::number(tag.from), QString::number(tag.to), QString::number(lastIndex),
                     hasFrames ? u"shortened"_s : u"left out"_s),
                 u"Correct its range"_s});
        if (!hasFrames)
            continue;
        tag.to = std::min(tag.to, lastIndex);
        taggedFrameCount += tag.to - tag.from + 1;
        validTags.push_back(std::move(tag));
    }
    if (taggedFrameCount > limits::taggedFrames)
        throw Error(u"the tags span %1 frames, expected at most %2"_s.arg(taggedFrameCount).arg(limits::taggedFrames),
                    u"Remove some tags"_s);
    frameSequence.tags = std::move(validTags);
}

void checkPixelRatio(QSize ratio, Warnings& warnings) {
    if (!ratio.isEmpty() && std::abs(std::log(double(ratio.width()) / ratio.height())) > 0.02)
        warnings.push_back({u"the pixel aspect ratio of %1:1 was ignored, so the pixels are square"_s.arg(
                                double(ratio.width()) / ratio.height(), 0, 'g', 3),
                            u"Resize the image to square pixels"_s});
}

} // namespace cel
