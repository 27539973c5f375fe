#include "core/io/model/worker/FbxShapeWeights.h"

#include "core/base/ByteCursor.h"

#include <QRegularExpression>
#include <QVariantList>

#include <map>

namespace cel {
namespace {

/// The objects of an FBX file and the connections between them, by id.
struct ObjectGraph {
    std::map<qint64, QString> names;
    std::map<qint64, double> deformPercents;
    std::multimap<qint64, qint64> parents;
    std::multimap<qint64, qint64> children;
    qint64 currentObject = 0;

    /// Adds one record of the file, given its leading scalar and string properties.
    void addRecord(QByteArrayView type, const QVariantList& properties) {
        if (type == "Model" || type == "Geometry" || type == "Deformer") {
            currentObject = properties.value(0).toLongLong();
            // A binary file has "Name\0\1Class", and an ASCII one "Class::Name".
            const QString name = properties.value(1).toString();
            names[currentObject] = name.contains(u'\0') ? name.section(u'\0', 0, 0) : name.section(u"::"_s, 1);
        } else if (type == "DeformPercent") {
            deformPercents[currentObject] = properties.value(0).toDouble();
        } else if (type == "C" && properties.value(0) == u"OO"_s) {
            parents.emplace(properties.value(1).toLongLong(), properties.value(2).toLongLong());
            children.emplace(properties.value(2).toLongLong(), properties.value(1).toLongLong());
        }
    }

    [[nodiscard]] std::vector<qint64> listParents(const std::vector<qint64>& objects) const {
        std::vector<qint64> parentIds;
        for (const qint64 object : objects)
            for (auto [link, end] = parents.equal_range(object); link != end; ++link)
                if (!std::ranges::contains(parentIds, link->second))
                    parentIds.push_back(link->second);
        return parentIds;
    }
};

/// Stops at the first property that is not an id, a double or a string.
QVariantList readBinaryProperties(ByteCursor bytes) {
    QVariantList properties;
    while (!bytes.atEnd()) {
        const char type = bytes.read<char>();
        if (type == 'L')
            properties << bytes.read<qint64>();
        else if (type == 'D')
            properties << bytes.read<double>();
        else if (type == 'S')
            properties << QString::fromUtf8(bytes.readBytes(bytes.read<quint32>()));
        else
            break;
    }
    return properties;
}

/// A record's children follow its properties, so one pass in file order visits all records.
void readBinaryRecords(ByteCursor file, ObjectGraph& graph) {
    const qsizetype fileSize = file.remaining().size();
    file.readBytes(23);
    const bool has64BitHeaders = file.read<quint32>() >= 7500;
    const auto readSize = [&] { return has64BitHeaders ? file.read<qint64>() : file.read<quint32>(); };
    for (qint64 topLevelEnd = 0;;) {
        const bool isTopLevel = fileSize - file.remaining().size() >= topLevelEnd;
        const qint64 end = readSize();
        readSize(); // The number of properties.
        const qint64 propertyBytes = readSize();
        const QByteArrayView type = file.readBytes(file.read<uint8_t>());
        if (isTopLevel && end == 0)
            return;
        topLevelEnd = isTopLevel ? end : topLevelEnd;
        graph.addRecord(type, readBinaryProperties(file.readSubrange(propertyBytes)));
    }
}

void readAsciiRecords(const QString& text, ObjectGraph& graph) {
    static const QRegularExpression recordPattern(uR"(^[ \t]*(Model|Geometry|Deformer|DeformPercent|C):(.*))"_s,
                                                  QRegularExpression::MultilineOption);
    static const QRegularExpression propertyPattern(uR"re("([^"]*)"|([^\s,{]+))re"_s);
    for (const QRegularExpressionMatch& line : recordPattern.globalMatch(text)) {
        QVariantList properties;
        for (const QRegularExpressionMatch& match : propertyPattern.globalMatch(line.captured(2)))
            properties << match.captured(match.lastCapturedIndex());
        graph.addRecord(line.captured(1).toLatin1(), properties);
    }
}

} // namespace

std::vector<FbxShapeWeight> readFbxShapeWeights(const QByteArray& bytes) {
    if (!bytes.contains("DeformPercent"))
        return {};
    ObjectGraph graph;
    if (bytes.startsWith("Kaydara FBX Binary"))
        readBinaryRecords({bytes, false}, graph);
    else
        readAsciiRecords(QString::fromUtf8(bytes), graph);
    std::vector<FbxShapeWeight> weights;
    for (const auto& [channel, percent] : graph.deformPercents) {
        if (percent == 0 || !(std::abs(percent) < 1e6) || graph.children.count(channel) != 1)
            continue;
        // The hierarchy is: channel, blend shape deformer, geometry, nodes.
        for (const qint64 node : graph.listParents(graph.listParents(graph.listParents({channel}))))
            weights.push_back({graph.names[node], graph.names[channel],
                               graph.names[graph.children.find(channel)->second], float(percent / 100)});
    }
    return weights;
}

} // namespace cel
