#pragma once

#include <QImage>

#include <array>
#include <span>

namespace cel::bench {

/// A reference frame has this many samples along each pixel of its sprite.
inline constexpr int referenceScale = 8;

/// The faults of a sprite. docs/baking.md defines them.
enum Fault : uint8_t { BrokenFrames, LostThinParts, InkedBody, HueError, OrphanPixels, Flicker, FaultCount };

/// How many of the frames or pixels that could have a fault have it.
struct FaultRate {
    qint64 faultCount = 0;
    qint64 population = 0;

    void add(bool isEligible, bool isFaulty) {
        population += int(isEligible);
        faultCount += int(isEligible && isFaulty);
    }
    [[nodiscard]] double percentage() const {
        return 100.0 * double(faultCount) / double(std::max<qint64>(population, 1));
    }
};
using FaultRates = std::array<FaultRate, FaultCount>;

/// Adds the faults of the looping `frames` to `rates`. Each of `references` shows the unlit colours of a frame, aligned
/// with it at `referenceScale` times its size. All have a transparent border of at least two sprite pixels.
void addFaults(std::span<const QImage> frames, std::span<const QImage> references, FaultRates& rates);

} // namespace cel::bench
