#pragma once

#include <QString>

#include <vector>

namespace cel {

/// The weight of a blend shape while no clip drives it.
struct FbxShapeWeight {
    QString nodeName;
    QString channelName;
    QString shapeName;
    float weight = 0;
};

/// Reads the "DeformPercent" of each blend shape channel, which Assimp discards, from a binary or ASCII FBX file. Omits
/// channels with a weight of 0 or with in-between shapes.
std::vector<FbxShapeWeight> readFbxShapeWeights(const QByteArray& bytes);

} // namespace cel
