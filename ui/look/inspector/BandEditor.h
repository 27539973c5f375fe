#pragma once

#include "core/base/Limits.h"
#include "ui/look/inspector/InspectorScope.h"

#include <QColor>

namespace cel {

/// Edits the cel bands of the look: the flat steps into which lighting is quantized. Light levels range from 0 to 1.
class BandEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to AppContext")
    /// The light level at which each band starts, followed by 1.
    Q_PROPERTY(QList<double> edges READ edges NOTIFY changed)
    /// Each band's fraction of sunlight, per colour channel.
    Q_PROPERTY(QList<QColor> colors READ colors NOTIFY changed)
    /// The colour of a white surface in each band.
    Q_PROPERTY(QList<QColor> litColors READ litColors NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool canSplit READ canSplit NOTIFY changed)

public:
    explicit BandEditor(const InspectorScope& scope);

    [[nodiscard]] QList<double> edges() const;
    [[nodiscard]] QList<QColor> colors() const;
    [[nodiscard]] QList<QColor> litColors() const;
    [[nodiscard]] int count() const { return int(bands().size()); }
    [[nodiscard]] bool canSplit() const { return count() < limits::celBands; }

    /// Moves the start of `band` to `level`, clamped to the starts of the adjacent bands.
    Q_INVOKABLE void moveEdge(int band, double level);
    Q_INVOKABLE void setColor(int band, const QColor& color);
    /// Splits `band` at its midpoint. The new band's colour is the average of its neighbours' colours.
    Q_INVOKABLE void splitBand(int band);
    /// Removes `band`, unless it is the only one.
    Q_INVOKABLE void removeBand(int band);

signals:
    void changed();

private:
    [[nodiscard]] const CelBands& bands() const { return m_look.cel.bands; }
    void refresh();
    /// Applies `modify` to the bands as the undo step `label`. Does nothing if `band` is out of range.
    void editBands(const QString& label, int band, const std::function<void(CelBands&)>& modify);

    const InspectorScope& m_scope;
    LookKey m_key{QStringLiteral("cel.bands")};
    Look m_look; ///< The look with the overrides of the inspector's category filter applied.
};

} // namespace cel
