#pragma once

#include <QImage>

namespace cel::test {

/// Encodes `numbers` in little-endian byte order, each with the width of its type.
template <class... Numbers>
QByteArray encodeLittleEndian(Numbers... numbers) {
    QByteArray bytes;
    const auto append = [&](quint64 number, size_t size) {
        for (size_t i = 0; i < size; ++i)
            bytes += char(number >> 8 * i);
    };
    (append(quint64(numbers), sizeof numbers), ...);
    return bytes;
}

/// Builds a small Aseprite file. Chunks are appended to the most recently added frame.
class AsepriteBuilder {
public:
    /// The fields of a layer chunk.
    struct Layer {
        int flags = 1; ///< Bit mask: 1 is visible, 8 background, 64 reference layer.
        int type = 0;  ///< 0 is an image, 1 a group, 2 a tilemap that uses tileset 0.
        int depth = 0;
        int blend = 0;
        int opacity = 255;
    };
    /// The header fields of a cel chunk.
    struct Cel {
        int layer = 0;
        QPoint position;
        int opacity = 255;
        int zIndex = 0;
    };

    explicit AsepriteBuilder(QSize canvasSize) : size(canvasSize) {}

    /// Starts a new frame of `duration` milliseconds. The first frame exists from construction.
    void addFrame(int duration = 100) { m_frames.emplace_back(duration, QByteArray()); }
    void addChunk(int type, const QByteArray& data);
    /// Returns the index of the new layer.
    int addLayer(const Layer& layer);
    /// Adds a cel of the format's cel type `type`, with `data` as its payload.
    void addCel(const Cel& cel, int type, const QByteArray& data);
    /// Adds a cel that stores `image` as compressed RGBA.
    void addCel(const Cel& cel, const QImage& image);
    /// Adds `layer`, and a cel that holds `image` at position (0, 0).
    void addImageLayer(const Layer& layer, const QImage& image, int zIndex = 0);
    void addPalette(const std::vector<QRgb>& colors);
    /// Adds tileset 0. The image `tiles` holds `count` tiles stacked vertically, starting with the empty tile.
    void addTileset(const QImage& tiles, int count);
    /// Adds a tilemap cel. The three highest bits of each of `tiles` flip x, flip y and swap the axes.
    void addTiles(const Cel& cel, int columns, const std::vector<quint32>& tiles);
    /// Adds a tag for the frames `from` to `to`, inclusive. `direction` is the format's loop direction code.
    void addTag(const QByteArray& name, int from, int to, int direction);

    [[nodiscard]] QByteArray toBytes() const;

    QSize size;
    int bitsPerPixel = 32;
    int flags = 1; ///< Bit mask: 1 enables layer opacity, 2 composites groups separately.
    int transparentIndex = 0;

private:
    std::vector<std::pair<int, QByteArray>> m_frames{{100, {}}};
    int m_layerCount = 0;
};

} // namespace cel::test
