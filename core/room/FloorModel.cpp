#include "core/room/FloorModel.h"

namespace cel {
namespace {

/// Interpolates or extrapolates linearly at `row`. Returns `nearValue` if `farRow` equals `nearRow`.
double interpolateRows(int row, int farRow, double farValue, int nearRow, double nearValue) {
    return farRow == nearRow ? nearValue : nearValue + (farValue - nearValue) * (nearRow - row) / (nearRow - farRow);
}

} // namespace

int Floor::getRowDepth(int row, int maxDepth) const {
    return int(std::clamp(std::round(interpolateRows(row, farDepthReference.row, farDepthReference.depth,
                                                     nearDepthReference.row, nearDepthReference.depth)),
                          0.0, double(maxDepth)));
}

double Floor::getRowScale(int row) const {
    return std::clamp(interpolateRows(row, farScaleReference.position.y(), farScaleReference.scale,
                                      nearScaleReference.position.y(), nearScaleReference.scale),
                      minActorScale, maxActorScale);
}

FloorModel::FloorModel(const Floor& floor, int rowCount, int maxDepth)
    : m_floor(floor), m_maxDepth(maxDepth), m_depths(QSize(1, rowCount)), m_scales(m_depths) {
    for (int row = 0; row < rowCount; ++row) {
        m_depths.setPixel({0, row}, encodeNumber(floor.getRowDepth(row, maxDepth)));
        m_scales.setPixel({0, row}, encodeNumber(int(std::lround(floor.getRowScale(row) * 1000))));
    }
    if (!floor.depthImage.size().isEmpty())
        m_depths = floor.depthImage;
    if (!floor.scaleImage.size().isEmpty())
        m_scales = floor.scaleImage;
}

bool FloorModel::hasSameDepths(const FloorModel& other) const {
    return m_depths == other.m_depths && m_floor.farDepthReference == other.m_floor.farDepthReference &&
           m_floor.nearDepthReference == other.m_floor.nearDepthReference;
}

int FloorModel::getBaselineDepthAt(QPoint position) const {
    return m_floor.depthImage.size().isEmpty() ? m_floor.getRowDepth(position.y(), m_maxDepth) : getDepthAt(position);
}

double FloorModel::getSpeedFactorAt(QPoint position, std::optional<double> fixedScale) const {
    constexpr double minFactor = 0.05;
    return m_floor.speedFollowsScale ? std::max(fixedScale.value_or(getScaleAt(position)), minFactor) : 1;
}

} // namespace cel
