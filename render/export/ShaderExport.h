#pragma once

#include "core/base/Files.h"
#include "core/export/Exporter.h"

#include <QDir>
#include <rhi/qrhi.h>

namespace cel {

/// Encodes the studio's shaders as the files of `package` in `directory`, with a manifest of the passes and of the look
/// keys that they read. docs/porting.md describes the files.
std::vector<OutputFile> encodeShaderFiles(ShaderPackage package, const QDir& directory);

/// Returns the names of all uniforms and switches that the screen passes read.
QByteArrayList listScreenInputNames();

/// Returns the name of `format` in exported files. `format` is RGBA8, RGBA16F or RGBA32F.
QString getFormatName(QRhiTexture::Format format);

} // namespace cel
