#include "core/base/JsonKeys.h"

#include <ranges>

namespace cel {
namespace {

struct ObjectSchema {
    QStringList keyNames;
    QStringList memberTypes; ///< The object type of each key, or empty for a scalar value.
};

void validateKeys(const Json& json, const std::map<QString, ObjectSchema>& schemas, const ObjectSchema& schema,
                  const QString& location, Warnings& warnings) {
    const QString prefix = location.isEmpty() ? QString() : location + u'.';
    constexpr size_t maxWarningCount = 1000;
    for (size_t i = 0; json.is_array() && i < json.size() && warnings.size() < maxWarningCount; ++i)
        validateKeys(json[i], schemas, schema, prefix + QString::number(i), warnings);
    if (!json.is_object())
        return;
    warnAboutUnknownMembers(json, schema.keyNames, location, warnings);
    for (const auto& [name, type] : std::views::zip(schema.keyNames, schema.memberTypes))
        if (!type.isEmpty() && json.contains(name.toStdString()))
            validateKeys(json.at(name.toStdString()), schemas, schemas.at(type), prefix + name, warnings);
}

} // namespace

void warnAboutUnknownKeys(const Json& json, const JsonKeys& keys, Warnings& warnings) {
    std::map<QString, ObjectSchema> schemas;
    for (const auto& [name, keyList] : keys)
        for (const QString& entry : keyList.split(u' ')) {
            schemas[name].keyNames << entry.section(u':', 0, 0);
            schemas[name].memberTypes << entry.section(u':', 1);
        }
    validateKeys(json, schemas, schemas.at({}), {}, warnings);
}

void reportMisspellings(const Warnings& warnings, const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        const Diagnostic& missing = error.diagnostic();
        for (const Diagnostic& warning : warnings)
            if (missing.code == DiagnosticCode::MissingKey && warning.location == missing.location &&
                warning.suggestion == missing.subject)
                throw Error({u"the key \"%1\" is unknown"_s.arg(warning.subject), warning.remedy, missing.file,
                             missing.location, warning.code, warning.subject, warning.suggestion});
        throw;
    }
}

} // namespace cel
