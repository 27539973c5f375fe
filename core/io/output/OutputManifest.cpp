#include "core/io/output/OutputManifest.h"

#include "core/base/FileTransaction.h"
#include "core/base/JsonFile.h"

namespace cel {
namespace {

constexpr QLatin1StringView manifestName(".celsmith-export.json");
constexpr QLatin1StringView manifestFormat("celsmith.written");
constexpr int manifestVersion = 2;

/// Version 1 maps each name to its hash. Version 2 has a list for each output, whose lines are a hash, a space and a
/// name.
OutputManifest parseManifest(const Json& json) {
    checkFormat(json, manifestFormat, manifestVersion);
    OutputManifest manifest;
    readMember(json, "files", [&](const Json& files) {
        readMembers(files, [&](const QString& name, const Json& hash) { manifest.records[name].hash = asText(hash); });
    });
    readMember(json, "outputs", [&](const Json& outputs) {
        readMembers(outputs, [&](const QString& id, const Json& lines) {
            readItems(lines, [&](const Json& line) {
                manifest.records[asText(line).section(u' ', 1)] = {id, asText(line).section(u' ', 0, 0)};
            });
        });
    });
    std::erase_if(manifest.records, [](const auto& entry) { return !isConfinedPath(entry.first); });
    return manifest;
}

} // namespace

OutputManifest OutputManifest::load(const QDir& directory) {
    return tryInvoke([&] { return parseManifest(loadJson(directory.filePath(manifestName))); })
        .value_or(OutputManifest());
}

OutputFile OutputManifest::encode(const QDir& directory) const {
    std::map<std::string, Json> outputs;
    for (const auto& [name, record] : records)
        outputs[record.outputId.toStdString()].push_back(QString(record.hash + u' ' + name));
    return {directory.filePath(manifestName),
            formatJson({{"format", QString(manifestFormat)}, {"version", manifestVersion}, {"outputs", outputs}})};
}

} // namespace cel
