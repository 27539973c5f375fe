#include "core/io/model/worker/ObjText.h"

#include <QStringDecoder>

#include <algorithm>
#include <ranges>

namespace cel {
namespace {

auto splitLines(const QByteArray& text) {
    return QByteArrayView(text) | std::views::split('\n') |
           std::views::transform([](auto line) { return QByteArrayView(line.begin(), line.end()).trimmed(); });
}

/// Returns the number of values in a "v" statement (three, or six with a colour), or 0 for any other line.
qsizetype countVertexNumbers(QByteArrayView line) {
    const auto isBlank = [](char character) { return character == ' ' || character == '\t'; };
    if (line.size() < 2 || line[0] != 'v' || !isBlank(line[1]))
        return 0;
    qsizetype count = 0;
    for (qsizetype i = 1; i < line.size() && line[i] != '#'; ++i)
        count += int(isBlank(line[i - 1]) && !isBlank(line[i]));
    return count;
}

/// Reads the u and the optional v that follow `option` in `tokens`. `value` supplies the defaults.
glm::vec2 readUvOption(const QStringList& tokens, QStringView option, glm::vec2 value) {
    const qsizetype index = tokens.indexOf(option);
    bool isNumber = index >= 0;
    for (int axis = 0; axis < 2 && isNumber; ++axis)
        if (const float number = tokens.value(index + 1 + axis).toFloat(&isNumber); isNumber && std::isfinite(number))
            value[axis] = number;
    return value;
}

} // namespace

QByteArray normalizeObjText(const QByteArray& bytes) {
    // These formats specify no encoding, and exporters on Windows write Latin-1.
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(
        bytes.isValidUtf8() ? QStringConverter::Utf8 : QStringConverter::Latin1));
    const QByteArray text = QString(decoder(bytes)).toUtf8();
    const bool hasColors = std::ranges::contains(splitLines(text), 6, countVertexNumbers);
    // Assimp skips an indented statement, does not count ".5" as a number of a vertex, and makes a vertex black if only
    // others have a colour.
    QByteArray normalized;
    normalized.reserve(text.size() + 1);
    for (const QByteArrayView line : splitLines(text)) {
        if (line.startsWith('v') && (line.contains(" .") || line.contains("\t.")))
            normalized += line.toByteArray().replace('\t', ' ').replace(" .", " 0.");
        else
            normalized += line;
        normalized += hasColors && countVertexNumbers(line) == 3 ? " 1 1 1\n" : "\n";
    }
    return normalized;
}

void MtlDetails::addLibrary(const QByteArray& text) {
    m_fromBlender = m_fromBlender || text.startsWith("# Blender");
    QString material;
    for (const QByteArrayView line : splitLines(text)) {
        if (line.startsWith("newmtl"))
            material = QString::fromUtf8(line.sliced(6).trimmed());
        else
            m_statementsByMaterial[material] << QString::fromUtf8(line);
    }
}

MtlDetails::UvTransform MtlDetails::findUvTransform(const QString& material, const QString& texture) const {
    for (const QString& statement : m_statementsByMaterial.value(material)) {
        if (statement.startsWith(u'#') || !statement.endsWith(texture))
            continue;
        const QStringList tokens = statement.chopped(texture.size()).simplified().split(u' ');
        return {readUvOption(tokens, u"-o", glm::vec2(0)), readUvOption(tokens, u"-s", glm::vec2(1))};
    }
    return {};
}

} // namespace cel
