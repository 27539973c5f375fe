#include "core/io/assets/FieldTable.h"

#include <ranges>

namespace cel {

void FieldTable::read(const Json& json, AssetReader* assets, const Rows& rows) {
    FieldTable table(Mode::Read, &asObject(json), {.reader = assets});
    rows(table);
}

Json FieldTable::write(AssetWriter* assets, const Rows& rows) {
    FieldTable table(Mode::Write, nullptr, {.writer = assets});
    rows(table);
    return std::move(table.m_output);
}

void FieldTable::warnAboutUnknownKeys(const Json& json, Warnings& warnings, const Rows& rows) {
    if (!json.is_object())
        return;
    FieldTable table(Mode::CheckKeys, &json, {});
    rows(table);
    warnAboutUnknownMembers(json, table.m_knownKeys, {}, warnings);
    warnings.append_range(table.m_memberWarnings);
}

void FieldTable::checkMemberKeys(const Json& json, const QString& location, const Rows& rows) {
    constexpr size_t maxWarningCount = 1000;
    const size_t firstIndex = m_memberWarnings.size();
    if (firstIndex < maxWarningCount)
        warnAboutUnknownKeys(json, m_memberWarnings, rows);
    for (Diagnostic& warning : std::span(m_memberWarnings).subspan(firstIndex))
        warning.location = warning.location.isEmpty() ? location : location + u'.' + warning.location;
}

void FieldTable::transfer(const char* key, bool isWritten, const std::function<void(const Json&)>& readValue,
                          const std::function<Json()>& writeValue) {
    if (m_mode == Mode::CheckKeys)
        m_knownKeys << QString::fromUtf8(key);
    else if (isReading())
        readMember(input(), key, readValue);
    else if (isWritten)
        m_output[key] = writeValue();
}

void FieldTable::requireKey(const char* key) const {
    if (isReading() && !input().contains(key))
        throw makeMissingKeyError(QString::fromUtf8(key));
}

void FieldTable::validate(const char* key, const std::function<void()>& check) const {
    if (isReading() && input().contains(key))
        withErrorLocation(QString::fromUtf8(key), std::cref(check));
}

void FieldTable::object(const char* key, const Rows& rows, bool isWritten) {
    Json members = isWriting() && isWritten ? write(m_assets.writer, rows) : Json();
    const auto readObject = [&](const Json& json) { read(json, m_assets.reader, rows); };
    transfer(key, !members.empty(), readObject, [&] { return std::move(members); });
    if (m_mode == Mode::CheckKeys && input().contains(key))
        checkMemberKeys(input().at(key), QString::fromUtf8(key), rows);
}

void FieldTable::transferList(const char* key, size_t itemCount, ListOptions options,
                              const std::function<void(FieldTable&, size_t)>& rows) {
    const auto bindIndex = [&](size_t index) { return [&, index](FieldTable& table) { rows(table, index); }; };
    const auto readList = [&](const Json& json) {
        readItems(asList(json, options.minimum, options.maximum),
                  [&](const Json& item) { read(item, m_assets.reader, bindIndex(0)); });
    };
    if (options.minimum > 0)
        requireKey(key);
    const auto writeItem = [&](size_t index) { return write(m_assets.writer, bindIndex(index)); };
    const auto writeList = [&] { return mapToJsonArray(std::views::iota(0UZ, itemCount), writeItem); };
    transfer(key, itemCount > 0 || options.writesEmpty, readList, writeList);
    if (m_mode == Mode::CheckKeys && input().contains(key) && input().at(key).is_array())
        for (size_t index = 0; const Json& item : input().at(key))
            checkMemberKeys(item, u"%1.%2"_s.arg(key).arg(index++), bindIndex(0));
}

} // namespace cel
