#include "core/evaluation/ImageStylization.h"

#include "core/look/LookKey.h"

namespace cel {

RenderRequest makeStylizationRequest(InputImage image, Look look) {
    RenderRequest request{.size = image.color.size()};
    look.pixel.scale = 1;
    look.camera.projection = Projection::Orthographic;
    look.camera.pitch = look.camera.yaw = 0;
    if (look.camera.pixelsPerUnit == 0) // Assumes that the image's longer side equals its depth range.
        look.camera.pixelsPerUnit = std::max(request.size.width(), request.size.height()) / image.depthRange;
    request.look = std::move(look);
    request.setScene({.hasGround = false});
    request.image = std::make_shared<const InputImage>(std::move(image));
    return request;
}

bool isPerPixelQuantization(const Look& look) {
    const Look resolved = resolveCategoryLook(look, ObjectCategory::Background);
    return !computeFootprint({&resolved, 1}).readsNeighbors && !resolved.palette.mode.is(PaletteMode::Off);
}

} // namespace cel
