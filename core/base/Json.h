#pragma once

#include "core/base/Error.h"

#include <QStringList>
#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<QString> {
    // NOLINTNEXTLINE(readability-identifier-naming): the library's name
    static void to_json(ordered_json& json, const QString& text) { json = text.toStdString(); }
};

namespace cel {

using Json = nlohmann::ordered_json;

/// Parses `bytes` as JSON with optional comments. Throws with the line and column of a syntax error.
Json parseJson(const QByteArray& bytes);

/// Serializes `json` with indentation, keeping short lists of numbers on one line.
QByteArray formatJson(const Json& json);

/// Checked conversions. Each throws an Error that quotes `json` if its type is wrong or it is outside the given limits.
bool asBool(const Json& json);
double asNumber(const Json& json, double min, double max);
int asInteger(const Json& json, int min, int max);
QString asText(const Json& json);
/// Returns the index of `json` in `choices`, ignoring letter case.
int asChoice(const Json& json, const QStringList& choices);
const Json& asList(const Json& json, size_t minSize = 0, size_t maxSize = SIZE_MAX);
const Json& asObject(const Json& json);

/// Returns the Error for a value that is not of the `expected` description, such as "a colour".
Error makeWrongValueError(const Json& json, const QString& expected, const QString& remedy = {});

/// Returns the Error for an object that lacks the required member `key`.
Error makeMissingKeyError(const QString& key);

/// Calls `read` with the member `key` of `object`, if it exists, and prepends `key` to the location of an Error.
template <class Read>
void readMember(const Json& object, const char* key, Read read) {
    if (asObject(object).contains(key))
        withErrorLocation(QString::fromUtf8(key), [&] { read(object.at(key)); });
}

/// Like readMember(), but throws if the member `key` is missing.
template <class Read>
void requireMember(const Json& object, const char* key, Read read) {
    if (!asObject(object).contains(key))
        throw makeMissingKeyError(QString::fromUtf8(key));
    readMember(object, key, read);
}

/// Calls `read` with each item of `list`, and prepends the item's index to the location of an Error.
template <class Read>
void readItems(const Json& list, Read read) {
    for (size_t i = 0; i < asList(list).size(); ++i)
        withErrorLocation(QString::number(i), [&] { read(list[i]); });
}

/// Calls `read` with the name and the value of each member, and prepends the name to the location of an Error.
template <class Read>
void readMembers(const Json& object, Read read) {
    for (const auto& member : asObject(object).items()) {
        const QString name = QString::fromStdString(member.key());
        withErrorLocation(name, [&] { read(name, member.value()); });
    }
}

/// Adds a warning at `location` for each member of `object` that is not in `knownKeys`.
void warnAboutUnknownMembers(const Json& object, const QStringList& knownKeys, const QString& location,
                             Warnings& warnings);

/// Throws unless the "format" of `json` equals `format` and its "version" is at most `newestVersion`.
void checkFormat(const Json& json, const QString& format, int newestVersion);

} // namespace cel
