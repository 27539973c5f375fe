#include "render/rhi/Resources.h"

namespace cel {

Error makeDeviceLostError() {
    return Error(u"the graphics device was lost"_s, u"Try again, perhaps with a smaller image size"_s);
}

QImage toImage(const QRhiReadbackResult& result) {
    // The image shares the bytes of `result` and holds a reference to them until it is destroyed.
    auto* bytes = new QByteArray(result.data);
    return {reinterpret_cast<const uchar*>(bytes->constData()),
            result.pixelSize.width(),
            result.pixelSize.height(),
            result.format == QRhiTexture::RGBA32F ? QImage::Format_RGBA32FPx4 : QImage::Format_RGBA8888,
            [](void* sharedBytes) { delete static_cast<QByteArray*>(sharedBytes); },
            bytes};
}

void RenderTarget::resize(QRhi& rhi, QSize size) {
    if (m_target && m_target->pixelSize() == size)
        return;
    if (const int maxSize = rhi.resourceLimit(QRhi::TextureSizeMax); size.width() > maxSize || size.height() > maxSize)
        throw Error(u"render target size is %1x%2, but the device's maximum texture size is %3"_s.arg(size.width())
                        .arg(size.height())
                        .arg(maxSize),
                    u"Choose a smaller size"_s);
    m_target.reset();
    m_texture.reset();
    const bool isDepthTexture = m_options.format == QRhiTexture::D32F;
    QRhiTexture::Flags flags = QRhiTexture::RenderTarget;
    flags.setFlag(QRhiTexture::UsedAsTransferSource, !isDepthTexture);
    m_texture = create(rhi.newTexture(m_options.format, size, 1, flags));
    QRhiTextureRenderTargetDescription description;
    if (isDepthTexture)
        description.setDepthTexture(texture());
    else
        description.setColorAttachments({QRhiColorAttachment(texture())});
    if (m_options.hasDepthBuffer) {
        m_depthBuffer = create(rhi.newRenderBuffer(QRhiRenderBuffer::DepthStencil, size));
        description.setDepthStencilBuffer(m_depthBuffer.get());
    }
    std::unique_ptr<QRhiTextureRenderTarget> target(rhi.newTextureRenderTarget(description));
    if (m_options.loadOp == LoadOp::Preserve)
        target->setFlags(QRhiTextureRenderTarget::PreserveColorContents);
    if (!m_renderPassDescriptor)
        m_renderPassDescriptor.reset(target->newCompatibleRenderPassDescriptor());
    target->setRenderPassDescriptor(m_renderPassDescriptor.get());
    m_target = create(target.release());
}

} // namespace cel
