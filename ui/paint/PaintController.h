#pragma once

#include "ui/common/FormModel.h"
#include "ui/common/ToolController.h"
#include "ui/paint/PixelSelection.h"
#include "ui/paint/StrokeRecorder.h"

#include <QColor>

namespace cel {

/// Owns the pixel editing tools (pencil, fill, selection...) and their settings, which all workspaces share.
class PaintController : public ToolController {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// Brush diameter, in pixels.
    Q_PROPERTY(int size MEMBER m_size WRITE setSize NOTIFY changed)
    Q_PROPERTY(int maxSize READ maxSize NOTIFY changed)
    Q_PROPERTY(bool pixelPerfect MEMBER m_pixelPerfect NOTIFY changed)
    Q_PROPERTY(bool filled MEMBER m_filled NOTIFY changed)
    Q_PROPERTY(bool contiguous MEMBER m_contiguous NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(QColor secondaryColor MEMBER m_secondaryColor NOTIFY changed)
    /// Alpha of `color`, from 0 to 255.
    Q_PROPERTY(int alpha MEMBER m_alpha NOTIFY changed)
    /// The map colour that source frames are painted with; transparent until one is picked.
    Q_PROPERTY(QColor mapColor MEMBER m_mapColor NOTIFY changed)
    /// The value that masks are painted with, from 0 to 1.
    Q_PROPERTY(double strength MEMBER m_strength NOTIFY changed)
    Q_PROPERTY(cel::PixelSelection* selection READ selection CONSTANT)
    /// The symmetry and alpha lock settings.
    Q_PROPERTY(cel::FormModel* form READ form CONSTANT)

public:
    explicit PaintController(DocumentStore& store);

    [[nodiscard]] DocumentStore& store() const { return m_store; }
    [[nodiscard]] StrokeRecorder& strokeRecorder() { return m_strokeRecorder; }
    [[nodiscard]] PixelSelection* selection() { return &m_selection; }
    [[nodiscard]] FormModel* form() { return &m_form; }
    [[nodiscard]] QColor mapColor() const { return m_mapColor; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int maxSize() const;
    void setSize(int size);
    [[nodiscard]] bool pixelPerfect() const { return m_pixelPerfect; }
    [[nodiscard]] bool lockAlpha() const { return m_lockAlpha; }
    Q_INVOKABLE void swapColors();
    void clearMapColor();
    /// Stores the current tool and size, and restores those of `workspace`.
    void loadToolSettings(int workspace);

    /// Sets the image that press() and the tools work on.
    void setTarget(const PaintTarget& target) { m_target = &target; }
    [[nodiscard]] const PaintTarget& target() const { return *m_target; }
    /// Starts a drag with the active tool. Alt or a read-only target substitutes the picker, and a pen's eraser end
    /// substitutes the eraser.
    bool press(const PointerEvent& pointer) override;

    /// Returns the colour, map colour or strength, whichever the target is painted with.
    [[nodiscard]] Rgba getPaintColor() const;
    /// Sets the value that getPaintColor() returns from the target's `pixel`.
    void pickColor(QPoint pixel);
    /// Returns a brush with the current settings that paints `shape` in solid `color`.
    [[nodiscard]] Brush makeBrush(Brush::ShapeType shape, Rgba color) const;

    /// Returns the outlines of the selection, the symmetry axes and the brush footprint at `pointer`. `mapToView`
    /// converts pixel coordinates to view coordinates.
    [[nodiscard]] QList<ToolPolyline> getTargetPolylines(const PaintTarget& target, std::optional<QPoint> pointer,
                                                         const std::function<QPointF(QPointF)>& mapToView) const;

signals:
    void changed();
    /// A stroke was not started; `reason` is a message for the user.
    void strokeRejected(const QString& reason);

private:
    /// Defined in PaintToolTable.cpp.
    static std::vector<ToolEntry<PaintController>> makeToolTable();
    void buildForm();

    DocumentStore& m_store;
    PixelSelection m_selection{m_store};
    StrokeRecorder m_strokeRecorder{m_store};
    const PaintTarget* m_target = nullptr;
    int m_size = 24;
    int m_workspace = 0;
    /// The tool id and brush size of each workspace.
    std::array<std::pair<QString, int>, 3> m_toolSettings{{{u"pencil"_s, 24}, {u"pencil"_s, 1}, {u"pencil"_s, 6}}};
    bool m_pixelPerfect = true;
    bool m_filled = false;
    bool m_contiguous = true;
    bool m_lockAlpha = false;
    int m_symmetry = 0; ///< Mirror flags: 1 is left-right, 2 is top-bottom, 3 is both.
    QColor m_color{0xd9, 0x49, 0x3f};
    QColor m_secondaryColor{0x17, 0x12, 0x1f};
    int m_alpha = 255;
    QColor m_mapColor = Qt::transparent;
    double m_strength = 1;
    FormModel m_form{[this](FormModel&) { buildForm(); }};
};

/// Returns the pixels that a brush of diameter `size` covers at `pixel`.
QRegion getFootprintAt(QPoint pixel, int size);
/// Returns a closed polyline for each contour of `pixels`, transformed by `mapToView`.
QList<ToolPolyline> makeOutlinePolylines(const QRegion& pixels, ToolPolyline::ColorRole colorRole,
                                         const std::function<QPointF(QPointF)>& mapToView);

} // namespace cel
