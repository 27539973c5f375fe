#include "core/image/Raster.h"

#include "core/base/Limits.h"

#include <atomic>
#include <bit>
#include <cstring>
#include <map>

namespace cel {
namespace {

// Every raster is a tree of the same depth, in which an inner node has 4x4 children.
constexpr int side = Raster::tileSide;
constexpr int rootSide = side * 4 * 4 * 4 * 4 * 4;
constexpr int tileBits = std::countr_zero(unsigned(side));
constexpr int topBits = std::countr_zero(unsigned(rootSide / 4));
static_assert(rootSide >= limits::imageSide);

using NodePointer = std::shared_ptr<void>;
using InnerNode = std::array<NodePointer, 16>;
using Tile = std::array<Rgba, size_t(side) * side>;

const Tile transparentTile{};

/// Returns the index of the child that contains `pixel`, in a node whose children are 2^`bits` pixels wide.
size_t getChildIndex(QPoint pixel, int bits) {
    return (unsigned(pixel.y()) >> bits) % 4 * 4 + (unsigned(pixel.x()) >> bits) % 4;
}

size_t getIndexInTile(QPoint pixel) {
    return size_t(unsigned(pixel.y()) % side) * side + unsigned(pixel.x()) % side;
}

template <class Node>
Node& detachNode(NodePointer& pointer) {
    if (pointer.use_count() != 1)
        pointer = pointer ? std::make_shared<Node>(*static_cast<const Node*>(pointer.get())) : std::make_shared<Node>();
    // Synchronizes with another thread's release of the node.
    std::atomic_thread_fence(std::memory_order_acquire);
    return *static_cast<Node*>(pointer.get());
}

NodePointer& getWritableTilePointer(NodePointer& root, QPoint pixel) {
    NodePointer* pointer = &root;
    for (int bits = topBits; bits >= tileBits; bits -= 2)
        pointer = &detachNode<InnerNode>(*pointer)[getChildIndex(pixel, bits)];
    return *pointer;
}

/// Calls `visit` with the intersection of `area` and each tile.
template <class Visit>
void forEachTileArea(QRect area, const Visit& visit) {
    for (int top = area.top(); top <= area.bottom(); top += side - top % side)
        Raster::forEachRun({area.x(), top, area.width(), 1}, [&](QPoint start, size_t length) {
            visit(QRect(start, QSize(int(length), std::min(side - top % side, area.bottom() + 1 - top))));
        });
}

/// Calls `visit` with each pair of tiles that `a` and `b` do not share. Stops and returns false when `visit` does.
template <class Visit>
bool visitUnsharedTiles(const void* a, const void* b, const Visit& visit, QPoint topLeft = {}, int size = rootSide) {
    if (a == b)
        return true;
    if (size == side)
        return visit(a ? *static_cast<const Tile*>(a) : transparentTile,
                     b ? *static_cast<const Tile*>(b) : transparentTile, topLeft);
    const auto getChild = [](const void* node, int i) {
        return node ? (*static_cast<const InnerNode*>(node))[i].get() : nullptr;
    };
    const int childSize = size / 4;
    for (int i = 0; i < 16; ++i)
        if (!visitUnsharedTiles(getChild(a, i), getChild(b, i), visit, topLeft + QPoint(i % 4, i / 4) * childSize,
                                childSize))
            return false;
    return true;
}

/// Returns the bounds of the pixels in which `a` and `b` differ, or an invalid rectangle if the tiles are equal.
QRect computeDifferenceBounds(const Tile& a, const Tile& b) {
    QRect bounds(QPoint(side, side), QPoint(-1, -1));
    for (int y = 0; y < side; ++y) {
        const size_t row = size_t(y) * side;
        if (a[row] == b[row] && std::memcmp(&a[row], &b[row], side * sizeof(Rgba)) == 0)
            continue;
        int left = 0;
        int right = side - 1;
        while (left < bounds.left() && a[row + left] == b[row + left])
            ++left;
        while (right > bounds.right() && a[row + right] == b[row + right])
            --right;
        bounds.setCoords(left, std::min(bounds.top(), y), right, y);
    }
    return bounds;
}

void shareUniformSubtree(NodePointer& pointer, int size, std::map<uint32_t, NodePointer>& uniformTiles) {
    if (!pointer)
        return;
    if (size > side) {
        for (NodePointer& child : detachNode<InnerNode>(pointer))
            shareUniformSubtree(child, size / 4, uniformTiles);
        return;
    }
    const Tile& tile = *static_cast<const Tile*>(pointer.get());
    if (const auto color = std::bit_cast<uint32_t>(tile[0]); isUniform(tile))
        pointer = color == 0 ? nullptr : uniformTiles.emplace(color, pointer).first->second;
}

} // namespace

Raster::Raster(const QImage& image) : m_size(image.size()) {
    paste({}, image.convertToFormat(QImage::Format_RGBA8888));
}

const Rgba* Raster::getRun(QPoint pixel) const {
    const void* node = m_root.get();
    for (int bits = topBits; node && bits >= tileBits; bits -= 2)
        node = (*static_cast<const InnerNode*>(node))[getChildIndex(pixel, bits)].get();
    return &(node ? *static_cast<const Tile*>(node) : transparentTile)[getIndexInTile(pixel)];
}

Rgba* Raster::getWritableRun(QPoint pixel) {
    return &detachNode<Tile>(getWritableTilePointer(m_root, pixel))[getIndexInTile(pixel)];
}

Rgba Raster::getPixel(QPoint pixel) const {
    return rect().contains(pixel) ? *getRun(pixel) : Rgba();
}

void Raster::setPixel(QPoint pixel, Rgba color) {
    if (rect().contains(pixel) && *getRun(pixel) != color)
        *getWritableRun(pixel) = color;
}

QImage Raster::toImage(QRect area) const {
    QImage result(area.size(), QImage::Format_RGBA8888);
    if (result.isNull() && !area.isEmpty())
        throw std::bad_alloc();
    if (!rect().contains(area))
        result.fill(0);
    uchar* bytes = result.bits();
    forEachTileArea(area & rect(), [&](QRect tileArea) {
        const Rgba* source = getRun(tileArea.topLeft());
        const QPoint targetOffset = tileArea.topLeft() - area.topLeft();
        for (ptrdiff_t row = 0; row < tileArea.height(); ++row)
            std::memcpy(bytes + (targetOffset.y() + row) * result.bytesPerLine() + sizeof(Rgba) * targetOffset.x(),
                        source + row * side, tileArea.width() * sizeof(Rgba));
    });
    return result;
}

void Raster::paste(QPoint topLeft, const QImage& image) {
    NodePointer uniformTile; // Shared by consecutive single-colour tiles of equal colour.
    forEachTileArea(QRect(topLeft, image.size()) & rect(), [&](QRect tileArea) {
        const auto& oldTile = *reinterpret_cast<const Tile*>(
            getRun(tileArea.topLeft() - QPoint(tileArea.x() % side, tileArea.y() % side)));
        Tile tile = oldTile;
        for (int y = tileArea.top(); y <= tileArea.bottom(); ++y)
            std::memcpy(&tile[getIndexInTile({tileArea.x(), y})],
                        image.constScanLine(y - topLeft.y()) + sizeof(Rgba) * (tileArea.x() - topLeft.x()),
                        tileArea.width() * sizeof(Rgba));
        if (std::memcmp(&tile, &oldTile, sizeof tile) == 0)
            return;
        const bool isSingleColor = isUniform(tile);
        if (isSingleColor && !(uniformTile && static_cast<const Tile*>(uniformTile.get())->front() == tile[0]))
            uniformTile = std::make_shared<Tile>(tile);
        getWritableTilePointer(m_root, tileArea.topLeft()) = isSingleColor ? uniformTile : std::make_shared<Tile>(tile);
    });
}

void Raster::setRun(QPoint start, std::span<const Rgba> colors) {
    if (std::memcmp(colors.data(), getRun(start), colors.size_bytes()) != 0)
        std::ranges::copy(colors, getWritableRun(start));
}

void Raster::shareUniformTiles() {
    std::map<uint32_t, NodePointer> uniformTiles;
    shareUniformSubtree(m_root, rootSide, uniformTiles);
}

QRect Raster::computeWrittenBounds() const {
    QRect area;
    visitUnsharedTiles(m_root.get(), nullptr, [&](const Tile&, const Tile&, QPoint topLeft) {
        area |= QRect(topLeft, QSize(side, side));
        return true;
    });
    return area & rect();
}

Raster Raster::createScaled(QSize size) const {
    const auto mapToSource = [](int coordinate, int sourceSize, int targetSize) {
        return int((2 * qint64(coordinate) + 1) * sourceSize / (2 * targetSize));
    };
    Raster result(size);
    std::array<Rgba, side> colors;
    forEachRun(result.rect(), [&](QPoint start, size_t length) {
        const int row = mapToSource(start.y(), m_size.height(), size.height());
        for (size_t i = 0; i < length; ++i)
            colors[i] = getPixel({mapToSource(start.x() + int(i), m_size.width(), size.width()), row});
        result.setRun(start, {colors.data(), length});
    });
    result.shareUniformTiles();
    return result;
}

std::vector<QRect> Raster::findChangedAreas(const Raster& previous) const {
    std::vector<QRect> changes;
    const auto addChange = [&](const Tile& a, const Tile& b, QPoint topLeft) {
        if (const QRect bounds = computeDifferenceBounds(a, b); bounds.isValid())
            changes.push_back(bounds.translated(topLeft));
        return true;
    };
    visitUnsharedTiles(m_root.get(), previous.m_root.get(), addChange);
    return changes;
}

int Raster::countUnsharedTiles(const Raster& other) const {
    int count = 0;
    visitUnsharedTiles(m_root.get(), other.m_root.get(), [&](const Tile&, const Tile&, QPoint) { return ++count > 0; });
    return count;
}

bool Raster::operator==(const Raster& other) const {
    return m_size == other.m_size &&
           visitUnsharedTiles(m_root.get(), other.m_root.get(),
                              [](const Tile& a, const Tile& b, QPoint) { return std::memcmp(&a, &b, sizeof a) == 0; });
}

} // namespace cel
