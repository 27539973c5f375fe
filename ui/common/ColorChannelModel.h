#pragma once

#include "core/color/Rgb.h"

#include <QColor>
#include <QtQmlIntegration>

namespace cel {

/// A colour as six channels, each from 0 to 1: HSV hue, saturation and value, then OKLCH lightness, chroma and hue. It
/// retains channel values that the RGB colour cannot represent: for grey, for black and outside the sRGB gamut.
class ColorChannelModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY changed)
    Q_PROPERTY(QList<double> channels READ channels NOTIFY changed)
    /// The factor from each normalized channel to its display unit.
    Q_PROPERTY(QList<double> displayScales READ displayScales CONSTANT)
    /// Seven gradient stops for each channel, evenly spaced from 0 to 1.
    Q_PROPERTY(QList<QColor> gradients READ gradients NOTIFY changed)

public:
    [[nodiscard]] QColor color() const;
    [[nodiscard]] QList<double> channels() const;
    [[nodiscard]] static QList<double> displayScales() { return {360, 100, 100, 100, maxChroma, 360}; }
    [[nodiscard]] QList<QColor> gradients() const;
    void setColor(const QColor& color);
    Q_INVOKABLE void setChannel(int channel, double value);
    /// Sets the HSV saturation and value in one change.
    Q_INVOKABLE void setSaturationAndValue(double saturation, double value);
    /// Parses `text`, which is in the display unit of `channel`.
    Q_INVOKABLE void setChannelFromText(int channel, const QString& text);

signals:
    void changed();
    /// Emitted when a channel is edited, but not by setColor().
    void colorEdited(const QColor& color);

private:
    static constexpr double maxChroma = 0.33;

    /// Converts the `channels` of `space`, which is 0 for HSV and 1 for OKLCH, to RGB.
    static Rgb convertToRgb(int space, glm::dvec3 channels);
    /// Recomputes the channels of `space` from the colour.
    void updateChannels(int space);

    Rgb m_color;
    std::array<glm::dvec3, 2> m_channels{};
};

} // namespace cel
