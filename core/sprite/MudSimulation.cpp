#include "core/sprite/MudSimulation.h"

#include "core/image/PixelRange.h"

#include <QRandomGenerator>
#include <ranges>

namespace cel {

MudSimulation::MudSimulation(const IncrementalBake& bake) : m_lowestRows(size_t(256) * 256, -1) {
    for (const IncrementalBake::Frame& frame : bake.frames() | std::views::join)
        Raster::forEachRun(frame.lookup.computeWrittenBounds(), [&](QPoint runStart, size_t length) {
            for (const Rgba texel : frame.lookup.getRun(runStart, length))
                if (int& lowestRow = m_lowestRows[texel.g * 256 + texel.r]; texel.a > 0)
                    lowestRow = std::max(lowestRow, runStart.y());
        });
    m_groundRow = std::max(std::ranges::max(m_lowestRows), 0);
}

void MudSimulation::addMud(Raster& mud, const MudParams& params, double progress, uint32_t seed) const {
    QRandomGenerator random(seed);
    const double maxHeight = std::max(params.height * progress, 1.0);
    for (int i = 0; i < std::ssize(m_lowestRows); ++i) {
        const double height = (m_groundRow - m_lowestRows[i]) / maxHeight;
        if (m_lowestRows[i] < 0 || height >= 1 ||
            random.generateDouble() >= 0.6 * params.amount * (1 - height) * (1 - height))
            continue;
        // A texel that is hit again is wet, and darker.
        const QPoint texel(i % 256, i / 256);
        const bool isWet = mud.getPixel(texel).a > 0 && random.bounded(3) == 0;
        mud.setPixel(texel,
                     Rgba::fromRgb(isWet ? Rgb::fromNormalized(params.color.toNormalized() * 0.72) : params.color));
    }
}

double MudSimulation::removeMud(Raster& mud, double progress) const {
    int topRow = m_groundRow;
    for (const int row : m_lowestRows)
        topRow = row >= 0 ? std::min(topRow, row) : topRow;
    const double waterLevel = (m_groundRow - topRow + 1) * progress;
    const auto isSubmerged = [&](int row) { return row >= 0 && m_groundRow - row < waterLevel; };
    for (const QPoint texel : PixelRange(mud.rect()))
        if (progress >= 1 || isSubmerged(m_lowestRows[texel.y() * 256 + texel.x()]))
            mud.setPixel(texel, {});
    return waterLevel;
}

} // namespace cel
