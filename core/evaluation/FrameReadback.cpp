#include "core/evaluation/FrameReadback.h"

#include <QtEndian>

#include <bit>

namespace cel {
namespace {

// These must match lineFlags.glsl.
constexpr uint32_t objectLineFlag = 8;
constexpr uint32_t geometryLineFlag = 16;
constexpr uint32_t finalLineFlag = 32;
constexpr uint32_t characterDepthEdgeFlag = 64;

} // namespace

uint32_t FrameReadback::getWordAt(ReadbackLayer layer, QPoint pixel) const {
    const QPoint texel = pixel - origin;
    return qFromBigEndian<uint32_t>(layers.at(layer).constScanLine(texel.y()) + ptrdiff_t(4) * texel.x());
}

const FrameReadback::PartInfo* FrameReadback::getPartAt(QPoint pixel) const {
    static const PartInfo ground;
    const uint32_t partNumber = getWordAt(ReadbackLayer::Parts, pixel);
    return partNumber == 0 ? nullptr : partNumber <= parts.size() ? &parts[partNumber - 1] : &ground;
}

double FrameReadback::getDepthAt(QPoint pixel) const {
    return std::bit_cast<float>(getWordAt(ReadbackLayer::Depth, pixel));
}

Rgb FrameReadback::getColorAt(ReadbackLayer layer, QPoint pixel) const {
    return Rgb::fromPacked(getWordAt(layer, pixel) >> 8);
}

FrameReadback::LightSample FrameReadback::getLightAt(QPoint pixel) const {
    const uint32_t word = getWordAt(ReadbackLayer::Light, pixel);
    return {(word >> 20) / 4095.0, int(word >> 16 & 15), (word >> 8 & 255) / 255.0, (word & 255) / 255.0};
}

FrameReadback::EdgeSample FrameReadback::getEdgeAt(EdgeDetector detector, QPoint pixel) const {
    const uint32_t edgeWord = getWordAt(ReadbackLayer::DepthEdges, pixel);
    const bool hasLine = (edgeWord >> int(detector) & 1) != 0;
    if (detector == EdgeDetector::Depth)
        return {std::bit_cast<float>(edgeWord >> 8 << 7), ObjectCategory((edgeWord & characterDepthEdgeFlag) != 0),
                hasLine};
    const uint32_t halfWord =
        getWordAt(ReadbackLayer::CreaseEdges, pixel) >> (detector == EdgeDetector::Crease ? 16 : 0) & 0xffff;
    return {(halfWord >> 1) / (detector == EdgeDetector::Crease ? 100.0 : 10000.0), ObjectCategory(halfWord & 1),
            hasLine};
}

bool FrameReadback::hasObjectLineAt(QPoint pixel) const {
    return (getWordAt(ReadbackLayer::DepthEdges, pixel) & objectLineFlag) != 0;
}

bool FrameReadback::hasGeometryLineAt(QPoint pixel) const {
    return (getWordAt(ReadbackLayer::DepthEdges, pixel) & geometryLineFlag) != 0;
}

bool FrameReadback::hasFinalLineAt(QPoint pixel) const {
    return (getWordAt(ReadbackLayer::DepthEdges, pixel) & finalLineFlag) != 0;
}

QPoint FrameReadback::getPixelationSource(QPoint pixel) const {
    const uint32_t word = getWordAt(ReadbackLayer::PixelationSource, pixel);
    return word == 0 ? pixel : pixel + QPoint(int(word >> 20) - 2048, int(word >> 8 & 4095) - 2048);
}

std::optional<QPoint> FrameReadback::getTexelAt(QPoint pixel) const {
    const Rgb stored = getColorAt(ReadbackLayer::Texels, pixel);
    return stored.b == 255 ? std::optional(QPoint(stored.r, stored.g)) : std::nullopt;
}

} // namespace cel
