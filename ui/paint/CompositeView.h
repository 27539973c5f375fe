#pragma once

#include "ui/common/PixelAlignedItem.h"
#include "ui/paint/PaintPane.h"

namespace cel {

/// Displays a PaintPane, and renders only when the pane's CompositeRequest has changed.
class CompositeView : public PixelAlignedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(cel::PaintPane* pane MEMBER m_pane WRITE setPane REQUIRED)

public:
    CompositeView() { setAlphaBlending(true); }
    void setPane(PaintPane* pane);
    [[nodiscard]] const CompositeRequest& request() const { return m_request; }

protected:
    QQuickRhiItemRenderer* createRenderer() override;
    void handleResize(QSize pixels, double ratio) override;

private:
    void syncWithPane();

    QPointer<PaintPane> m_pane;
    CompositeRequest m_request;
};

} // namespace cel
