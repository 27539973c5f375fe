#include "core/io/room/AgsData.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/room/Room.h"

#include <QXmlStreamReader>

namespace cel {
namespace {

QString formatXmlLocation(const QXmlStreamReader& xml) {
    return u"line %1"_s.arg(xml.lineNumber());
}

void checkXml(const QXmlStreamReader& xml) {
    if (xml.hasError())
        throw Error({.cause = u"this is not valid XML (%1)"_s.arg(xml.errorString()),
                     .remedy = u"Save the room again in Adventure Game Studio"_s,
                     .location = formatXmlLocation(xml)});
}

/// Calls `read` with the name of each child of the current element, and skips a child that `read` does not consume.
void readChildren(QXmlStreamReader& xml, const std::function<void(const QString&)>& read) {
    while (xml.readNextStartElement()) {
        read(xml.name().toString());
        if (xml.isStartElement())
            xml.skipCurrentElement();
    }
    checkXml(xml);
}

Error makeInvalidElementError(const QXmlStreamReader& xml, const QString& text, const QString& remedy) {
    checkXml(xml);
    return Error({.cause = u"<%1> is \"%2\""_s.arg(xml.name(), text.left(48)),
                  .remedy = remedy,
                  .location = formatXmlLocation(xml)});
}

int readInteger(QXmlStreamReader& xml, int min, int max) {
    const QString text = xml.readElementText();
    bool ok = false;
    const int value = text.toInt(&ok);
    if (!ok || value < min || value > max)
        throw makeInvalidElementError(xml, text, u"Use an integer from %1 to %2"_s.arg(min).arg(max));
    return value;
}

bool readBool(QXmlStreamReader& xml) {
    const QString text = xml.readElementText().trimmed().toLower();
    if (text != u"true" && text != u"false")
        throw makeInvalidElementError(xml, text, u"Use True or False"_s);
    return text == u"true";
}

AgsData::Scaling readScaling(QXmlStreamReader& xml) {
    constexpr int maxScale = int(maxActorScale * 100);
    int fixedScale = 100;
    AgsData::Scaling range;
    bool continuous = false;
    readChildren(xml, [&](const QString& name) {
        if (name == u"ScalingLevel")
            fixedScale = readInteger(xml, 0, maxScale);
        else if (name == u"MinScalingLevel")
            range.top = readInteger(xml, 0, maxScale);
        else if (name == u"MaxScalingLevel")
            range.bottom = readInteger(xml, 0, maxScale);
        else if (name == u"UseContinuousScaling")
            continuous = readBool(xml);
    });
    if (fixedScale == 0) // The engine treats 0 as 100%.
        fixedScale = 100;
    return continuous ? range : AgsData::Scaling{fixedScale, fixedScale};
}

int readBaseline(QXmlStreamReader& xml) {
    int baseline = 0;
    readChildren(xml, [&](const QString& name) {
        if (name == u"Baseline")
            baseline = readInteger(xml, -maxRoomCoordinate, maxRoomCoordinate);
    });
    return baseline;
}

} // namespace

AgsData AgsData::load(const QString& path) {
    return withErrorFile(path, [&] {
        QXmlStreamReader xml(decodeText(readFile(path, limits::textBytes)));
        xml.readNextStartElement();
        checkXml(xml);
        if (xml.name() != u"Room")
            throw Error(u"this is not an Adventure Game Studio room"_s,
                        u"Specify the data.xml in a directory under Rooms"_s);
        AgsData data;
        readChildren(xml, [&](const QString& name) {
            if (name == u"Description")
                data.description = xml.readElementText().trimmed();
            else if (name == u"Width")
                data.size.setWidth(readInteger(xml, 1, limits::imageSide));
            else if (name == u"Height")
                data.size.setHeight(readInteger(xml, 1, limits::imageSide));
            else if (name == u"MaskResolution")
                data.maskResolution = readInteger(xml, 1, 16);
            else if (name == u"BackgroundCount")
                data.backgroundCount = readInteger(xml, 0, INT_MAX);
            else if (name == u"Objects")
                readChildren(xml, [&](const QString&) { ++data.objectCount; });
            else if (name == u"WalkableAreas")
                readChildren(xml, [&](const QString&) { data.scalings.push_back(readScaling(xml)); });
            else if (name == u"WalkBehinds")
                readChildren(xml, [&](const QString&) { data.baselines.push_back(readBaseline(xml)); });
        });
        return data;
    });
}

} // namespace cel
