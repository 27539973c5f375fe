#pragma once

#include "core/io/assets/FieldCodecs.h"

namespace cel {

/// Runs the field table of one JSON object. A table is a function that names each key once, with its field and its
/// codec, in the order of the file. The same function reads the object, writes it, and finds its unknown keys.
class FieldTable {
public:
    using Rows = std::function<void(FieldTable&)>;
    /// Limits of a list's length. A list with a `minimum` is required.
    struct ListOptions {
        size_t minimum = 0;
        size_t maximum = SIZE_MAX;
        bool writesEmpty = false;
    };

    /// Reads `json` into the fields of `rows`. Throws for an invalid value or a missing required key.
    static void read(const Json& json, AssetReader* assets, const Rows& rows);
    /// Returns the fields of `rows` as an object.
    static Json write(AssetWriter* assets, const Rows& rows);
    /// Adds a warning for each key at any depth of `json` that `rows` does not name. Reads no value.
    static void warnAboutUnknownKeys(const Json& json, Warnings& warnings, const Rows& rows);

    [[nodiscard]] bool isReading() const { return m_mode == Mode::Read; }
    [[nodiscard]] bool isWriting() const { return m_mode == Mode::Write; }
    /// The object that is being read or checked.
    [[nodiscard]] const Json& input() const { return *m_input; }
    [[nodiscard]] const FieldAssets& assets() const { return m_assets; }

    /// A key that may be missing, which leaves `field` unchanged. It is written if `isWritten`.
    template <class T>
    void optional(const char* key, T& field, const std::type_identity_t<Codec<T>>& codec, bool isWritten = true) {
        const auto readValue = [&](const Json& json) { field = codec.read(json, m_assets); };
        transfer(key, isWritten, readValue, [&] { return codec.write(field, m_assets); });
    }
    template <class T>
    void required(const char* key, T& field, const std::type_identity_t<Codec<T>>& codec) {
        requireKey(key);
        optional(key, field, codec);
    }
    /// A key that is present exactly if `field` has a value.
    template <class T>
    void nullable(const char* key, std::optional<T>& field, const std::type_identity_t<Codec<T>>& codec) {
        const auto readValue = [&](const Json& json) { field = codec.read(json, m_assets); };
        transfer(key, field.has_value(), readValue, [&] { return codec.write(*field, m_assets); });
    }
    /// A key that may be missing, and is not written while `field` is empty or has no size.
    template <class T>
    void sparse(const char* key, T& field, const std::type_identity_t<Codec<T>>& codec) {
        if constexpr (std::is_same_v<T, Raster>)
            optional(key, field, codec, !field.size().isEmpty());
        else if constexpr (requires { field.isEmpty(); })
            optional(key, field, codec, !field.isEmpty());
        else
            optional(key, field, codec, field != T());
    }

    /// A nested object that may be missing. It is written if `isWritten` and it has any member.
    void object(const char* key, const Rows& rows, bool isWritten = true);
    /// A nested object that is present exactly if `field` has a value. `rows` takes the table and that value.
    template <class T>
    void nullableObject(const char* key, std::optional<T>& field, const auto& rows) {
        object(key, [&](FieldTable& table) { rows(table, field ? *field : field.emplace()); }, field.has_value());
    }
    /// A list of objects. `rows` takes the table and one item, which is appended to `items` after it has been read.
    template <class T>
    void list(const char* key, std::vector<T>& items, ListOptions options, const auto& rows) {
        transferList(key, items.size(), options, [&](FieldTable& table, size_t index) {
            if (isWriting())
                return rows(table, items[index]);
            T item;
            rows(table, item);
            if (isReading())
                items.push_back(std::move(item));
        });
    }
    /// Throws while reading if `key` is missing.
    void requireKey(const char* key) const;
    /// A key with its own conversion: calls `readValue` while reading, or `writeValue` while writing if `isWritten`.
    void transfer(const char* key, bool isWritten, const std::function<void(const Json&)>& readValue,
                  const std::function<Json()>& writeValue);
    /// Calls `check` while reading, with `key` as the location of its Error.
    void validate(const char* key, const std::function<void()>& check) const;

private:
    enum class Mode : uint8_t { Read, Write, CheckKeys };

    FieldTable(Mode mode, const Json* input, FieldAssets assets) : m_mode(mode), m_input(input), m_assets(assets) {}
    void transferList(const char* key, size_t itemCount, ListOptions options,
                      const std::function<void(FieldTable&, size_t)>& rows);
    /// Adds the unknown keys of `json`, which is the member `location` of this object.
    void checkMemberKeys(const Json& json, const QString& location, const Rows& rows);

    Mode m_mode;
    const Json* m_input;
    FieldAssets m_assets;
    Json m_output = Json::object();
    QStringList m_knownKeys;
    Warnings m_memberWarnings;
};

} // namespace cel
