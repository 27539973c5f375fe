#include "ui/common/ColorChannelModel.h"

#include "core/color/PaletteOperations.h"
#include "ui/common/ValueConversion.h"

namespace cel {

Rgb ColorChannelModel::convertToRgb(int space, glm::dvec3 channels) {
    return space == 0 ? toRgb(QColor::fromHsvF(float(channels.x), float(channels.y), float(channels.z)))
                      : oklch::toRgb(channels * glm::dvec3(1, maxChroma, 360));
}

QColor ColorChannelModel::color() const {
    return toQColor(m_color);
}

QList<double> ColorChannelModel::channels() const {
    return {m_channels[0].x, m_channels[0].y, m_channels[0].z, m_channels[1].x, m_channels[1].y, m_channels[1].z};
}

QList<QColor> ColorChannelModel::gradients() const {
    QList<QColor> stops;
    for (int channel = 0; channel < 6; ++channel) {
        for (int stop = 0; stop <= 6; ++stop) {
            glm::dvec3 channels = channel == 0 ? glm::dvec3(1) : m_channels[channel / 3];
            channels[channel % 3] = stop / 6.0;
            stops << toQColor(convertToRgb(channel / 3, channels));
        }
    }
    return stops;
}

void ColorChannelModel::updateChannels(int space) {
    const QColor current = color();
    const bool isGray = current.hsvHueF() < 0;
    const glm::dvec3 lch = oklch::fromRgb(m_color) / glm::dvec3(1, maxChroma, 360);
    const glm::dvec3 hsv(isGray ? m_channels[0].x : current.hsvHueF(), current.hsvSaturationF(), current.valueF());
    m_channels[space] = space == 0 ? hsv : glm::dvec3(lch.x, lch.y, isGray ? m_channels[1].z : lch.z);
}

void ColorChannelModel::setColor(const QColor& color) {
    if (std::exchange(m_color, toRgb(color)) == toRgb(color))
        return;
    updateChannels(0);
    updateChannels(1);
    emit changed();
}

void ColorChannelModel::setChannel(int channel, double value) {
    const int space = channel / 3;
    m_channels.at(space)[channel % 3] = std::clamp(value, 0.0, 1.0);
    m_color = convertToRgb(space, m_channels[space]);
    updateChannels(1 - space);
    emit changed();
    emit colorEdited(color());
}

void ColorChannelModel::setSaturationAndValue(double saturation, double value) {
    m_channels[0].y = std::clamp(saturation, 0.0, 1.0);
    setChannel(2, value);
}

void ColorChannelModel::setChannelFromText(int channel, const QString& text) {
    if (const std::optional<double> number = parseTypedNumber(text))
        setChannel(channel, *number / displayScales().value(channel));
}

} // namespace cel
