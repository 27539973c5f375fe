#include "core/base/Json.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/NameGeneration.h"

#include <QRegularExpression>

#include <cmath>

namespace cel {
namespace {

/// Limits the nesting depth and the keys per object before parsing. Copying a value recurses, and insertion into an
/// ordered object takes quadratic time overall. The parser's callback is not used because it takes quadratic time on a
/// long list of objects.
void checkStructureLimits(std::string_view text) {
    constexpr int maxKeyCount = 20'000;
    static_assert(maxKeyCount > limits::frames);
    std::vector<int> keyCounts; // One count for each open container.
    for (size_t offset = 0; offset < text.size(); ++offset) {
        const std::string_view remaining = text.substr(offset);
        if (remaining[0] == '"') {
            for (++offset; offset < text.size() && text[offset] != '"'; ++offset)
                offset += text[offset] == '\\' ? 1 : 0;
        } else if (remaining.starts_with("//")) {
            offset = std::min(text.find_first_of("\r\n", offset), text.size());
        } else if (remaining.starts_with("/*")) {
            offset = std::min(text.find("*/", offset + 2), text.size()) + 1;
        } else if (remaining[0] == ']' || remaining[0] == '}') {
            keyCounts.resize(std::max<size_t>(keyCounts.size(), 1) - 1);
        } else if (remaining[0] == '[' || remaining[0] == '{') {
            if (keyCounts.push_back(0); keyCounts.size() > limits::jsonDepth)
                throw Error(u"the JSON is nested more than %1 levels deep"_s.arg(limits::jsonDepth));
        } else if (remaining[0] == ':' && !keyCounts.empty() && ++keyCounts.back() > maxKeyCount) {
            throw Error(u"an object of the JSON has more than %1 keys"_s.arg(maxKeyCount));
        }
    }
}

} // namespace

Json parseJson(const QByteArray& bytes) {
    const std::string text = decodeText(bytes).toStdString();
    checkStructureLimits(text);
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::exception& error) {
        static const QRegularExpression messagePattern(
            uR"(\] (?:parse error at (line \d+, column \d+): (?:.*? - )?)?(.*))"_s);
        const QRegularExpressionMatch match = messagePattern.match(QString::fromUtf8(error.what()));
        throw Error({.cause = u"this is not valid JSON (%1)"_s.arg(match.captured(2).left(160)),
                     .remedy = u"Correct it in a text editor"_s,
                     .location = match.captured(1)});
    }
}

QByteArray formatJson(const Json& json) {
    // A string holds no raw line break, so a match is never inside one.
    static const QRegularExpression numberList(uR"(\[\n((?: *-?\d[\d.e+-]*,?\n){1,32}) *\])"_s);
    const QString text = QString::fromStdString(json.dump(2));
    QString result;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match : numberList.globalMatch(text)) {
        result += text.mid(copiedLength, match.capturedStart() - copiedLength);
        result += u'[' + match.captured(1).simplified() + u']';
        copiedLength = match.capturedEnd();
    }
    return (result + text.mid(copiedLength) + u'\n').toUtf8();
}

Error makeWrongValueError(const Json& json, const QString& expected, const QString& remedy) {
    constexpr int maxLength = 48;
    const QString value = QString::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace));
    return Error(u"%1 is not %2"_s.arg(value.size() > maxLength ? value.left(maxLength) + u'…' : value, expected),
                 remedy);
}

Error makeMissingKeyError(const QString& key) {
    return Error({.cause = u"\"%1\" is missing"_s.arg(key),
                  .remedy = u"Add it"_s,
                  .code = DiagnosticCode::MissingKey,
                  .subject = key});
}

bool asBool(const Json& json) {
    if (!json.is_boolean())
        throw makeWrongValueError(json, u"a boolean"_s, u"Use true or false"_s);
    return json.get<bool>();
}

double asNumber(const Json& json, double min, double max) {
    if (!json.is_number() || !(json.get<double>() >= min && json.get<double>() <= max))
        throw makeWrongValueError(json, json.is_number() ? u"in range"_s : u"a number"_s,
                                  u"Use a number from %1 to %2, with a point for decimals"_s.arg(min).arg(max));
    return json.get<double>();
}

int asInteger(const Json& json, int min, int max) {
    const double value = json.is_number() ? json.get<double>() : std::nan("");
    if (value != std::floor(value) || value < min || value > max)
        throw makeWrongValueError(json, json.is_number() ? u"allowed"_s : u"a number"_s,
                                  u"Use an integer from %1 to %2"_s.arg(min).arg(max));
    return int(value);
}

QString asText(const Json& json) {
    if (!json.is_string())
        throw makeWrongValueError(json, u"a string"_s, u"Put it in double quotes"_s);
    return QString::fromStdString(json.get<std::string>());
}

int asChoice(const Json& json, const QStringList& choices) {
    const qsizetype index = json.is_string() ? choices.indexOf(asText(json).trimmed(), 0, Qt::CaseInsensitive) : -1;
    if (index < 0)
        throw makeWrongValueError(json, u"one of the choices"_s, u"Choose from "_s + choices.join(u", "_s));
    return int(index);
}

const Json& asList(const Json& json, size_t minSize, size_t maxSize) {
    if (!json.is_array())
        throw makeWrongValueError(json, u"a list"_s, u"Write it in [ ]"_s);
    if (json.size() < minSize || json.size() > maxSize)
        throw Error(u"the list has %1 items"_s.arg(json.size()), minSize == maxSize
                                                                     ? u"Give exactly %1"_s.arg(minSize)
                                                                     : u"Give %1 to %2"_s.arg(minSize).arg(maxSize));
    return json; // NOLINT(bugprone-return-const-ref-from-parameter): a checked view of the argument
}

const Json& asObject(const Json& json) {
    if (!json.is_object())
        throw makeWrongValueError(json, u"an object"_s, u"Write it in { }"_s);
    return json; // NOLINT(bugprone-return-const-ref-from-parameter): a checked view of the argument
}

void warnAboutUnknownMembers(const Json& object, const QStringList& knownKeys, const QString& location,
                             Warnings& warnings) {
    for (const auto& member : asObject(object).items())
        if (const QString key = QString::fromStdString(member.key()); !knownKeys.contains(key))
            warnings.push_back({.cause = u"the key \"%1\" is unknown, and was ignored"_s.arg(key),
                                .remedy = suggestName(key, knownKeys),
                                .location = location,
                                .code = DiagnosticCode::UnknownKey,
                                .subject = key,
                                .suggestion = findNearestName(key, knownKeys)});
}

void checkFormat(const Json& json, const QString& format, int newestVersion) {
    if (!json.is_object() || !json.contains("format") || json.at("format") != Json(format))
        throw Error(u"this is not a %1 file"_s.arg(format), u"Such a file has \"format\": \"%1\""_s.arg(format));
    int version = 0;
    requireMember(json, "version", [&](const Json& value) { version = asInteger(value, 1, INT_MAX); });
    if (version > newestVersion)
        throw Error(u"the file has version %1, from a newer Celsmith"_s.arg(version), u"Update Celsmith to open it"_s);
}

} // namespace cel
