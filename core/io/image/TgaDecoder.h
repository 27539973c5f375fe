#pragma once

#include <QImage>

namespace cel {

/// Decodes a TGA file to RGBA8888: colour-mapped, true-colour or grey, raw or run-length encoded, with or without the
/// footer of version 2. Qt's own reader takes only raw true-colour files with a footer.
QImage decodeTga(QByteArrayView bytes);

} // namespace cel
