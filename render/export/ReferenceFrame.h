#pragma once

#include "core/base/Files.h"
#include "core/base/Json.h"

#include <QDir>
#include <QImage>

#include <map>

namespace cel {

struct FrameContext;

/// A rendered image with all inputs of its screen passes, for verifying a port to another engine.
struct ReferenceFrame {
    /// Raw contents of one texture.
    struct Buffer {
        QSize size;
        QString format;
        QByteArray bytes;
    };

    /// Reads back `frame`, which must have been rendered without cropping. Blocks until the device has finished.
    static ReferenceFrame capture(FrameContext& frame);

    /// Encodes the image, the buffers and frame.json as files in `directory`.
    [[nodiscard]] std::vector<OutputFile> encodeFiles(const QDir& directory) const;

    QImage image;
    /// Values of the uniforms and switches that depend on the scene, by name.
    Json sceneInputs = Json::object();
    /// Values of the uniforms and switches that depend only on the look, by name.
    Json lookInputs = Json::object();
    /// By sampler name.
    std::map<QString, Buffer> buffers;
};

} // namespace cel
