#pragma once

#include "core/evaluation/RenderRequest.h"
#include "core/image/InputImage.h"

namespace cel {

/// Returns a request that applies the screen-space effects of `look` to `image`, at the image's size.
RenderRequest makeStylizationRequest(InputImage image, Look look);

/// Whether `look` quantizes each pixel of an image without depth independently of its neighbours, so that a band of
/// rows whose top is a multiple of 8 can be rendered separately.
bool isPerPixelQuantization(const Look& look);

} // namespace cel
