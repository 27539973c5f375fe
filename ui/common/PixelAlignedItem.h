#pragma once

#include "ui/services/NotificationModel.h"

#include <QQuickRhiItem>

#include <rhi/qrhi.h>

namespace cel {

/// An item that fills its parent, shrunk to whole device pixels, so that all art pixels have the same size at any
/// display scale. Its local coordinates are device pixels.
class PixelAlignedItem : public QQuickRhiItem {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(cel::NotificationModel* notifications MEMBER m_notifications REQUIRED)

public:
    PixelAlignedItem();
    [[nodiscard]] NotificationModel* notifications() const { return m_notifications; }

protected:
    /// Called before each frame with the item's size in device pixels and the device pixel ratio.
    virtual void handleResize(QSize pixelSize, double pixelRatio) = 0;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void fitToParent();

    QPointer<NotificationModel> m_notifications;
};

/// Owns the `Renderer` of a PixelAlignedItem on the render thread, and reports each new error to the user once. Qt may
/// destroy it at any time.
template <class Renderer>
class PixelAlignedItemRenderer : public QQuickRhiItemRenderer {
protected:
    /// Copies the state to render from `item`. Called while the GUI thread is blocked.
    virtual void synchronizeState(PixelAlignedItem& item) = 0;
    /// Records one frame into `target`. Exceptions are reported as errors.
    virtual void renderFrame(Renderer& renderer, QRhiCommandBuffer& commandBuffer, QRhiTextureRenderTarget& target) = 0;

private:
    void initialize(QRhiCommandBuffer* /*commands*/) override {
        if (std::exchange(m_device, rhi()) != rhi())
            m_renderer.reset();
    }

    void synchronize(QQuickRhiItem* item) override {
        m_notifications = static_cast<PixelAlignedItem*>(item)->notifications();
        synchronizeState(*static_cast<PixelAlignedItem*>(item));
    }

    void render(QRhiCommandBuffer* commandBuffer) override {
        const Result<void> result = tryInvoke([&] {
            if (!m_renderer)
                m_renderer = std::make_unique<Renderer>(*m_device);
            renderFrame(*m_renderer, *commandBuffer, *static_cast<QRhiTextureRenderTarget*>(renderTarget()));
        });
        const Warnings diagnostics = result ? m_renderer->statistics().warnings : Warnings{result.error()};
        // The failed renderer's resources must outlive this frame.
        m_failedRenderer = result ? nullptr : std::move(m_renderer);
        for (const Diagnostic& diagnostic : diagnostics)
            if (m_notifications && !std::ranges::contains(m_reportedDiagnostics, diagnostic))
                QMetaObject::invokeMethod(m_notifications, [notifications = m_notifications, diagnostic] {
                    notifications->showError(diagnostic);
                });
        m_reportedDiagnostics = diagnostics;
    }

    QRhi* m_device = nullptr;
    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<Renderer> m_failedRenderer;
    Warnings m_reportedDiagnostics;
    NotificationModel* m_notifications = nullptr;
};

} // namespace cel
